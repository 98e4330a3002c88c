const LINE_BREAKS = /\r\n?|[\u0085\u2028\u2029]/g;
const HARD_SPACES = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g;
// The joiners U+200C and U+200D stay: Persian, Indic scripts and emoji need them.
const INVISIBLE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to remove
  /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff9-\ufffc]/g;

/** Leaves "\n" as the only line break, and the tab as the only other control character. */
export const cleaned = (text: string): string =>
  text.replace(LINE_BREAKS, "\n").replace(HARD_SPACES, " ").replace(INVISIBLE, "");

export const oneLine = (text: string): string => cleaned(text).replace(/\s+/g, " ").trim();
