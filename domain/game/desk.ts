import type { Reason } from "./reason.ts";
import type { Is } from "./variant.ts";

/** What the front desk says to a mail that starts no game. */
export type DeskAnswer =
  | Is<"bad-setup", { problems: readonly Reason[] }>
  | Is<"flawed", { problem: Reason }>
  | Is<"capped", { most: number }>
  | Is<"help" | "unclear" | "not-a-gm" | "no-games" | "resubscribed">;
