import { describe, expect, test } from "vitest";
import { MINUTE } from "../../domain/game/time.ts";
import { textOf } from "../../domain/game/words.ts";
import { Scenario } from "../support/scenario.ts";

const SIX = "Ann=werewolf Bob=seer Cat=bodyguard Dan=villager Eve=villager Fay=villager";
const THANKS = "Thank you for contacting Marlow Freight.";
const SLOGAN = "Tapped out on a Marlow Pocket";

function atDay() {
  const game = new Scenario("classic", SIX);
  game.play("GM: advance");
  return game;
}

/** What Dan's mail causes: a post's words, a bulletin's headline, or any other notice's type. */
function caused(game: Scenario, channel, text: string) {
  game.write("Dan", channel, text);
  return game.turns
    .at(-1)
    .notices.map(({ news }) => (news.type === "post" ? textOf(news.words) : (news.headline ?? news).type));
}

describe("the same text for the third time in ten minutes", () => {
  test("is dropped for the rest of the phase on every channel, told once, and not charged", () => {
    const game = atDay();
    expect([1, 2].flatMap(() => caused(game, "table", THANKS))).toEqual([THANKS, THANKS]);
    const { mails } = game.game.people[game.id("Dan")].hour;
    expect(caused(game, "table", THANKS)).toEqual(["machine-silenced", "machine-found"]);
    expect(caused(game, "private", THANKS)).toEqual([]);
    expect(game.game.people[game.id("Dan")].hour.mails).toBe(mails);
    game.now += 60 * MINUTE;
    expect(caused(game, "table", "Sorry about that, it is off now.")).toHaveLength(1);
    expect(caused(game, "table", THANKS)).toEqual([]);
    game.play("GM: advance");
    expect(caused(game, "private", THANKS)).toEqual(["answer"]);
  });

  test("is reported to a GM who plays without a name, unless the table has seen it", () => {
    const game = new Scenario("classic", 8, { gm: "Hal" });
    const reportOn = (name: string, channel) => {
      for (let time = 0; time < 3; time++) game.write(name, channel, THANKS);
      return JSON.stringify(game.news("Hal").at(-1));
    };
    expect(reportOn("Dan", "private")).toContain("came from someone three times");
    game.endPhase();
    expect(reportOn("Eve", "table")).toContain("came from Eve three times");
  });

  test.each([
    ["is short", "I do not believe you.", 0],
    ["holds a command", "I have seen quite enough. *nominate Ann*", 0],
    ["comes more slowly", THANKS, 6],
  ])("is a person's if it %s", (_, text, minutes) => {
    const game = atDay();
    for (let time = 0; time < 4; time++) {
      game.now += minutes * MINUTE;
      expect(caused(game, "table", text)).toContain(text.replaceAll("*", ""));
    }
  });
});

describe("the lines that an app adds", () => {
  test("are known from a command that they followed", () => {
    const game = atDay();
    game.privately("Dan", `digest off\n\n${SLOGAN}`);
    expect(caused(game, "table", `Good morning.\n\n${SLOGAN}`)).toEqual(["tail-left-out", "Good morning."]);
    expect(caused(game, "table", SLOGAN)).toEqual([SLOGAN]);
  });

  test("are known once they have ended two posts", () => {
    const game = atDay();
    const posts = ["One.", "Two.", "Three."].flatMap((text) => caused(game, "table", `${text}\n\n${SLOGAN}`));
    expect(posts).toEqual([`One.\n\n${SLOGAN}`, `Two.\n\n${SLOGAN}`, "tail-left-out", "Three."]);
  });

  test("are shown to their writer the first time that they are left out, and then no more", () => {
    const game = atDay();
    game.privately("Dan", `digest off\n\n${SLOGAN}`);
    game.table("Dan", `One.\n\n${SLOGAN}`);
    expect(JSON.stringify(game.mails("Dan").at(-2).content)).toMatch(/were left out of your last mail.*Marlow Pocket/);
    expect(caused(game, "table", `Two.\n\n${SLOGAN}`)).toEqual(["Two."]);
  });

  test("are not learned from a post that is sent again", () => {
    const game = atDay();
    for (const text of ["One.", "One.", "Two."]) {
      game.now += 6 * MINUTE;
      expect(caused(game, "table", `${text}\n\n${SLOGAN}`)).toEqual([`${text}\n\n${SLOGAN}`]);
    }
  });

  test("are never a move, nor words that went to the wrong mail or to the GM", () => {
    const game = atDay();
    game.privately("Dan", "Hello all\n\nI am Dan and I keep bees.");
    game.privately("Dan", "gm: Hello\n\nI am Dan and I keep bees.");
    expect(caused(game, "table", "Oops\n\nI am Dan and I keep bees.")).toEqual(["Oops\n\nI am Dan and I keep bees."]);
    for (const text of ["One.", "Two.", "Three."])
      expect(caused(game, "table", `${text}\n\nI say *nominate Ann*`)).toContain(`${text}\n\nI say nominate Ann`);
  });
});
