import { describe, expect, test } from "vitest";
import { verify } from "../../domain/verify.ts";
import { Scenario } from "../support/scenario.ts";

/** Night 2, with Eve in the given role. */
const night2 = (role: string) =>
  new Scenario(
    "classic",
    `Ann=werewolf Bob=werewolf Cat=seer Dan=bodyguard Eve=${role} Fay=villager Gus=villager Hal=villager Ivy=villager`,
  )
    .endPhase()
    .endPhase();

describe("the Witch", () => {
  test.each([
    ["Ann: kill Fay; Eve: heal Fay", "", ["heal"]],
    ["Eve: heal Eve; Ann: kill Eve", "", ["heal"]],
    ["Ann: kill Fay; Eve: heal Gus", "Fay", []],
    ["Ann: kill Fay; Eve: heal Fay; Dan: protect Fay", "", []],
    ["Ann: kill Fay; Eve: heal Fay; Eve: poison Ann; Dan: protect Ann", "Ann", ["heal", "poison"]],
    ["Eve: heal Fay; Eve: poison Ann; Eve: pass; Ann: kill Fay", "Fay", []],
  ])("after “%s” leaves dead “%s”, and has spent %j", (script, dead, spent) => {
    const game = night2("witch").play(script).endPhase();
    expect(game.dead).toBe(dead);
    expect(["heal", "poison"].filter((verb) => /once in a game/.test(game.privately("Eve", `${verb} Hal`)))).toEqual(
      spent,
    );
  });

  test("poisons also in the night in which she dies, and the record bears it out", () => {
    const game = night2("witch").play("Ann: kill Eve; Eve: poison Bob").endPhase().play("GM: remove Ann");
    expect(game.record.history[1].deaths).toEqual([
      { player: "Bob", cause: "poisoned" },
      { player: "Eve", cause: "attacked" },
    ]);
    expect(verify(game.record)).toMatchObject({ sound: true });
  });

  test("keeps a choice that is handled after a later one for her other potion", () => {
    const game = night2("witch").waitHours(1).play("Ann: kill Fay; Eve: poison Bob");
    expect(game.privately("Eve", "heal Fay", game.now - 60_000)).toBe("");
    expect(game.endPhase().dead).toBe("Bob");
  });
});
