import { isSmallWord } from "./lexicon.ts";
import { keyOf } from "./tokens.ts";

/** An address as it was found, with the text between it and its neighbours. */
export interface Placed {
  readonly before: string;
  readonly address: string;
  readonly after: string;
}

/** How a line stands among the others: as a table's row, written like most of them, or neither. */
export type Company = "row" | "alike" | "alone";

const LIST_WORDS = new Set(
  "to cc bcc player players playing people participants guests friends everyone list roster group team invite invites invitees add name names email emails e mail address addresses with who whos they them these".split(
    " ",
  ),
);
const SMALL_WORDS = new Set(
  "the my our their a of for and also plus is are here heres please following will be like id i we at or as too".split(
    " ",
  ),
);

/** "To", "Player 2" and "Here are the people" announce players. "Backup player" does not. */
function announcesPlayers(label: string): boolean {
  const words = keyOf(label).match(/\p{L}+/gu) ?? [];
  return words.every((word) => LIST_WORDS.has(word) || SMALL_WORDS.has(word));
}

/** The start of a line without words such as "The players are" or "Who's playing:", which are no part of the first name. */
export function withoutAnnouncement(text: string): string {
  const lead = /^[\p{L}'’]+(?: \p{Ll}[\p{L}'’]*){1,6}:? /u.exec(text)?.[0] ?? "";
  const isAnnouncement = announcesPlayers(lead) && wordsIn(lead).some((word) => LIST_WORDS.has(word));
  return isAnnouncement ? text.slice(lead.length) : text;
}

const wordsIn = (text: string): string[] => keyOf(text).match(/\p{L}+/gu) ?? [];
const localOf = (address: string): string => address.toLowerCase().replace(/@.*/, "");

/** Whether an address could be made from the name, as dan@, dsmith@ and mr.dan@ are from Dan. */
const isNamed = (address: string, name: string): boolean =>
  wordsIn(name).some((word) => localOf(address).startsWith(word.charAt(0)) || localOf(address).includes(word));

const withoutQuotes = (text: string): string => text.replace(/"[^"]*"|“[^”]*”/g, "Name");

/** A bracket holds an address and nothing else. */
function breaksBrackets({ before, after }: Placed): boolean {
  const [, bracket, inside = ""] = /([<([])([^<>()[\]]*)$/.exec(withoutQuotes(before)) ?? [];
  if (bracket === undefined) return /^>/.test(after) && /[\p{L}\p{N}]/u.test(before);
  if (/[\p{L}\p{N}]/u.test(inside) && !/: $/.test(inside)) return true;
  return bracket === "<" && /^[^<>]*[\p{L}\p{N}][^<>]*>/u.test(after);
}

/** "dan,smith@…" is a slip, and "Dan,dan@…" is a row. */
function isCutByMark({ before, address }: Placed, inTable: boolean): boolean {
  const [, earlier = "", piece = "", mark = ""] = /^(.*?)([\p{L}\p{N}._+-]+)([,;:=)\]])$/u.exec(before) ?? [];
  if (!/\p{L}/u.test(piece) || announcesPlayers(piece)) return false;
  const isSmall = /^\p{Ll}/u.test(piece);
  if (isSmall && wordsIn(earlier).includes(keyOf(piece))) return !localOf(address).includes(keyOf(piece));
  if (inTable || (!isSmall && !",;".includes(mark))) return false;
  return !wordsIn(/\S*$/.exec(before)?.[0] ?? "").some((word) => localOf(address).includes(word.slice(0, 3)));
}

/** "Dan: dan smith@…" and "dan. smith@…" are slips, and "dan dan@…" is a name and its address. */
function isCutBySpace({ before, address }: Placed, company: Company): boolean {
  const [, earlier = "", piece = ""] = /^(|.*[\s,;:])(\p{Ll}[\p{L}\p{N}._+-]*) $/u.exec(before) ?? [];
  if (piece === "" || (/^\p{L}+$/u.test(piece) && (isSmallWord(piece) || announcesPlayers(piece)))) return false;
  if (/[._+]/.test(piece) || wordsIn(earlier).includes(keyOf(piece))) return !localOf(address).includes(keyOf(piece));
  return (
    company !== "alike" &&
    !piece.endsWith("-") &&
    !isNamed(address, /\p{L}.*(?:[:,\t]|\s[–—-])\s*$/u.test(earlier) ? piece : before)
  );
}

/** "dan@example.co,uk" and "dan@example.co m". */
function losesEnding({ after }: Placed, inTable: boolean): boolean {
  const [, mark, ending = ""] = /^(,| ?\. ?| )(com|org|net|edu|gov|[a-z]{1,2})(?:[>),;.]|$)/.exec(after) ?? [];
  return mark !== undefined && !isSmallWord(ending) && !(inTable && mark === ",");
}

const HALF_AN_ADDRESS = /\w@|@ ?[\w-]+[.,]\w/;

/** Whether what was found is only a part of what its writer meant as an address. */
export const isMangled = (placed: Placed, company: Company): boolean =>
  breaksBrackets(placed) ||
  isCutByMark(placed, company !== "alone") ||
  isCutBySpace(placed, company) ||
  losesEnding(placed, company === "row") ||
  [placed.before, placed.after].some((gap) => HALF_AN_ADDRESS.test(withoutQuotes(gap)));

const OFFICE = /\b(?:gm|game ?master|host|moderator|narrator)\b/i;

/** The label in "scribe: Sam <sam@…>". In "Dan: dan@…" it is a name, and in "To: Ann <ann@…>" it announces players. */
export function strangeLabel({ before, address }: Placed, company: Company): string | null {
  const [, typed = "", name = ""] = /([^:,;>]*):([^:]*)$/.exec(withoutQuotes(before)) ?? [];
  const label = typed.replace(/^\P{L}+/u, "").trim();
  if (announcesPlayers(label) || /\be-?mail$/i.test(label)) return null;
  const named = wordsIn(name);
  if (named.length > 0) return wordsIn(label).every((word) => named.includes(word)) ? null : label;
  const [local, key] = [localOf(address), keyOf(label)];
  const isName =
    company !== "alone" || !/^\p{Ll}/u.test(label) || local.includes(key.slice(0, 3)) || key.startsWith(local);
  return OFFICE.test(label) || !isName ? label : null;
}
