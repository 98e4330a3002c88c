import type { Deal, Source } from "./game.ts";
import { counted, listOf } from "./language/prose.ts";
import { lotOf, sha256, shuffled } from "./lot.ts";
import type { Rules } from "./rules.ts";

/** The deck as it is announced: in the rules' order, which tells nothing of a chosen deal. */
export function deckOf(rules: Rules, source: Source, players: number): string[] {
  const cards = source.type === "default" ? rules.defaultDeck(players) : source.cards;
  return rules.cards.flatMap(({ id }) => cards.filter((card) => card === id));
}

export function describeDeck(rules: Rules, deck: readonly string[]): string {
  return listOf(
    rules.cards.flatMap(({ id, name }) => {
      const count = deck.filter((card) => card === id).length;
      return count === 0 ? [] : [count === 1 ? name : `${name} ×${count}`];
    }),
  );
}

export function sizeProblem(rules: Rules, players: number): string | null {
  const { min, max } = rules.players;
  return players < min || players > max ? `${rules.name} takes ${min} to ${max} players, not ${players}.` : null;
}

/** `players` is null while it is not known how many will play. */
export function deckProblems(rules: Rules, deck: readonly string[], players: number | null): string[] {
  const fits = deck.length - rules.spares;
  if (players !== null && players !== fits) {
    const spares = rules.spares > 0 ? `, with the ${rules.spares} spares` : "";
    return [
      `The deck has ${counted(deck.length, "card")}, but ${players} players need ${players + rules.spares}${spares}.`,
    ];
  }
  const size = sizeProblem(rules, fits);
  return size ? [`A deck of ${counted(deck.length, "card")} does not fit. ${size}`] : rules.deckProblems(deck);
}

/** The same seed, seats and deck always give the same cards. `howlpost verify` repeats this. */
export function dealCards(rules: Rules, source: Source, seed: string, names: readonly string[]): Deal {
  const deck = deckOf(rules, source, names.length);
  const drawn = source.type === "default" && rules.variation ? rules.variation.draw(deck, lotOf(seed, "deck")) : deck;
  const cards = source.type === "chosen" ? source.cards : shuffled(drawn, lotOf(seed, "deal"));
  const sealed = [rules.id, seed, names, source.type, source.type === "chosen" ? cards : deck];
  return { names, deck, cards, commitment: sha256(JSON.stringify(sealed)).toString("hex") };
}
