import { test } from "vitest";
import { type Dice, diceOf } from "../support/dice.ts";
import { clubRules } from "../support/random-game.ts";
import { NAMES, Scenario } from "../support/scenario.ts";
import { dealOf, expectSameMail, meddle, nameAt, pry, reshuffled } from "../support/secrecy.ts";

const CLASSIC =
  "werewolf werewolf lone-wolf seer bodyguard sorcerer hoodlum villager villager villager villager villager villager".split(
    " ",
  );

function classicNight(game: Scenario, shared: Dice, own: Dice, mortal: number[]) {
  const { roles } = game.game.play;
  const living = [...roles.keys()].filter((seat) => game.game.seats[seat].alive);
  const isWolf = (seat) => roles[seat].includes("wolf");
  const prey = mortal.filter((seat) => living.includes(seat) && !isWolf(seat));
  const victim = prey.length > 0 && game.game.phase.round > 1 && shared.chance(60) ? shared.pick(prey) : null;
  // A quiet night is one with no attack, or with one that the Bodyguard foils. A wolf would know which.
  const guard = living.find((seat) => roles[seat] === "bodyguard" && seat !== 0);
  const shielded = own.pick(living.filter((seat) => seat !== victim));
  const guarded =
    guard !== undefined && game.privately(nameAt(game, guard), `protect ${nameAt(game, shielded)}`) === "";
  const target = victim ?? (guarded && !isWolf(0) && own.chance(70) ? shielded : null);
  for (const seat of living.filter((each) => each !== 0)) {
    const name = nameAt(game, seat);
    if (isWolf(seat) && target !== null) game.write(name, "den", `*kill ${nameAt(game, target)}*`);
    else if (isWolf(seat) && !isWolf(0) && own.chance(50)) game.write(name, "den", "Quiet tonight.");
    else if (!isWolf(seat) && seat !== guard && own.chance(70))
      game.privately(name, `see ${nameAt(game, own.pick(living))}\nstatus`);
  }
}

function classic(seed: number, world: string) {
  const [shared, own] = [diceOf(seed), diceOf(`${seed} ${world}`)];
  const deck = shared.shuffle(CLASSIC);
  const names = NAMES.slice(0, deck.length);
  // A death shows a role, so only those whose card is the same in both plays may die.
  const hidden = [...deck.keys()].filter(
    (seat) => seat > 5 && !(deck[0].includes("wolf") && deck[seat].includes("wolf")),
  );
  const mortal = [...deck.keys()].filter((seat) => seat > 0 && !hidden.includes(seat));
  const settings = clubRules(shared);
  // Where a death does not show the role, the village's cards can lie anywhere. Only a Sorcerer could tell them apart.
  const cards = reshuffled(deck, hidden, own);
  const veiled =
    settings.reveal === "role" || deck[0] === "sorcerer"
      ? []
      : [...cards.keys()].filter((seat) => seat > 0 && !/wolf|sorcerer/.test(cards[seat]));
  const game = new Scenario("classic", dealOf(names, reshuffled(cards, veiled, own)), {
    settings,
    gm: shared.chance(50) ? "Ann" : undefined,
  });

  for (let phases = 0; phases < 7 && game.game.phase.name !== "over"; phases++) {
    const living = [...deck.keys()].filter((seat) => game.game.seats[seat].alive);
    const known = mortal.map((seat) => nameAt(game, seat));
    meddle(game, shared, hidden);
    pry(game, shared, ["see", "mark Bob"], known);
    if (!deck[0].includes("wolf")) game.privately("Ann", `kill ${nameAt(game, shared.pick(living))}`);
    for (const seat of mortal.filter((each) => !living.includes(each) && own.chance(50)))
      game.write(nameAt(game, seat), "graveyard", own.pick(["I knew it.", "*vote Ann*"]));
    game.write("Ann", "graveyard", "Anyone there?");
    const phase = game.game.change.turn;
    const doomed = mortal.filter((seat) => living.includes(seat));
    if (game.game.phase.name === "night") classicNight(game, shared, own, mortal);
    else if (doomed.length > 0) {
      const accused = nameAt(game, shared.pick(doomed));
      for (const seat of living)
        game.table(nameAt(game, seat), shared.chance(65) ? `*vote ${accused}*` : "*protect Ann*");
      game.table(accused, "*defense*");
    }
    if (game.game.change.turn === phase) game.endPhase();
  }
  return game;
}

test("two games of Classic that differ only in what Ann may not know send her the same mail", () => {
  expectSameMail(25, classic);
});
