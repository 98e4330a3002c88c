import { SPARES } from "./command.ts";
import { likeliest } from "./likely.ts";
import { findName, type Named } from "./names.ts";
import { listOf, quoted } from "./prose.ts";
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
const NICKNAMES: Readonly<Record<string, string>> = { wolf: "werewolf", teenagewolf: "teenagewerewolf" };

const squeezed = (text: string): string => keyOf(text).replaceAll(" ", "");
const itemsOf = (list: string): string[] =>
  list.split(/[,;\n]| and /).flatMap((item) => item.replace(/^\s*[-•]|\.\s*$/g, "").trim() || []);

function findCard(text: string, cards: readonly CardName[]): CardName | string {
  const typed = squeezed(text).replace(/olves$/, "olf");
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

/** "werewolf x2, seer, 3 villagers". A misspelt role is left out. */
export function parseDeck(list: string, cards: readonly CardName[]): Listed<string[]> {
  const [value, problems]: [string[], string[]] = [[], []];
  for (const item of itemsOf(list)) {
    const [, before, name = "", after] =
      /^(?:(\d+) ?[x×*]? ?)?(.*?)(?: ?[x×*(]? ?(\d+)\)?)?$/i.exec(item.slice(0, 100)) ?? [];
    const card = findCard(name, cards);
    const count = Number(before ?? after ?? 1);
    if (typeof card === "string") problems.push(card);
    else if (count > MOST_OF_A_KIND) problems.push(`${quoted(item)} is more cards than any game takes.`);
    else value.push(...Array<string>(count).fill(card.id));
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
  const dealt = new Map<number, string>();
  const problems: string[] = [];
  for (const item of itemsOf(list)) {
    const [, who, role] = /^([^=:]+)[=:](.+)$/.exec(item) ?? [];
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
