import { test } from "vitest";
import { defaultDeck } from "../../domain/one-night/deck.ts";
import { diceOf } from "../support/dice.ts";
import { NAMES, Scenario } from "../support/scenario.ts";
import { dealOf, expectSameMail, meddle, nameAt, pry, reshuffled, secretLinks } from "../support/secrecy.ts";

function oneNight(seed: number, world: string) {
  const [shared, own] = [diceOf(seed), diceOf(`${seed} ${world}`)];
  const size = 4 + shared.below(9);
  const names = NAMES.slice(0, size);
  const deck = shared.shuffle(defaultDeck(size));
  const role = deck[0];
  // Whatever Ann looks at is Bob's card, and she is told who the Werewolves are only if she is on their side.
  const knowsWolves =
    ["werewolf", "minion"].includes(role) || (role === "doppelganger" && ["werewolf", "minion"].includes(deck[1]));
  const hidden = [...deck.keys()].filter((place) => place > 1 && !(knowsWolves && deck[place] === "werewolf"));
  const cards = reshuffled(deck, hidden, own);
  const twin = cards.findIndex((card, place) => place > 1 && card === { hunter: "villager", villager: "hunter" }[role]);
  if (twin > 0 && own.chance(50)) [cards[0], cards[twin]] = [cards[twin], cards[0]];

  const game = new Scenario("one-night", dealOf(names, cards), { gm: shared.chance(50) ? "Ann" : undefined });
  const others = [...names.keys()].slice(2);
  meddle(game, shared, others);
  pry(game, shared, ["see", "rob", "copy", "vote", "swap Cat"], ["Bob"]);
  game.privately("Ann", "see Bob\nrob Bob\ncopy Bob");
  // Bob sleeps, so that dawn comes at the deadline.
  for (const name of others.map((seat) => nameAt(game, seat))) {
    game.privately(name, "status");
    for (let tries = 0; tries < 2; tries++) {
      const links = secretLinks(game, name).filter(({ command }) => {
        const copiedWolf =
          command.startsWith("copy") &&
          cards[others.find((seat) => command.endsWith(nameAt(game, seat)))] === "werewolf";
        return !command.includes("Bob") && !(knowsWolves && (copiedWolf || command === "copy Ann"));
      });
      if (links.length > 0) game.privately(name, own.pick(links).command.replace(/ and $/, " and Ann"));
    }
  }
  game.endPhase();
  meddle(game, shared, others);
  for (const name of others.map((seat) => nameAt(game, seat))) {
    game.table(name, `${shared.pick(["I am the Seer.", "*rob Ann*", "Well.\nvote Ann"])}`);
    if (own.chance(70)) game.privately(name, own.pick(secretLinks(game, name)).command);
  }
  pry(game, shared, ["vote", "see"], names);
  return game.endPhase();
}

test("two games of One Night that differ only in what Ann may not know send her the same mail", () => {
  expectSameMail(80, oneNight);
});
