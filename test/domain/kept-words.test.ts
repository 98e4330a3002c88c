import { describe, expect, test } from "vitest";
import { EIGHT } from "../support/mail-game.ts";
import { Scenario } from "../support/scenario.ts";

const night = (options = {}) => new Scenario("classic", EIGHT, options);
const day = (options = {}) => night(options).endPhase();

const all = (game: Scenario, name: string) => JSON.stringify(game.news(name));
const posts = (game: Scenario, name = "Hal") =>
  game.news(name, "post").map(({ words }) => words.map(({ text }) => text).join(""));

describe("talk in reply to a private mail", () => {
  test("is shown to its writer, goes nowhere by itself, and is posted once on `post it`", () => {
    const game = day();
    expect(game.privately("Eve", "Hello all, I keep bees.")).toMatch(/They are kept/);
    expect(JSON.stringify(game.mails("Eve").at(-1).content.blocks)).toContain("I keep bees");
    expect(posts(game)).toEqual([]);

    expect(game.answerKept("Eve", "Yes, post it please")).toBe("");
    expect(game.answerKept("Eve")).toMatch(/sent on already/);

    expect(posts(game)).toEqual(["Hello all, I keep bees."]);
  });

  test("goes to the GM alone on `send it to the GM`", () => {
    const game = day();
    game.privately("Eve", "The quinces have to be picked.");
    expect(game.answerKept("Eve", "send it to the GM")).toBe("");
    expect(["GM", "Hal"].map((name) => all(game, name).includes("quinces"))).toEqual([true, false]);
  });

  test("waits through the night, and the role counts as read", () => {
    const game = night();
    expect(game.privately("Eve", "Hello all, I keep bees.")).toMatch(/once the table is open/);
    expect(game.game.play.ready[4]).toBe(true);
    expect(game.answerKept("Eve")).toMatch(/cannot post to the table now/);
    game.endPhase().answerKept("Eve");
    expect(posts(game)).toEqual(["Hello all, I keep bees."]);
  });

  test("can be posted after the result", () => {
    const game = day().play("GM: cancel game");
    game.privately("Eve", "That was a lovely week, friends.");
    game.answerKept("Eve");
    expect(posts(game)).toEqual(["That was a lovely week, friends."]);
  });

  test("is kept also when a part of it reads as the wish for a report", () => {
    const game = day();
    game.privately("Eve", "What is going on? Somebody has eaten my plums.");
    game.answerKept("Eve");
    expect(posts(game)[0]).toContain("plums");
  });
});

describe("`post it`", () => {
  test("sends the words of the mail that it answers, and no later ones", () => {
    const game = day();
    game.privately("Cat", "Good morning to the village.");
    game.privately("Cat", "Being the Seer is a burden.");
    game.answerKept("Cat", "post it", -2);
    expect(posts(game)).toEqual(["Good morning to the village."]);
  });

  test.each([
    ["in reply to another mail", (game) => game.privately("Cat", "post it")],
    ["as a bare yes", (game) => game.answerKept("Cat", "yes")],
  ])("only shows the words again %s", (_, reply) => {
    const game = day();
    game.privately("Cat", "Being the Seer is a burden.");
    expect(reply(game)).toMatch(/Nothing was sent/);
    expect(posts(game)).toEqual([]);
    game.answerKept("Cat");
    expect(posts(game)).toEqual(["Being the Seer is a burden."]);
  });

  test("says so if nothing is kept", () => expect(day().privately("Eve", "post it")).toMatch(/No words of yours/));
});

describe("a reply to a closed thread", () => {
  function late(name: string, list: string, text: string, options = {}) {
    const game = day(options).endPhase().endPhase();
    expect(game.send(name, { channel: list, person: game.id(name), round: 1 }, text)).toMatch(/which is closed/);
    return game;
  }

  test("goes into the open one, where its action is only offered", () => {
    const game = late("Eve", "table", "She is too quiet. *nominate Ann*");
    game.answerKept("Eve");
    expect([posts(game).length, game.game.play.nominations, game.offered("Eve")]).toEqual([1, [], "nominate Ann"]);
  });

  test("is checked as a post when it is sent on", () => {
    const game = late("Cat", "table", "see Ann");
    expect(game.answerKept("Cat")).toMatch(/held back/);
    expect(posts(game)).toEqual([]);
    game.answerKept("Cat");
    expect(posts(game)).toEqual(["see Ann"]);
  });

  test("of the den goes to the den when it opens, and never to the table", () => {
    const game = late("Ann", "den", "Aniseed for the pack.");
    expect(game.answerKept("Ann", "post it to the table")).toMatch(/Nothing was sent/);
    expect(game.answerKept("Ann")).toMatch(/cannot post to the den now/);
    game.endPhase().answerKept("Ann");
    expect([posts(game, "Bob"), all(game, "Hal").includes("Aniseed")]).toEqual([["Aniseed for the pack."], false]);
  });

  test("of the den never goes to a GM who plays", () => {
    const game = late("Ann", "den", "Aniseed for the pack.", { gm: "Hal" });
    expect(game.answerKept("Ann", "send it to the GM")).toMatch(/cannot be sent to the GM/);
    expect(all(game, "Hal")).not.toContain("Aniseed");
  });
});

test("words that were left out of a post can be sent after it", () => {
  const game = day();
  game.table("Eve", "First.");
  const { mail } = game.turns.at(-1).input;
  game.apply({ type: "mail", now: game.now, mail: { ...mail, leftOut: ["Typed inside the quote."] } });
  game.answerKept("Eve");
  expect(posts(game)).toEqual(["First.", "First.", "Typed inside the quote."]);
});

describe("a reply to a watching GM's word", () => {
  function reply(text: string) {
    const game = night().play("GM: tell Cat: Are you still with us?");
    const refusal = game.send("Cat", { channel: "answer", person: game.id("Cat"), to: 0 }, text);
    return { game, refusal, heard: game.news("GM", "bulletin").at(-1).quote?.text };
  }

  test.each([
    ["Still here, only picking damsons.", "Still here, only picking damsons."],
    ["gm: yes", "yes"],
    ["Bob", "Bob"],
    ["say, when is dawn?", "say, when is dawn?"],
  ])("%j reaches the GM as %j", (text, heard) => expect(reply(text)).toMatchObject({ refusal: "", heard }));

  test("carries out a bare command at its end", () => {
    const { game, heard } = reply("Sorry, I was away.\nsee Ann");
    expect([heard, game.endPhase().learned("Cat")]).toEqual(["Sorry, I was away.", "Ann is a Werewolf"]);
  });
});

describe("what must not reach a list", () => {
  test.each([
    ["GM", "table", "Bob has to leave us.\nreplace Bob with Zed <zed@example.com>"],
    ["GM", "den", "Please replace Bobb by Zed <zed@example.com>\nThanks"],
    ["GM", "table", "Morning.\nsubstitutes: Zed <zed@example.com>"],
    ["Eve", "table", "My sister would like a go.\ninvite Zed <zed@example.com>"],
  ])("%s's command with an address is held back from the %s: %j", (name, list, text) => {
    expect((list === "den" ? night() : day()).write(name, list, text)).toMatch(/held back/);
  });

  test.each([
    ["Bob", "Bob (he/him)\nI saw nothing.\nHonestly.\nTruly.\nGood day.", true],
    ["Bob", "bob here, and I saw nothing at all.", true],
    ["Bob", "That is Bob's honest view of the matter.", true],
    ["Bob", "Trust Bobby on this.", true],
    ["Bob", "The float is bobbing.", false],
    ["Will", "Will here, and I saw nothing.", true],
    ["Will", "Trust old Will on this.", true],
    ["Will", "Will you all calm down? I will explain.", false],
  ])("under aliases, whether %s's %j is held back is %j", (name, text, isHeld) => {
    const deal = "Ann=seer Bob=werewolf Will=robber A=villager B=villager C=villager";
    const game = new Scenario("one-night", deal, { settings: { aliases: true } }).endPhase();
    expect(/real name/.test(game.table(name, text))).toBe(isHeld);
  });
});

test("a post that is held back for several causes is refused with each, since one `post it` overrules them all", () => {
  const game = day({ settings: { aliases: true } });
  const [one, other] = ["Ann", "Bob"].map((name) => game.game.people[game.id(name)].name);

  const refusal = game.table("Eve", `protect ${one}\nsee ${other}\nEve here, and I saw nothing.`);

  expect(refusal).toMatch(new RegExp(`“protect ${one}”.*held back.*your real name.*“see ${other}” reads as a night`));
  expect(JSON.stringify(game.mails("Eve").at(-1).content)).toContain("Post it as it was");
});

test("a real name in kept words reaches neither a GM who plays nor, on the next `post it`, the table", () => {
  const game = day({ gm: "Hal", settings: { aliases: true } });
  game.privately("Eve", "Eve here, the quinces have to be picked.");

  expect(game.answerKept("Eve", "send it to the GM")).toMatch(/real name, and the GM plays too/);
  expect(game.answerKept("Eve")).toMatch(/held back/);

  expect(all(game, "Hal")).not.toContain("quinces");
});
