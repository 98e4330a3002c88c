import type { Reading } from "./reading.ts";

/** A mail that has one sender, with what SES says of it. */
export interface Arrival extends Reading {
  readonly from: NonNullable<Reading["from"]>;
  readonly at: number;
  /** Its key in S3. */
  readonly source: string;
}
