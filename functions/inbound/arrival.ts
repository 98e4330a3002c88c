import type { Incoming } from "../world/ports.ts";
import type { Reading } from "./reading.ts";

/** A mail that has been read and has one sender. */
export interface Arrival extends Reading, Pick<Incoming, "at" | "shared" | "source" | "trust"> {
  readonly from: NonNullable<Reading["from"]>;
}
