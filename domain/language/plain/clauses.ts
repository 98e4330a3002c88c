import type { Particulars } from "../../game/opening.ts";
import { keyOf } from "../tokens.ts";
import { CLITICS, CONJUNCTIONS, CONTRACTIONS, PAIRS, REASONS } from "./lexicon.ts";

export interface Word {
  readonly key: string;
  readonly capital: boolean;
  /** What a whole stretch of text stands for, such as a length. */
  readonly particular?: Partial<Particulars>;
}

export type Clause = readonly Word[];

const WORD = /[\p{L}\p{N}\p{M}]+(?:['’`][\p{L}]+)*|[+&]|👍|👎|✅/gu;
const PAUSE = /[,:;()[\]…]|\.{2,}|\s[-–—]+\s|[–—]/;

/** A forum's tags and a chat's faces. */
const NOISE =
  /<\/?(?:b|i|strong)>|\[\/?(?:b|i|u|v|color|size)(?:=[^\]]{0,20})?\]|(?<=^|\s)[:;]-?[()dp](?=\s|$)|^\W*(?:n|d|night |day )\d+\b/gi;

const SIGNS: Readonly<Record<string, string>> = { "&": "and", "+": "plus", "👍": "yes", "✅": "yes", "👎": "no" };

function keysOf(typed: string): readonly string[] {
  const [, stem = typed, clitic = ""] = /^(.+)['’`](ll|d|m|ve|re|s)$/i.exec(typed) ?? [];
  if (clitic) return [keyOf(stem), CLITICS[clitic.toLowerCase()] ?? ""];
  const key = SIGNS[typed] ?? keyOf(typed);
  return CONTRACTIONS.get(key) ?? (/n['’]t$/i.test(typed) ? [key.slice(0, -2), "not"] : [key]);
}

export function wordsIn(text: string): Word[] {
  const words: Word[] = [];
  for (const [typed] of text.replace(NOISE, " ").matchAll(WORD)) {
    for (const key of keysOf(typed)) {
      const pair = PAIRS.get(`${words.at(-1)?.key} ${key}`);
      if (pair) words.pop();
      words.push({ key: pair ?? key, capital: /^\p{Lu}/u.test(typed) });
    }
  }
  return words;
}

/** A sentence's clauses, from its pieces: text, and words that have been read already. */
export function clausesOf(pieces: readonly (string | Word)[]): Clause[] {
  const clauses: Word[][] = [[]];
  const add = (word: Word): void => {
    if (REASONS.has(word.key) || CONJUNCTIONS.has(word.key)) clauses.push([]);
    clauses.at(-1)?.push(word);
  };
  for (const piece of pieces) {
    if (typeof piece !== "string") add(piece);
    else
      for (const [index, part] of piece.replace(NOISE, " ").split(PAUSE).entries()) {
        if (index > 0) clauses.push([]);
        wordsIn(part).forEach(add);
      }
  }
  return clauses.filter((clause) => clause.length > 0);
}

export const sentencesIn = (line: string): string[] =>
  line.split(/(?<=[^.]\.|[!?。！？])\s+/).filter((sentence) => sentence.trim() !== "");

export const has = (words: readonly Word[], ...sets: readonly ReadonlySet<string>[]): boolean =>
  words.some(({ key }) => sets.some((set) => set.has(key)));

export const isAll = (words: readonly Word[], ...sets: readonly ReadonlySet<string>[]): boolean =>
  words.every(({ key }) => sets.some((set) => set.has(key)));
