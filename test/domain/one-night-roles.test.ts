import { describe, expect, test } from "vitest";
import { verify } from "../../domain/verify.ts";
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

describe("the Sentinel's shield", () => {
  const DEAL =
    "Ann=sentinel Bob=werewolf Cat=seer Dan=robber Eve=troublemaker Fay=drunk Gus=doppelganger A=villager B=werewolf C=tanner";
  const DEALT = "sentinel werewolf seer robber troublemaker drunk doppelganger";
  const STILL = "Ann: shield Fay; ";

  test.each([
    ["Cat", `${STILL}Cat: see Fay`],
    ["Dan", `${STILL}Dan: rob Fay`],
    ["Eve", `${STILL}Eve: swap Bob Fay`],
    ["Fay", `${STILL}Fay: take A`],
    ["Dan", `${STILL}Gus: copy Ann; Gus: shield Dan; Dan: rob Bob`],
  ])("makes the choice of %s fail whole in “%s”, and says so", (name, script) => {
    const game = played(DEAL, script);
    expect(cards(game)).toBe(DEALT);
    expect(game.learned(name)).toBe("");
    expect(game.news(name, "finding").at(-1).lines[0]).toMatch(/failed, because a shield/);
  });

  test("does not stop a copy, and is shown to all at dawn", () => {
    const game = played(DEAL, "Ann: shield Bob; Gus: copy Bob");
    expect(game.news("Gus", "finding")[0].learned).toEqual(["Bob is a Werewolf"]);
    expect(game.news("Eve", "bulletin").at(-1).lines).toContain("A shield lies on Bob's card.");
    expect(verify(game.endPhase().record)).toMatchObject({ sound: true });
  });
});
