// Clients let the cursor land inside their own boxes. These rules apply only to a mail that would otherwise be empty.

import { isBlank, type Line, mark } from "../text/lines.ts";
import { openingAt } from "./mark-openings.ts";
import { isSigned } from "./quote-signs.ts";

const MAX_TOP_LINES = 60;

/** Above our mail's first line, all but the one attribution is the author's. A second would mean an earlier reply. */
function claimQuoteTop(lines: readonly Line[], head: number): void {
  if (head < 0 || head > MAX_TOP_LINES) return;
  const top = lines.slice(0, head);
  if (top.some(isSigned)) return;
  const bare = top.map(({ text }): Line => ({ text, kind: "own" }));
  const [only, second] = bare.flatMap((_, index) => openingAt(bare, index) ?? []);
  if (only?.type !== "attribution" || only.before || second) return;
  mark(top, [0, only.range[0]], "own");
  mark(top, [only.range[1], head], "own");
}

/** A client leaves an empty line above its signature, so a box with none above it has been typed into. */
function claimSignatureBox(lines: readonly Line[]): void {
  if (!lines[0] || isBlank(lines[0])) return;
  for (const line of lines) {
    if (line.kind !== "signature") return;
    line.kind = "own";
  }
}

/** Gives back words typed into a signature box, or into the top of the quote whose mail of ours begins at `head`. */
export function claimMisplaced(lines: readonly Line[], head: number): void {
  if (lines.some((line) => line.kind === "own" && !isBlank(line))) return;
  if (lines.some((line) => line.kind === "signature")) claimSignatureBox(lines);
  else claimQuoteTop(lines, head);
}
