import type { Move, Parsed, Vocabulary } from "./command.ts";
import { parseCommand } from "./parse.ts";
import { keyOf } from "./tokens.ts";
import { textOf, type Words } from "./words.ts";

/** A line or a bold span of a post that reads as a command, or nearly. */
export interface Find {
  readonly typed: string;
  readonly parsed: Parsed;
  /** `hedged`: bold, but its sentence denies it or asks about it. */
  readonly as: "bold" | "hedged" | "line";
}

interface Run {
  readonly start: number;
  readonly end: number;
}

/** Bold spans, joined where only white space parts them. */
function boldRuns(words: Words): Run[][] {
  const groups: Run[][] = [];
  let [offset, parted] = [0, true];
  for (const { text, bold } of words) {
    if (bold) {
      if (parted) groups.push([]);
      for (const { 0: line, index } of text.matchAll(/.+/g)) {
        groups.at(-1)?.push({ start: offset + index, end: offset + index + line.length });
      }
    }
    parted = !bold && text.trim() !== "";
    offset += text.length;
  }
  return groups;
}

const isMove = (parsed: Parsed | null): parsed is { move: Move } => parsed !== null && "move" in parsed;

function judge(text: string, { start, end }: Run, vocabulary: Vocabulary): Find | null {
  const typed = text.slice(start, end).replace(/\s+/g, " ").trim();
  const parsed = parseCommand(typed, vocabulary);
  const before =
    text
      .slice(Math.max(0, start - 200), start)
      .split(/[.!?:\n]/)
      .at(-1) ?? "";
  const after = /[.!]$/.test(typed) ? "." : text.slice(end, end + 200);
  if (!parsed || /^ *[?？]/.test(after)) return null;
  const insideWord = /\p{L}$/u.test(before) && /^\p{L}/u.test(typed) && /\p{Script=Latin}$/u.test(before);
  if (insideWord && isMove(parsed) && parsed.move.type === "acts") return null;

  // One word in bold is often only emphasis.
  const word = keyOf(typed);
  if (/^(?:vote|spare|lynch|nominate|defend)$/.test(word)) return null;
  const alone = before.trim() === "" && /^ *(?:[.!\n]|$)/.test(after);
  if (word === "second" && !alone) return null;

  const denied = /(?:\bnot|\bnever|n['’]t|\bcannot|\brefuse)(?: going)?(?: to)? *$/i.test(before);
  const asked =
    /^\W*(?:should|shall|do|did|why|would|will|can|could|who|what)\b/i.test(before) && /^[^.!\n]*\?/.test(after);
  return { typed, parsed, as: denied || asked ? "hedged" : "bold" };
}

function boldFinds(text: string, runs: readonly Run[], vocabulary: Vocabulary): Find[] {
  const whole = judge(text, { start: runs[0]?.start ?? 0, end: runs.at(-1)?.end ?? 0 }, vocabulary);
  if (runs.length < 2 || (whole && !("problem" in whole.parsed))) return whole ? [whole] : [];
  const parts = runs.flatMap((run) => judge(text, run, vocabulary) ?? []);
  return parts.some(({ parsed }) => !("problem" in parsed)) || !whole ? parts : [whole];
}

/** Everything in a post that the service must act on or catch. */
export function readPost(words: Words, vocabulary: Vocabulary): Find[] {
  const text = textOf(words);
  const groups = boldRuns(words);
  const finds = groups.flatMap((runs) => boldFinds(text, runs, vocabulary));
  const runs = groups.flat();
  let next = 0;
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    while ((runs[next]?.end ?? Number.POSITIVE_INFINITY) <= index) next++;
    const run = runs[next];
    const parsed = parseCommand(line, vocabulary);
    const boldText = run && run.start < index + line.length ? text.slice(run.start, run.end) : null;
    const seen = boldText !== null && finds.some(({ typed }) => typed.includes(boldText.trim()));
    // "see **Bob**" is a night choice all the same.
    const secret = parsed && (("move" in parsed && parsed.move.type === "choice") || "request" in parsed);
    if (parsed && (!seen || secret)) finds.push({ typed: line.trim(), parsed, as: "line" });
  }
  return finds;
}
