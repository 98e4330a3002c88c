import type { Clause } from "./clauses.ts";

/** Where an opening's own words stand in a clause. */
export interface Cue {
  readonly at: number;
  readonly length: number;
  /** Where its last word stands, if that comes after the target: "take Bob out". */
  readonly particle?: number;
}

const entriesIn = (list: string): string[][] => list.split(", ").map((entry) => entry.split(" "));

/** "rob", "robs" and "robbing", but not "robbed": what is past is a report. */
function isFormOf(word: string, verb: string): boolean {
  if (word === verb || (verb.length > 2 && word === `${verb}s`)) return true;
  const stem = word.endsWith("ing") ? word.slice(0, -3) : "";
  return stem.length > 1 && [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")].includes(verb);
}

function cueAt(words: Clause, at: number, entry: readonly string[]): Cue | null {
  if (entry.every((word, index) => index === 0 || words[at + index]?.key === word)) return { at, length: entry.length };
  const [, last = "", more] = entry;
  const particle =
    !more && /^(?:up|out|off|down|safe|around|over)$/.test(last)
      ? words.findIndex(({ key }, index) => key === last && index > at && index < at + 5)
      : -1;
  return particle < 0 ? null : { at, length: 1, particle };
}

/** Each place at which an entry of the list stands, the longest first. */
export function cuesIn(words: Clause, list: string | undefined): Cue[] {
  const entries = list ? entriesIn(list) : [];
  return words
    .flatMap(({ key }, at) =>
      entries.flatMap((entry) => (isFormOf(key, entry[0] ?? "") && cueAt(words, at, entry)) || []),
    )
    .sort((a, b) => b.length - a.length);
}

export const covers = ({ at, length, particle }: Cue, index: number): boolean =>
  index === particle || (index >= at && index < at + length);
