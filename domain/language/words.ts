import {
  BEFORE_IS,
  BEING,
  CONJUNCTIONS,
  ENDINGS,
  IDIOMS,
  isSmallWord,
  REASONS,
  SHORT_FORMS,
  UNFINISHED,
} from "./lexicon.ts";
import { keyOf } from "./tokens.ts";

/**
 * A word or a pause, with its place in the text. A word's key has no case or accents. A pause's is "," or ":" within a
 * sentence, and ".", "?" or a line feed at its end.
 */
export interface Word {
  readonly key: string;
  readonly start: number;
  readonly end: number;
  readonly isCapital: boolean;
  /** It is an emoji. People put one where a comma or a full stop would stand, and also within a command. */
  readonly isPicture?: true;
}

/** A forum's tags, a chat's faces, the numbers of a list, and a label such as "N1". */
const NOISE =
  /<\/?(?:b|i|strong)>|\[\/?(?:b|i|u|v|color|size)(?:=[^\]]{0,20})?\]|\[\/(?:un)?vote\]|(?<=\[(?:un)?vote)\]|(?<!\S)[:;]-?[()dp](?!\S)|^[ \t]*(?:\d{1,2}[.)]|[-–•*])(?= )|^[ \t]*[nd]\d+\b/;
const ADDRESS = /[^\s<>()[\],;:@]{1,64}@[^\s<>()[\],;:@]{1,255}[\p{L}\p{N}]/u;
const NUMBER = /\d{1,9}(?:[:.]\d{1,2}){1,2}(?![\p{L}\d])/u;
const LETTERS = /[\p{L}\p{N}\p{M}]+(?:['’´‘ʼ`]\p{L}+)*/u;
const SIGN = /[+&@\n]|[,、،()[\]/…]|\.{2,}|[:：;–—]|(?<=\s)-+(?=\s)|-{2,}|[.!?。！？؟]+/u;
const PICTURE = /\p{Extended_Pictographic}/u;
const TOKEN = new RegExp(
  `(${NOISE.source})|(${ADDRESS.source}|${NUMBER.source})|(${LETTERS.source})|${SIGN.source}|(${PICTURE.source})`,
  "gimu",
);

/** A forum's two tags can run together, as in "AnnVOTE". */
const RUN_TOGETHER = /(?<=\p{Ll}{2})(?=\p{Lu}{3})/u;

const LONGEST_IDIOM = 4;
const IDIOM_ENDS: ReadonlySet<string | undefined> = new Set([...IDIOMS.keys()].map((idiom) => idiom.split(" ").at(-1)));

export const endsSentence = (word: Word | undefined): boolean => !word || ".?\n".includes(word.key);
export const endsClause = (word: Word | undefined): boolean => !word || ".?\n,:".includes(word.key);

/** A pause, or a word such as "but" or "because" that begins a new clause without one. */
export const isBreak = (word: Word | undefined): boolean =>
  endsClause(word) || CONJUNCTIONS.has(word?.key ?? "") || REASONS.has(word?.key ?? "");

function keyOfSign(sign: string): string {
  if (/[?？؟]/.test(sign)) return "?";
  if (/^[.!。！]!*$|^[!！]/.test(sign)) return ".";
  if (/[:：;–—-]/.test(sign)) return ":";
  return SHORT_FORMS.get(sign) ?? ("@\n".includes(sign) ? sign : ",");
}

function keysOfWord(typed: string): string[] {
  const [, stem = typed, ending] = /^(.+)['’´‘ʼ`](ll|d|m|ve|re|s)$/i.exec(typed) ?? [];
  const key = keyOf(stem);
  if (ending) {
    const full = ENDINGS.get(ending.toLowerCase()) ?? "";
    return [key, full === "'s" && BEFORE_IS.has(key) ? "is" : full];
  }
  return SHORT_FORMS.get(key)?.split(" ") ?? (/n['’]t$/i.test(typed) ? [key.slice(0, -2), "not"] : [key]);
}

function add(words: Word[], word: Word): void {
  words.push(word);
  if (!IDIOM_ENDS.has(word.key)) return;
  for (let length = Math.min(LONGEST_IDIOM, words.length); length > 1; length--) {
    const run = words.slice(-length);
    const key = IDIOMS.get(run.map((each) => each.key).join(" "));
    if (key === undefined) continue;
    words.splice(-length, length, { ...(run[0] ?? word), key, end: word.end });
    return;
  }
}

/** `endsAt` says whether a new word may begin at a capital within a word, as it does where bold ends. */
export function wordsIn(text: string, endsAt: (index: number) => boolean = () => false): Word[] {
  const words: Word[] = [];
  let pause: Word | null = null;
  for (const { 0: typed, 1: noise, 2: whole, 3: letters, 4: picture, index } of text.matchAll(TOKEN)) {
    const plain = { start: index, end: index + typed.length, isCapital: false };
    // A thumb is a yes where it opens a clause, and elsewhere a picture like any other.
    const isPicture = picture !== undefined && !(SHORT_FORMS.has(picture) && endsClause(words.at(-1)));
    if (isPicture) pause ??= { ...plain, key: ",", isPicture };
    if (noise !== undefined || isPicture) continue;
    if (pause && letters !== undefined && !endsClause(words.at(-1)) && !endsUnfinished(words)) words.push(pause);
    pause = null;
    if (letters === undefined) {
      add(words, { ...plain, key: whole?.toLowerCase() ?? keyOfSign(typed) });
      continue;
    }
    const cut = [...typed.matchAll(/(?<=.)\p{Lu}/gu)].find((capital) => endsAt(index + capital.index))?.index;
    let start = index;
    for (const piece of cut === undefined ? typed.split(RUN_TOGETHER) : [typed.slice(0, cut), typed.slice(cut)]) {
      const place = { start, end: start + piece.length, isCapital: /^\p{Lu}/u.test(piece) };
      for (const [index, key] of keysOfWord(piece).entries())
        if (key !== "") add(words, { ...place, key, isCapital: place.isCapital && index === 0 });
      start = place.end;
    }
  }
  return words;
}

export const has = (words: readonly Word[], ...sets: readonly ReadonlySet<string>[]): boolean =>
  words.some(({ key }) => sets.some((set) => set.has(key)));

/** Whether some words end in one after which a sentence must go on. With a capital, "Will" is a name. */
export function endsUnfinished(words: readonly Word[]): boolean {
  const [before, last] = [words.at(-2), words.at(-1)];
  if (last?.key === "then") return before?.key === "and" || before?.key === ",";
  return !!last && UNFINISHED.has(last.key) && (!last.isCapital || last.key === "i" || before?.key === "i");
}

/** Whether a word could be a name. A small one is, if it has a capital that no verb in its place would have. */
export function mayBeName(words: readonly Word[], at: number): boolean {
  const { key = "", isCapital = false } = words[at] ?? {};
  const isSubject = BEING.has(words[at + 1]?.key ?? "") || endsClause(words[at + 1]);
  return !isSmallWord(key) || (isCapital && (!endsSentence(words[at - 1]) || isSubject));
}

const ASIDES = ["for me", "from me", "to me", "for this one", "on this one"].map((aside) => aside.split(" "));

/** How many words at a place are an aside that ends its clause. After a command it is only manners. */
export const asideAt = (words: readonly Word[], at: number): number =>
  ASIDES.find(
    (keys) =>
      keys.every((key, more) => words[at + more]?.key === key) &&
      (endsClause(words[at + keys.length]) || ["if", "tonight"].includes(words[at + keys.length]?.key ?? "")),
  )?.length ?? 0;

/** Words further off than this have no bearing on a command. Looking no further keeps reading in step with a text's length. */
const REACH = 60;
export const ANY_LENGTH = Number.POSITIVE_INFINITY;

type Test = (word: Word | undefined) => boolean;

/** Where the run of words around `at` begins, if `isEnd` parts the runs. */
export function startOf(words: readonly Word[], at: number, isEnd: Test, reach = REACH): number {
  let start = at;
  while (start > 0 && at - start < reach && !isEnd(words[start - 1])) start--;
  return start;
}

export function endOf(words: readonly Word[], at: number, isEnd: Test, reach = REACH): number {
  let end = at;
  while (end < words.length && end - at < reach && !isEnd(words[end])) end++;
  return end;
}
