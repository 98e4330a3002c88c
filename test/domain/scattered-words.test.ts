import { describe, expect, test } from "vitest";
import { Scenario } from "../support/scenario.ts";

const CLASSIC = "Ann=seer Bob=werewolf Cat=werewolf Dan=bodyguard Eve=villager Rob=villager Will=villager";
const day = () => new Scenario("classic", CLASSIC).endPhase();

describe("a GM's command whose words stand apart", () => {
  test.each([
    ["Forgot Zed! Please add him: zed@example.com", "invite Zed <zed@example.com>"],
    ["Could you invite Zed Low too? z.low@example.com", "invite Zed Low <z.low@example.com>"],
    ["add player Zed <zed@example.com>", "invite Zed <zed@example.com>"],
    ["Add Zed <zed@example.com>, not as a player, only watching", "spectator Zed <zed@example.com>"],
    ["Zed has had enough of watching. Add Zed <zed@example.com>", "invite Zed <zed@example.com>"],
    ["Zed (zed@example.com) is taking over from Will", "replace Will with Zed <zed@example.com>"],
    ["Bob is out, Zed <zed@example.com> is in", "replace Bob with Zed <zed@example.com>"],
    ["I want to prolong things, 2 hours should do it", "extend 2 hours"],
    ["Do not add Zed yet, his address is zed@example.com", null],
    ["Add Zed if he answers. zed@example.com", null],
    ["Zed (zed@example.com) could replace Bob or Cat", null],
    ["My other address is zed@example.com", null],
  ])("%j offers %j, and changes nothing", (text, offer) => {
    const game = day();
    const before = game.game.people.length;
    game.privately("GM", text);
    expect([game.offered("GM"), game.game.people.length]).toEqual([offer, before]);
  });
});

describe("a short mail that speaks of a report", () => {
  test.each([
    ["can i get a recap", "recap"],
    ["what commands can I use", "help"],
    ["what standing orders do I have", "orders"],
  ])("%j gets it, and its words are kept", (text, report) => {
    const game = day();
    expect(game.privately("Ann", text)).toMatch(/They are kept/);
    expect(JSON.stringify(game.turns.at(-1).notices)).toContain(report);
  });

  test.each(["I have read my role", "I do not need help"])("%j asks for none", (text) => {
    const game = day();
    game.privately("Ann", text);
    expect(game.turns.at(-1).notices.map(({ news }) => news.type)).toEqual(["answer"]);
  });
});

describe("a standing order in plain words", () => {
  test.each([
    ["Standing order: if Bob is accused, vote yes", null],
    ["I'm out all evening, so if Bob's on trial, not guilty", "if Bob is accused, spare Bob"],
    ["Should anyone put Bob forward, I'll second it", null],
    ["spare Bob if he's accused, I checked him", "if Bob is accused, spare Bob"],
    ["If Bob gets nominated put me down as seconding", "if Bob is nominated, second Bob"],
    ["If they put Bob on trial, my vote is guilty", "if Bob is accused, vote Bob"],
  ])("%j is kept, after a yes to %j", (text, offer) => {
    const game = day();
    game.privately("Ann", text);
    expect(game.offered("Ann")).toBe(offer);
    if (offer) game.answerOffer("Ann");
    expect(game.game.play.orders).toMatchObject([{ seat: 0, when: { who: 1 } }]);
  });
});
