import { deckProblems } from "../deal.ts";
import type { Source } from "../game.ts";
import { type Listed, parseDeal, parseDeck } from "../language/cards.ts";
import type { Named } from "../language/names.ts";
import type { Rules } from "../rules.ts";

export function listedSource(rules: Rules, list: string, players: number | null): Listed<Source> {
  if (/^default\W*$/i.test(list.trim())) return { value: { type: "default" }, problems: [] };
  const { value: cards, problems } = parseDeck(list, rules.cards);
  const miscounted = players !== null && cards.length !== players + rules.spares;
  return {
    value: { type: "listed", cards },
    problems: problems.length === 0 || miscounted ? [...problems, ...deckProblems(rules, cards, players)] : problems,
  };
}

export function chosenSource(rules: Rules, list: string, names: readonly Named[], gmPlays: boolean): Listed<Source> {
  const { value: cards, problems } = parseDeal(list, rules.cards, names, rules.spares);
  const value: Source = { type: "chosen", cards };
  if (gmPlays)
    return { value, problems: ["A GM who plays cannot choose the deal. Use “roles:”, or give up your seat."] };
  return { value, problems: problems.length > 0 ? problems : deckProblems(rules, cards, names.length) };
}
