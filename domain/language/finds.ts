import type { Command } from "../game/command.ts";
import type { Problem, Traits } from "../game/vocabulary.ts";
import type { Range } from "./fits.ts";
import { isFiller, isSmallWord, SEQUELS } from "./lexicon.ts";
import type { Mood } from "./mood.ts";
import { LONGEST_COMMAND } from "./passages.ts";
import type { Reader, Reading } from "./reader.ts";
import { remarksBeside, signatureLength, unreadClauses } from "./unread.ts";
import { endOf, endsClause, endsSentence, startOf, type Word } from "./words.ts";

// What is found in a post, and how much of the post it fills.

/** How much of a post some words fill, not counting manners, from the least to the most. */
export const EXTENT = { part: 0, sentence: 1, line: 2, firstLine: 3, post: 4 } as const;

/** Some words of a post that read as a command, or nearly. */
export interface Find {
  readonly typed: string;
  readonly traits: Traits;
  readonly meaning: Command | Problem;
  /** A `sure` one is bold, can only be a command, and is done now. A `likely` one lacks one of the first two. */
  readonly as: "sure" | "likely" | Exclude<Mood, "now">;
  readonly isBold: boolean;
  readonly isSpelled: boolean;
  /** Its writer could give it now. */
  readonly isOpen: boolean;
  readonly extent: (typeof EXTENT)[keyof typeof EXTENT];
  /** What else the same words would mean. */
  readonly instead?: Reading["instead"];
}

export type Placed = Find & Range;

/** More finds than a post may hold, so that reading can stop. */
export const MOST_FINDS = 100;

/** A post this short that speaks of its writer's night choice is about nothing else. */
export const LONGEST_NOTE = 8;

export const isIdle = ({ key }: Word): boolean => isSmallWord(key) || isFiller(key);
const endsLine = (word: Word | undefined): boolean => !word || word.key === "\n";

export function rangeAround(
  words: readonly Word[],
  { from, to }: Range,
  isEnd: (word: Word | undefined) => boolean,
): Range {
  return { from: startOf(words, from, isEnd), to: endOf(words, to, isEnd) };
}

export function extentOf(all: Reader, reading: Reading): Find["extent"] {
  const { words } = all.passage;
  // "Kill Ann, she is the Seer" is still a choice, where "Look at Ann, she is so quiet" is talk.
  const fills = (range: Range): boolean =>
    (reading.kind === "spellings"
      ? remarksBeside(all, range, [reading])
      : unreadClauses(all, range.from, range.to, [reading], 1)
    ).length === 0;
  const line = rangeAround(words, reading, endsLine);
  // A clause can hold more than its command, as "let's wait and see Dan" does.
  const hasOtherDeed = words
    .slice(startOf(words, reading.from, endsClause), reading.from)
    .some(({ key }, at, lead) => SEQUELS.has(key) && lead.slice(0, at).some((word) => !isIdle(word)));
  if ((reading.isInDoubt && !reading.isGuess) || hasOtherDeed || !fills(rangeAround(words, reading, endsSentence)))
    return EXTENT.part;
  if (!fills(line)) return EXTENT.sentence;
  if (unreadClauses(all, 0, line.from, [], 1).length > 0) return EXTENT.line;
  return unreadClauses(all, line.to, words.length - signatureLength(all), [], 1).length > 0
    ? EXTENT.firstLine
    : EXTENT.post;
}

export function findOf(all: Reader, reading: Reading, as: Find["as"], isBold: boolean): Placed {
  const { entry, meaning, from, to, kind, instead } = reading;
  const typed = all.typed(from, to).replace(/\s+/g, " ").slice(0, LONGEST_COMMAND);
  return {
    typed,
    traits: entry,
    meaning,
    as,
    isBold,
    isSpelled: kind === "spellings",
    isOpen: reading.isOpen,
    extent: extentOf(all, reading),
    instead,
    from,
    to,
  };
}

export const overlaps = (one: Range, other: Range): boolean => one.from < other.to && other.from < one.to;
