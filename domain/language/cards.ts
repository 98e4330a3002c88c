import { nth } from "../game/arrays.ts";
import type { Card } from "../game/card.ts";
import { SPARES } from "../game/command.ts";
import type { Reason } from "../game/reason.ts";
import type { Named } from "../game/vocabulary.ts";
import { withoutListMark } from "./manners.ts";
import { findName } from "./names.ts";
import { likeliest } from "./slips.ts";
import { withDigits } from "./spelling.ts";
import { keyOf } from "./tokens.ts";

export interface Listed<T> {
  readonly value: T;
  readonly problems: readonly Reason[];
}

const MOST_OF_A_KIND = 40;
const DEALT = /^([^=:]+)[=:](.+)$/;

const squeezed = (text: string): string => keyOf(text).replaceAll(" ", "");

/** A line break parts two items if each line reads as one. Otherwise a client has wrapped the list there. */
export function itemsOf(list: string, isItem: (text: string) => boolean): string[] {
  return list.split(/[,;]|\s(?:and|[+&/])\s/).flatMap((piece) => {
    const lines = piece.split("\n").flatMap((line) => withoutListMark(line.trim()).replace(/^-|\.$/g, "") || []);
    return lines.length === 2 && !lines.every(isItem) && isItem(lines.join(" ")) ? [lines.join(" ")] : lines;
  });
}

export function findCard(text: string, cards: readonly Card[]): Card | Reason {
  const typed = squeezed(text).replace(/ol(?:ves|fs)$/, "olf");
  const spellings = [typed, typed.replace(/s$/, "")];
  const isAmong = (names: readonly string[]): boolean => names.some((name) => spellings.includes(squeezed(name)));
  // A name that the GM has given goes before another role's nickname.
  const card =
    cards.find(({ name, plural = name }) => [name, plural].map(squeezed).includes(squeezed(text))) ??
    cards.find(({ id, nicknames = [] }) => isAmong([id, ...nicknames]));
  const roles = cards.map(({ id, name }) => (squeezed(name) === squeezed(id) ? id : name.toLowerCase()));
  return card ?? { type: "no-role", typed: text, likely: likeliest(typed, roles) ?? null, roles };
}

function countedCard(item: string, cards: readonly Card[]): { card: Card | Reason; count: number } {
  const typed = withDigits(item.slice(0, 100)).replace(/^(?:an?|the) /i, "");
  const [, before, name = "", after] =
    /^(?:(\d+)(?:x ?| x | ?[×*]? ?))?(.*?)(?:(?:[ :=(×*–-]|\bx|x(?=\d))*(\d+)x?\)?)?$/i.exec(typed) ?? [];
  return { card: findCard(name, cards), count: Number(before ?? after ?? 1) };
}

/** "werewolf x2, seer, 3 villagers". A misspelt role stands as "", so that the deck can still be counted. */
export function parseDeck(list: string, cards: readonly Card[]): Listed<string[]> {
  const [value, problems]: [string[], Reason[]] = [[], []];
  for (const item of itemsOf(list, (text) => "id" in countedCard(text, cards).card)) {
    const { card, count } = countedCard(item, cards);
    if ("type" in card) problems.push(card);
    if (count > MOST_OF_A_KIND) problems.push({ type: "too-many-cards", typed: item });
    else value.push(...Array<string>(count).fill("type" in card ? "" : card.id));
  }
  return { value, problems };
}

/** "Ann=seer, A=tanner", as the cards of the seats and then of the spares. */
export function parseDeal(
  list: string,
  cards: readonly Card[],
  names: readonly Named[],
  spares: number,
): Listed<string[]> {
  const letters = SPARES.slice(0, spares);
  const places = [...names, ...letters.map((letter) => ({ name: `spare ${letter}`, key: letter.toLowerCase() }))];
  const isDealt = (item: string): boolean => "id" in findCard(DEALT.exec(item)?.[2] ?? "", cards);
  const dealt = new Map<number, string>();
  const problems: Reason[] = [];
  for (const item of itemsOf(list, isDealt)) {
    const [, who, role] = DEALT.exec(item) ?? [];
    if (!who || !role) {
      problems.push({ type: "deal-form", typed: item });
      continue;
    }
    const place = findName(keyOf(who).replace(/^spare /, ""), places);
    const card = findCard(role.trim(), cards);
    if ("type" in card) problems.push(card);
    if (typeof place !== "number") problems.push(place.problem);
    else if (dealt.has(place)) problems.push({ type: "dealt-twice", names: [nth(places, place).name] });
    else dealt.set(place, "type" in card ? "" : card.id);
  }
  const missing = places.filter((_, place) => !dealt.has(place)).map(({ name }) => name);
  if (missing.length > 0) problems.push({ type: "dealt-nothing", names: missing });
  return { value: places.map((_, place) => dealt.get(place) ?? ""), problems };
}
