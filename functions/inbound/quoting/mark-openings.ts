import { ReadingError } from "../text/fault.ts";
import { MAX_UNQUOTED_LENGTH } from "../text/limits.ts";
import { isBlank, isQuoted, type Line, mark, ownText, seek } from "../text/lines.ts";
import { attributionAt } from "./attribution.ts";
import { endsSentence, isRule, stampOf } from "./clues.ts";
import { dividerAt, titleOf } from "./divider.ts";
import { headerBlockAt } from "./header-block.ts";
import { notesHeaderAt } from "./notes-header.ts";
import type { Opening } from "./opening.ts";
import { quotedHeaderAt } from "./quoted-header.ts";
import { runOnAt } from "./run-on.ts";

/** A header in the middle of a line may itself be quoted, after an attribution on that line. */
function runOnOrAttribution(lines: readonly Line[], index: number, runOn: Opening | undefined): Opening | undefined {
  if (!runOn) return attributionAt(lines, index);
  const ahead = runOn.before?.text.slice(0, 400) ?? "";
  const attribution = ahead.includes("@") || stampOf(ahead).dated ? attributionAt(lines, index) : undefined;
  const keepsLess = attribution && (attribution.before?.text.length ?? 0) < (runOn.before?.text.length ?? 0);
  return keepsLess ? { ...attribution, type: "header" } : runOn;
}

function ownOpeningAt(lines: readonly Line[], index: number): Opening | undefined {
  const runOn = runOnAt(lines, index);
  // A short sentence with "From:" stuck to it would pass for one long label.
  if (endsSentence(runOn?.before?.text.trimEnd() ?? "")) return runOnOrAttribution(lines, index, runOn);
  const whole = dividerAt(lines, index) ?? headerBlockAt(lines, index) ?? notesHeaderAt(lines, index);
  return whole ?? runOnOrAttribution(lines, index, runOn);
}

export function openingAt(lines: readonly Line[], index: number): Opening | undefined {
  const line = lines[index];
  if (!line || isBlank(line)) return undefined;
  if (line.kind === "own") return ownOpeningAt(lines, index);
  if (line.kind !== "header") return undefined;
  let end = index;
  while (lines[end]?.kind === "header") end++;
  return { type: "header", range: [index, end] };
}

/** Whether the quote under an opening shows where it ends, so that the author can write on below it. */
function isBounded(lines: readonly Line[], { type, range }: Opening): boolean {
  const next = seek(lines, range[1]);
  // A forwarded mail may itself begin with a quote, so after a header only our own mail has a known end.
  if (type === "header") return lines[next]?.kind === "ours";
  return isQuoted(lines[next]);
}

/** A divider and the opening right under it are one, and the second says what follows. */
function joined(lines: readonly Line[], first: Opening): Opening {
  let whole = first;
  while (whole.type === "divider") {
    const next = seek(lines, whole.range[1]);
    const second = [0, 1, 2, 3].map((ahead) => openingAt(lines, next + ahead)).find((each) => each?.range[0] === next);
    if (!second || second.before) break;
    whole = { type: second.type, range: [first.range[0], second.range[1]] };
  }
  return whole;
}

/** Takes in the rules and titled dividers that stand right above an opening. */
function top(lines: readonly Line[], start: number): number {
  const above = seek(lines, start - 1, -1);
  const text = ownText(lines, above);
  return isRule(text) || titleOf(text) !== undefined ? above : start;
}

/** Marks each attribution, divider and header block, and with it all history that has no marks of its own. */
export function markOpenings(lines: Line[]): void {
  let passed = 0;
  for (let index = 0; index < lines.length; index++) {
    if (passed > MAX_UNQUOTED_LENGTH) throw new ReadingError("too-long");
    const found = openingAt(lines, index) ?? (passed > 0 ? quotedHeaderAt(lines, index) : undefined);
    if (!found) {
      passed += ownText(lines, index).length;
      continue;
    }
    const opening = joined(lines, found);
    const { range, before } = opening;
    const end = isBounded(lines, opening) ? range[1] : lines.length;
    mark(lines, [before ? range[0] : top(lines, range[0]), end], "quote");
    if (before) lines[range[0]] = before;
    index = end - 1;
  }
}
