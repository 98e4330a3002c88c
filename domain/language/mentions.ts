import { actsOf } from "../game/command.ts";
import { assentAt } from "./assent.ts";
import { rangeAround } from "./finds.ts";
import type { Fit, Range } from "./fits.ts";
import { DENIALS, DOUBTS, INTENDING, isFiller, LATER, REASONS, REPORTS, WILLING, WRITER } from "./lexicon.ts";
import { ownClauseFrom } from "./mood.ts";
import { endOfMatch } from "./pattern.ts";
import type { Reader, Reading } from "./reader.ts";
import { endOf, endsClause, endsSentence, has, isBreak, startOf, type Word } from "./words.ts";

// People also use bold to speak of a command: to quote it, list it or promise it. These are the signs of that.

const LONGEST_LABEL = 3;
const LONGEST_PROMISE = 14;

/** Whether some words stand between quotation marks. Those around all of a post may be copied from the manual. */
export function isQuoted(all: Reader, reading: Reading): boolean {
  const { text, words } = all.passage;
  const line = rangeAround(words, reading, (word) => !word || word.key === "\n");
  const marksIn = (from?: number, to?: number): number => text.slice(from, to).match(/["“”]/g)?.length ?? 0;
  return (
    marksIn(words[line.from - 1]?.end, words[reading.from]?.start) % 2 === 1 &&
    marksIn(words[reading.to - 1]?.end, words[line.to]?.start) > 0 &&
    !words.every((word, at) => (at >= reading.from && at < reading.to) || endsClause(word) || isFiller(word.key))
  );
}

/**
 * Whether bold is a part of a sentence that is not understood, and so may be what that sentence speaks of. Words that
 * only stand before it are a remark without a full stop, as in "he lied *vote Bob*", unless they suppose or report.
 */
function isEmbedded(all: Reader, { from, to }: Range, after: Reading | null): boolean {
  const { words } = all.passage;
  const start = Math.max(after?.to ?? 0, startOf(words, from, isBreak));
  const lead = words.slice(ownClauseFrom(words, start, from), from).filter(({ key }) => !isFiller(key) && key !== "@");
  const next = words[endOf(words, to, (word) => !isFiller(word?.key ?? ""))];
  const goesOn = !endsClause(next) && !REASONS.has(next?.key ?? "");
  const isUnderstood = lead.every((word) => has([word], WRITER, WILLING, INTENDING));
  return !isUnderstood && (goesOn || has(lead, DENIALS, DOUBTS, REPORTS));
}

/** "Option 2:", "Plan B:" and "#14" stand before one of several votes that are only listed. */
function isItem({ passage: { words } }: Reader, { from }: Range): boolean {
  const label = words[from - 1]?.key === ":" ? from - 2 : from - 1;
  const { key = "", isCapital = false } = words[label] ?? {};
  // Under a heading "First", a "Second" is the next one.
  const isFirstHeading = ({ key }: Word, at: number): boolean =>
    key === "first" && endsSentence(words[at - 1]) && endsClause(words[at + 1]);
  if (words[from]?.key === "second" && endsClause(words[from + 1]) && words.slice(0, from).some(isFirstHeading))
    return true;
  const isMark = /^\d+$/.test(key) || (/^[a-d]$/.test(key) && isCapital);
  return isMark && label - startOf(words, label, endsSentence) < LONGEST_LABEL;
}

/** Whether the few words after a defense only promise one. */
function isPromised({ passage: { words } }: Reader, { entry, from }: Fit): boolean {
  const rest = words.slice(from, from + LONGEST_PROMISE + 1);
  const sentence = rest.slice(0, endOf(rest, 2, endsSentence));
  const putsOff = (_: Word, at: number): boolean => endOfMatch("tonight|(to|will) follow", at, rest) !== null;
  return (
    entry.runsOn !== undefined &&
    entry.list !== undefined &&
    rest.length <= LONGEST_PROMISE &&
    (has(sentence, LATER) || sentence.some(putsOff))
  );
}

/** Only a pack acts as "we". At the table that word proposes what all might do. */
const isProposal = ({ passage: { words } }: Reader, { entry, from }: Fit): boolean =>
  entry.list === "table" && words[startOf(words, from, (word) => !WILLING.has(word?.key ?? "")) - 1]?.key === "we";

/** Whether a bold command may only be spoken of, so that its writer must be asked. */
export const mayBeMention = (all: Reader, fit: Fit, after: Reading | null): boolean =>
  isEmbedded(all, fit, after) || isItem(all, fit) || isPromised(all, fit) || isProposal(all, fit);

/** "*No*, Dan, I have not" answers Dan, and not the question before the table. */
export function answersAnother(all: Reader, { from, to, meaning }: Reading): boolean {
  const { words } = all.passage;
  const named = words[to]?.key === "," && endsClause(words[to + 2]) ? all.seatAt(to + 1) : undefined;
  const isTarget = actsOf(meaning).some((act) => "target" in act && act.target === named);
  return named !== undefined && named !== all.vocabulary.writer.seat && !isTarget && assentAt(words, from) !== null;
}
