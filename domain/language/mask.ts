import { type Span, textOf, type Words } from "../game/words.ts";

const HIDDEN = "[address hidden]";
const AT = /[@＠]|%40/;
const ADDRESS =
  /(?:mailto:)?[\p{L}\p{M}\p{N}._%+'=-]{1,80}(?:[@＠]|%40)[\p{L}\p{M}\p{N}-]{1,63}(?:\.[\p{L}\p{M}\p{N}-]{1,63})+/gu;
const BASE_32 = /[a-z2-7]{10,}/gi;
const SECRET_LENGTH = 37;

type Range = readonly [start: number, end: number];

/** A reply secret is a long run of base 32. One cut short still holds the start of its game's id. */
const isSecret = (run: string, gameId: string): boolean =>
  run.toLowerCase().includes(gameId.slice(0, 10)) || (run.length === SECRET_LENGTH && /\d/.test(run));

/** What must be hidden, in order. A secret may lie within an address. */
function rangesIn(text: string, gameId: string): Range[] {
  const addresses = AT.test(text) ? [...text.matchAll(ADDRESS)] : [];
  const secrets = [...text.matchAll(BASE_32)].filter(([run]) => isSecret(run, gameId));
  return [...addresses, ...secrets]
    .map(({ 0: found, index }): Range => [index, index + found.length])
    .sort((a, b) => a[0] - b[0]);
}

/** Hides addresses and reply secrets, also those that are only partly bold. */
export function maskWords(words: Words, gameId: string): Words {
  const text = textOf(words);
  const ranges = rangesIn(text, gameId);
  if (ranges.length === 0) return words;
  const spans: Span[] = [];
  let [done, spanEnd, next] = [0, 0, 0];
  for (const { text: whole, bold } of words) {
    spanEnd += whole.length;
    let shown = "";
    for (let range = ranges[next]; range && range[0] < spanEnd; range = ranges[++next]) {
      if (range[0] >= done) shown += text.slice(done, range[0]) + HIDDEN;
      done = Math.max(done, range[1]);
    }
    shown += text.slice(done, spanEnd);
    done = Math.max(done, spanEnd);
    const before = spans.at(-1)?.bold === bold ? spans.pop()?.text : "";
    if (before || shown) spans.push({ text: before + shown, bold });
  }
  return spans;
}

export const mask = (text: string, gameId: string): string => textOf(maskWords([{ text, bold: false }], gameId));
