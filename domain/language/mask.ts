import type { Words } from "./words.ts";

const HIDDEN = "[address hidden]";
const AT = /[@＠]|%40/;
const ADDRESS = /(?:mailto:)?[\p{L}\p{N}._%+'=-]{1,80}(?:[@＠]|%40)[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63})+/gu;

/** A reply secret is a long run of base 32. One cut short still begins with its game's id. */
const secretsOf = (gameId: string): RegExp => new RegExp(`${gameId.slice(0, 10)}[a-z2-7]*|[a-z2-7]{37,}`, "gi");

const isSecret = (run: string, gameId: string): boolean =>
  run.toLowerCase().startsWith(gameId.slice(0, 10)) || (run.length === 37 && /\d/.test(run));

/** Hides addresses and reply secrets. */
export function mask(text: string, gameId: string): string {
  const addressless = AT.test(text)
    ? text.replace(/\S+/g, (run) => (AT.test(run) ? run.replace(ADDRESS, HIDDEN) : run))
    : text;
  if (!/[a-z2-7]{10}/i.test(addressless)) return addressless;
  return addressless.replace(secretsOf(gameId), (run) => (isSecret(run, gameId) ? HIDDEN : run));
}

/** An address that is only partly bold is masked too: the word that holds it loses its bold. */
export function maskWords(words: Words, gameId: string): Words {
  const spans: { text: string; bold: boolean }[] = [];
  for (const span of words) {
    const last = spans.at(-1);
    const tail = last?.text.slice(-200).split(/\s/).at(-1) ?? "";
    const head = span.text.slice(0, 200).split(/\s/)[0] ?? "";
    const split = tail !== "" && head !== "" && mask(tail + head, gameId) !== mask(tail, gameId) + mask(head, gameId);
    const unfinished = tail !== "" && head === span.text && AT.test(tail + head);
    if (last && (split || unfinished)) {
      last.text = last.text.slice(0, -tail.length);
      spans.push({ text: tail + head, bold: false });
      if (head !== span.text) spans.push({ text: span.text.slice(head.length), bold: span.bold });
    } else spans.push({ ...span });
  }
  return spans.filter(({ text }) => text !== "").map(({ text, bold }) => ({ text: mask(text, gameId), bold }));
}
