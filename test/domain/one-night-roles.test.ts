import { describe, expect, test } from "vitest";
import { Scenario } from "../support/scenario.ts";

const played = (deal: string, script = "") => {
  const game = new Scenario("one-night", deal).play(script);
  return game.game.phase.name === "night" ? game.endPhase() : game;
};
const cards = (game: Scenario) => game.record.players.map(({ role }) => role).join(" ");

describe("a Mason", () => {
  test.each([
    ["Ann=mason Bob=mason Cat=werewolf A=seer B=villager C=tanner", "", "Bob is a Mason"],
    ["Ann=mason Bob=seer Cat=werewolf A=mason B=villager C=tanner", "", "no other player is a Mason"],
    [
      "Ann=mason Bob=doppelganger Cat=mason A=werewolf B=villager C=tanner",
      "Bob: copy Cat",
      "Bob is a Mason; Cat is a Mason",
    ],
    ["Ann=mason Bob=robber Cat=mason A=werewolf B=villager C=tanner", "Bob: rob Cat", "Cat is a Mason"],
  ])("in %s after “%s” learns: %s", (deal, script, learned) =>
    expect(played(deal, script).learned("Ann")).toBe(learned),
  );
});
