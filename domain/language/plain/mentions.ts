import { indexesWhere, nth } from "../../game/arrays.ts";
import type { Named, Vocabulary } from "../../game/vocabulary.ts";
import { isSlip, isTypo } from "../slips.ts";
import { type Clause, isAll, type Word } from "./clauses.ts";
import { BARE, isSmallWord, MANNERS, TRAILING } from "./lexicon.ts";

/** Some words that name a player or a spare. */
export interface Mention {
  readonly of: "players" | "spares";
  readonly targets: readonly number[];
  readonly length: number;
  /** It is not spelt as it should be. */
  readonly guessed: boolean;
}

const ORDINALS = ["1 1st first left", "2 2nd second", "3 3rd third last right"].map((words) => words.split(" "));

function sparesAt(words: Clause, at: number, { names }: Vocabulary): Mention | null {
  const [{ key, capital }, next] = [nth(words, at), words[at + 1]];
  const isArticle =
    key === "a" &&
    next !== undefined &&
    !/^(?:[bc]|and|with|to|onto|for|myself)$/.test(next.key) &&
    !names.some((name) => name.key === next.key) &&
    !MANNERS.has(next.key) &&
    !(capital && at > 0);
  if (/^(?!.*(.).*\1)[abc]{1,2}$/.test(key) && !isArticle)
    return { of: "spares", targets: [...key].map((letter) => "abc".indexOf(letter)), length: 1, guessed: false };
  const place = ORDINALS.findIndex((spellings) => spellings.includes(key));
  const counts = /\d/.test(key) || words.slice(0, at).some((word) => word.key === "the");
  return place >= 0 && counts ? { of: "spares", targets: [place], length: 1, guessed: true } : null;
}

/** A player may be called Will. That word is the name only where no verb can follow. */
const endsPhrase = (next: Word | undefined, names: readonly Named[]): boolean =>
  !next ||
  MANNERS.has(next.key) ||
  /^(?:and|with|for|'s|tonight|today|instead|now|is|gets|has|to)$/.test(next.key) ||
  names.some(({ key }) => key === next.key);

function playerAt(words: Clause, at: number, { names, writer }: Vocabulary): Mention | null {
  const { key, capital } = nth(words, at);
  const mention = (seats: readonly number[], guessed: boolean, length = 1): Mention | null =>
    seats.length === 1 ? { of: "players", targets: seats, length, guessed } : null;
  for (let length = Math.min(4, words.length - at); length > 0; length--) {
    const typed = words
      .slice(at, at + length)
      .map((word) => word.key)
      .join(" ");
    const seat = names.findIndex((name) => name.key === typed || name.alsoKey === typed);
    const isWord =
      length === 1 &&
      isSmallWord(key) &&
      (words[at - 1]?.key === "i" || !((capital && at > 0) || endsPhrase(words[at + 1], names)));
    if (seat >= 0 && !isWord) return mention([seat], false, length);
  }
  if (key === "myself" && writer.seat !== null) return mention([writer.seat], false);
  if (key.length < 2 || isSmallWord(key)) return null;
  const where = (test: (name: string) => boolean): number[] => indexesWhere(names, (name) => test(name.key));
  const begun = key.length > 2 ? where((name) => name.startsWith(key)) : [];
  if (begun.length > 0) return mention(begun, !capital && at === 0);
  // A slip, a pet name, a surname, or "Bobs".
  const near = (name: string): boolean =>
    name
      .split(" ")
      .some(
        (part) =>
          part === key ||
          isTypo(key, part) ||
          ((capital || key.length > 4) &&
            (isSlip(key, part) || (part.length > 2 && key.slice(0, 3) === part.slice(0, 3)))),
      );
  return mention(where(near), true);
}

/** "with me", "mine" or "my own card", where writers can aim at themselves. In "show me A" they do not. */
export function selfAt(words: Clause, at: number, { writer }: Vocabulary): Mention | null {
  const [before = "", key, next = ""] = [at - 1, at, at + 1].map((index) => words[index]?.key);
  const isMeant =
    key === "mine" ||
    (key === "me" && /^(?:[abc]|with|and|to|onto)$/.test(before)) ||
    (key === "my" && /^(?:own|card)$/.test(next));
  return isMeant && writer.seat !== null
    ? { of: "players", targets: [writer.seat], length: key === "my" ? 2 : 1, guessed: false }
    : null;
}

/** The "me" of "heal me", if the writer is among those at whom it can be aimed. */
export const meAt = ({ key }: Word, among: readonly number[], { writer: { seat } }: Vocabulary): Mention | null =>
  key === "me" && seat !== null && among.includes(seat)
    ? { of: "players", targets: [seat], length: 1, guessed: false }
    : null;

export const mentionAt = (words: Clause, at: number, takesSpares: boolean, vocabulary: Vocabulary): Mention | null =>
  (takesSpares ? sparesAt(words, at, vocabulary) : null) ?? playerAt(words, at, vocabulary);

/** A player, or a spare if the writer could choose one. */
export const targetAt = (words: Clause, at: number, vocabulary: Vocabulary): Mention | null =>
  mentionAt(
    words,
    at,
    vocabulary.openings.some(({ takes }) => takes?.includes("spares")),
    vocabulary,
  );

/** Other players' names or spares, and nothing else. */
export function onlyTargets(words: Clause, vocabulary: Vocabulary): boolean {
  const named = words.flatMap((word, at) =>
    isAll([word], BARE, MANNERS, TRAILING) ? [] : [targetAt(words, at, vocabulary)],
  );
  const isOther = ({ of, targets }: Mention): boolean => of === "spares" || targets[0] !== vocabulary.writer.seat;
  return named.length > 0 && named.every((mention) => mention !== null && isOther(mention));
}
