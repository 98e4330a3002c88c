import { SPARES } from "./command.ts";
import { likeliest } from "./likely.ts";
import { withoutListMark } from "./manners.ts";
import { findName, type Named } from "./names.ts";
import { listOf, quoted, withDigits } from "./prose.ts";
import { keyOf } from "./tokens.ts";

export interface CardName {
  readonly id: string;
  readonly name: string;
}

export interface Listed<T> {
  readonly value: T;
  readonly problems: readonly string[];
}

const MOST_OF_A_KIND = 40;
const DEALT = /^([^=:]+)[=:](.+)$/;
const NICKNAMES: Readonly<Record<string, string>> = { wolf: "werewolf", teenagewolf: "teenagewerewolf" };

const squeezed = (text: string): string => keyOf(text).replaceAll(" ", "");

/** A line break parts two items if each line reads as one. Otherwise a client has wrapped the list there. */
function itemsOf(list: string, isItem: (text: string) => boolean): string[] {
  return list.split(/[,;]|\sand\s/).flatMap((piece) => {
    const lines = piece.split("\n").flatMap((line) => withoutListMark(line.trim()).replace(/^-|\.$/g, "") || []);
    return lines.length === 2 && !lines.every(isItem) && isItem(lines.join(" ")) ? [lines.join(" ")] : lines;
  });
}

function findCard(text: string, cards: readonly CardName[]): CardName | string {
  const typed = squeezed(text).replace(/ol(?:ves|fs)$/, "olf");
  const spellings = [typed, typed.replace(/s$/, ""), NICKNAMES[typed]];
  const card = cards.find(({ id }) => spellings.includes(squeezed(id)));
  if (card) return card;
  const likely = likeliest(
    typed,
    cards.map(({ id }) => id),
  );
  const hint = likely ? `Did you mean ${likely}?` : `It has ${listOf(cards.map(({ id }) => id))}.`;
  return `${quoted(text)} is no role of this game. ${hint}`;
}

function countedCard(item: string, cards: readonly CardName[]): { card: CardName | string; count: number } {
  const typed = withDigits(item.slice(0, 100)).replace(/^(?:an?|the) /i, "");
  const [, before, name = "", after] = /^(?:(\d+) ?[x×*]? ?)?(.*?)(?:[ :=(x×*–-]*(\d+)x?\)?)?$/i.exec(typed) ?? [];
  return { card: findCard(name, cards), count: Number(before ?? after ?? 1) };
}

/** "werewolf x2, seer, 3 villagers". A misspelt role stands as "", so that the deck can still be counted. */
export function parseDeck(list: string, cards: readonly CardName[]): Listed<string[]> {
  const [value, problems]: [string[], string[]] = [[], []];
  for (const item of itemsOf(list, (text) => typeof countedCard(text, cards).card !== "string")) {
    const { card, count } = countedCard(item, cards);
    if (typeof card === "string") problems.push(card);
    if (count > MOST_OF_A_KIND) problems.push(`${quoted(item)} is more cards than any game takes.`);
    else value.push(...Array<string>(count).fill(typeof card === "string" ? "" : card.id));
  }
  return { value, problems };
}

/** "Ann=seer, A=tanner", as the cards of the seats and then of the spares. */
export function parseDeal(
  list: string,
  cards: readonly CardName[],
  names: readonly Named[],
  spares: number,
): Listed<string[]> {
  const letters = SPARES.slice(0, spares);
  const places = [...names, ...letters.map((letter) => ({ name: `spare ${letter}`, key: letter.toLowerCase() }))];
  const isDealt = (item: string): boolean => typeof findCard(DEALT.exec(item)?.[2] ?? "", cards) !== "string";
  const dealt = new Map<number, string>();
  const problems: string[] = [];
  for (const item of itemsOf(list, isDealt)) {
    const [, who, role] = DEALT.exec(item) ?? [];
    if (!who || !role) {
      problems.push(`${quoted(item)} should read like Ann=seer.`);
      continue;
    }
    const place = findName(keyOf(who).replace(/^spare /, ""), places);
    const card = findCard(role.trim(), cards);
    if (typeof card === "string") problems.push(card);
    if (typeof place !== "number") problems.push(place.problem);
    else if (dealt.has(place)) problems.push(`The deal gives ${places[place]?.name} two cards.`);
    else dealt.set(place, typeof card === "string" ? "" : card.id);
  }
  const missing = places.filter((_, place) => !dealt.has(place)).map(({ name }) => name);
  if (missing.length > 0) problems.push(`The deal gives no card to ${listOf(missing)}.`);
  return { value: places.map((_, place) => dealt.get(place) ?? ""), problems };
}
