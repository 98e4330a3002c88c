import { append, type Span, textOf, type Words } from "../game/words.ts";
import { withoutEscapes } from "./escapes.ts";

const HIDDEN = "[address hidden]";
const AT = /[@＠]/;
const ADDRESS =
  /(?:mailto:)?[\p{L}\p{M}\p{N}._%+'=-]{1,80}[@＠][\p{L}\p{M}\p{N}-]{1,63}(?:\.[\p{L}\p{M}\p{N}-]{1,63})+/gu;
const BASE_32 = /[a-z2-7]{10,}/gi;
const BASE_64 = /[\w-]{12,}/g;
const SECRET_LENGTH = 37;

type Range = readonly [start: number, end: number];

const rangeOf = ({ 0: found, index }: RegExpExecArray): Range => [index, index + found.length];

/** A reply secret is a long run of base 32. One cut short still holds the start of its game's id. */
const isSecret = (run: string, gameId: string): boolean =>
  run.toLowerCase().includes(gameId.slice(0, 10)) || (run.length === SECRET_LENGTH && /\d/.test(run));

/** A secret may lie within an address. */
function writtenIn(text: string, gameId: string): Range[] {
  const addresses = AT.test(text) ? [...text.matchAll(ADDRESS)] : [];
  const secrets = [...text.matchAll(BASE_32)].filter(([run]) => isSecret(run, gameId));
  return [...addresses, ...secrets].map(rangeOf);
}

/** What must be hidden, in order, however a link has encoded it. */
function rangesIn(text: string, gameId: string): Range[] {
  const { decoded, places } = withoutEscapes(text);
  const escaped = writtenIn(decoded, gameId).map(
    ([start, end]): Range => [places[start] ?? 0, places[end] ?? text.length],
  );
  const packed = [...decoded.matchAll(BASE_64)]
    .filter(([run]) => {
      const inside = Buffer.from(run, "base64").toString("latin1");
      return /^[ -~]{8}/.test(inside) && writtenIn(withoutEscapes(inside).decoded, gameId).length > 0;
    })
    .map(({ 0: run, index }): Range => [places[index] ?? 0, places[index + run.length] ?? text.length]);
  return [...writtenIn(text, gameId), ...escaped, ...packed].sort((a, b) => a[0] - b[0]);
}

/** Hides addresses and reply secrets, also those that are only partly bold. */
export function maskWords(words: Words, gameId: string): Words {
  const text = textOf(words);
  const ranges = rangesIn(text, gameId);
  if (ranges.length === 0) return words;
  const spans: Span[] = [];
  let [done, spanEnd, next] = [0, 0, 0];
  for (const span of words) {
    spanEnd += span.text.length;
    let shown = "";
    for (let range = ranges[next]; range && range[0] < spanEnd; range = ranges[++next]) {
      if (range[0] >= done) shown += text.slice(done, range[0]) + HIDDEN;
      done = Math.max(done, range[1]);
    }
    shown += text.slice(done, spanEnd);
    done = Math.max(done, spanEnd);
    append(spans, { ...span, text: shown });
  }
  return spans;
}

export const mask = (text: string, gameId: string): string => textOf(maskWords([{ text, bold: false }], gameId));
