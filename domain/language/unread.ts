import type { Fitter, Range } from "./fits.ts";
import { isFiller, LABELS, REASONS, SEQUELS, THIRD_PERSONS } from "./lexicon.ts";
import { isAppFooter, isGreeting, isSignOff } from "./manners.ts";
import { endOfMatch } from "./pattern.ts";
import { endOf, endsClause, endsSentence, has, startOf } from "./words.ts";

// What a passage holds beside its commands, and whether that is more than manners or a signature.

const HEDGE = "i (guess|suppose|reckon|think)|sorry (mate|buddy|pal|friend|love|all|everyone|folks)";

const LONGEST_SIGNATURE = 3;
const MOST_REMARKS = 5;

/** The clauses between two places that are part of no reading, and are more than manners or the writer's name. */
export function unreadClauses(
  reader: Fitter,
  start: number,
  end: number,
  read: readonly Range[],
  most = Number.POSITIVE_INFINITY,
): Range[] {
  const { words } = reader.passage;
  const clauses: Range[] = [];
  let next = 0;
  for (let from = start; from < end && clauses.length < most; ) {
    const to = Math.min(end, endOf(words, from, endsClause, end - from));
    while ((read[next]?.to ?? end + 1) <= from) next++;
    const typed = reader.typed(from, to);
    const isIdle =
      words
        .slice(from, to)
        .every(
          ({ key }, at, words) =>
            isFiller(key) ||
            LABELS.has(key) ||
            SEQUELS.has(key) ||
            (words[at - 1]?.key === "night" && /^\d+$/.test(key)),
        ) ||
      endOfMatch(HEDGE, from, words) === to ||
      isGreeting(typed) ||
      isSignOff(typed) ||
      isAppFooter(typed) ||
      isSignature(reader, from, to);
    if (!isIdle && (read[next]?.from ?? to) >= to) clauses.push({ from, to });
    from = to + 1;
  }
  return clauses;
}

/** The unread clauses before any reason for what was read, such as "she is the Seer". */
export function remarksBeside(reader: Fitter, { from, to }: Range, read: readonly Range[]): Range[] {
  const { words } = reader.passage;
  const isReason = (clause: Range): boolean =>
    clause.from > (read[0]?.from ?? to) && has(words.slice(clause.from, clause.from + 1), THIRD_PERSONS, REASONS);
  const clauses = unreadClauses(reader, from, to, read, MOST_REMARKS);
  const reason = clauses.find(isReason);
  const end = reason ? endOf(words, reason.from, endsSentence) : 0;
  return clauses.filter((clause) => !reason || clause.from < reason.from || clause.from > end);
}

/** How many words at the end are a name under a sign-off. */
export function signatureLength(reader: Fitter): number {
  const { text, words } = reader.passage;
  const [above = "", last = ""] = text
    .split("\n")
    .flatMap((line) => line.trim() || [])
    .slice(-2);
  const length =
    words.length -
    startOf(
      words,
      words.findLastIndex(({ key }) => key !== "\n"),
      (word) => word?.key === "\n",
    );
  return isSignOff(above) && last.split(" ").length <= LONGEST_SIGNATURE ? length : 0;
}

/** Whether some words are the writer's name, with any surname. */
export function isSignature(reader: Fitter, from: number, to: number): boolean {
  const words = reader.passage.words.slice(from, to);
  const key = words.map((word) => word.key).join(" ");
  return reader.vocabulary.writer.keys.some(
    (own) =>
      key === own ||
      (key.startsWith(`${own} `) && words.length <= LONGEST_SIGNATURE && words.every(({ isCapital }) => isCapital)),
  );
}
