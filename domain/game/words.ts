/** A run of an author's text in one weight. Lines are separated by "\n" inside `text`. */
export interface Span {
  readonly text: string;
  readonly bold: boolean;
}

/** What an author newly wrote. Neighbouring spans differ in weight, and typed asterisks have become bold. */
export type Words = readonly Span[];

export const MAX_TEXT_LENGTH = 20_000;

export const plain = (text: string): Words => [{ text, bold: false }];

export const bold = (text: string): Words => [{ text, bold: true }];

export const textOf = (words: Words): string => words.map((span) => span.text).join("");
