import { expect, test } from "vitest";
import { verify } from "../../domain/verify.ts";
import { Scenario } from "../support/scenario.ts";

const oneNight = () => {
  const game = new Scenario(
    "one-night",
    "Ann=werewolf Bob=seer Cat=robber Dan=villager A=werewolf B=villager C=tanner",
  );
  return game.play("Cat: rob Ann").endPhase().play("Ann Bob: vote Cat").endPhase().record;
};

const classic = () => {
  const game = new Scenario("classic", "Ann=werewolf Bob=seer Cat=bodyguard Dan=villager Eve=villager Fay=villager");
  return game
    .endPhase()
    .endPhase()
    .play("Ann: kill Dan; Cat: protect Eve")
    .endPhase()
    .play("Bob Cat Eve: *vote Ann*; Ann: *defense*").record;
};

const byLot = () => new Scenario("one-night", 10).endPhase().endPhase().record;

test("a finished game verifies, with its winners", () => {
  expect(verify(oneNight())).toMatchObject({ sound: true, byLot: false, winners: ["Ann", "Bob", "Dan"] });
  expect(verify(classic())).toMatchObject({ sound: true, winners: ["Bob", "Cat", "Dan", "Eve", "Fay"] });
  expect(verify(byLot())).toMatchObject({ sound: true, byLot: true });
  expect(verify(new Scenario("classic", 8).play("GM: cancel game").record)).toMatchObject({
    sound: true,
    winners: null,
  });
});

test.each([
  ["a chosen card", oneNight, (record) => Object.assign(record.players[3], { dealt: "tanner" }), /hash/],
  ["a spare", oneNight, (record) => record.deal.spares.reverse(), /hash/],
  ["the seed", byLot, (record) => Object.assign(record.deal, { seed: "other" }), /hash/],
  ["a card dealt by lot", byLot, (record) => record.players.reverse(), /other cards/],
  ["a final card", oneNight, (record) => Object.assign(record.players[0], { role: "werewolf" }), /Ann.*role/],
  ["a vote", oneNight, (record) => Object.assign(record.moves[0], { vote: "Dan" }), /moves give/],
  ["a night choice", oneNight, (record) => record.moves[2].choice.targets.fill("Dan"), /moves give/],
  ["a winner", classic, (record) => Object.assign(record.players[0], { won: true }), /Ann.*won/],
  ["a lynch vote", classic, (record) => record.history[2].spare.push(record.history[2].lynch.pop()), /another verdict/],
  ["a shield", classic, (record) => record.history[1].choices[1].targets.fill("Dan"), /other deaths/],
  ["its shape", classic, (record) => Object.assign(record, { players: 3 }), /no record.*players/],
])("a record with %s changed is rejected", (_, play, change, why) => {
  const record = play();
  change(record);
  expect(verify(record)).toEqual({ sound: false, reason: expect.stringMatching(why) });
});

test("a running game's record keeps its seed, and cannot be verified yet", () => {
  const { record } = new Scenario("classic", 8);
  expect([record.deal.seed, verify(record).reason]).toEqual([null, expect.stringMatching(/not over/)]);
});
