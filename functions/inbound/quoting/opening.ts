import type { Line, Range } from "../lines.ts";

/** The lines with which a client introduces an earlier mail. */
export interface Opening {
  readonly type: "attribution" | "divider" | "header";
  readonly range: Range;
  /** What the author wrote ahead of it on its first line. */
  readonly before?: Line;
}
