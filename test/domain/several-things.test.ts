import { describe, expect, test } from "vitest";
import { Scenario } from "../support/scenario.ts";

const CLASSIC = "Ann=werewolf Bob=werewolf Cat=seer Dan=bodyguard Eve=witch Fay=villager Gus=villager Hal=villager";
const ONE_NIGHT = "Ann=seer Bob=werewolf Cat=robber Dan=villager A=werewolf B=villager C=villager";

const day = (settings = {}) => new Scenario("classic", CLASSIC, { settings }).endPhase();
const poll = () => day({ lynch: "plurality" }).play("Dan: *vote Ann*");
const trial = () => day().play("Cat: *nominate Ann*; Dan: *second Ann*");

/** What the table is told has counted by the mail that `write` sends. */
function countedBy(game: Scenario, write: () => void) {
  const before = game.news("Hal", "post").length;
  write();
  return game
    .news("Hal", "post")
    .slice(before)
    .flatMap(({ counted }) => counted);
}

const hasHeard = (game: Scenario, name: string, words: string) => JSON.stringify(game.news(name)).includes(words);

describe("a vote and an unvote in one mail", () => {
  test.each([
    ["*Vote Bob*\n*Unvote Ann*", ["Dan votes to lynch Bob."], null],
    ["*vote Bob, unvote Ann*", ["Dan votes to lynch Bob."], null],
    ["*vote Bob*\n*unvote Bob*", ["Dan votes to lynch Bob.", "Dan withdraws the vote."], null],
    ["*Unvote Ann*, voting Bob instead", ["Dan withdraws the vote."], "vote Bob"],
  ])("%j counts as %j, and offers %j", (text, counted, offer) => {
    const game = poll();
    expect([countedBy(game, () => game.table("Dan", text)), game.offered("Dan")]).toEqual([counted, offer]);
  });

  test("an unvote stands below a vote that is only reported", () => {
    const game = poll();
    expect(countedBy(game, () => game.table("Dan", "Cat said *vote Bob*.\n*Unvote Ann*"))).toEqual([
      "Dan withdraws the vote.",
    ]);
  });

  test("an unvote stands below a vote that is another player's, or only an order", () => {
    const [entered, ordered] = [poll(), poll()];
    expect(countedBy(entered, () => entered.privately("GM", "for Cat: vote Bob\nfor Dan: unvote Ann"))).toEqual([
      "Cat votes to lynch Bob.",
      "Dan withdraws the vote.",
    ]);
    expect(
      countedBy(ordered, () => ordered.privately("Dan", "If anyone votes for Bob, vote Bob.\nunvote Ann")),
    ).toEqual(["Dan withdraws the vote."]);
  });

  test.each(["vote Cat, unvote Bob", "Vote Cat\nTake my vote off Bob"])("the secret %j is for Cat", (text) => {
    const game = new Scenario("one-night", ONE_NIGHT).endPhase().play("Ann: vote Bob");
    game.privately("Ann", text);
    expect(game.game.play.votes[0]).toBe(2);
  });
});

test.each([
  ["I don't trust Bob. *Hang him!*", []],
  ["Bob is the wolf, *lynch him*", []],
  ["Bob is right about Ann. *Hang her*", ["Eve votes to lynch Ann."]],
])("a pronoun is the accused only if nobody else was just named: %j", (text, counted) => {
  const game = trial();
  expect(countedBy(game, () => game.table("Eve", text))).toEqual(counted);
});

test.each([
  ["*Ann is guilty*", "vote Ann"],
  ["*She's innocent*", "spare Ann"],
  ["Bob is guilty", null],
  ["No mercy for Ann", null],
])("the opinion %j offers %j", (text, offer) => {
  const game = trial();
  expect([countedBy(game, () => game.table("Eve", text)), game.offered("Eve")]).toEqual([[], offer]);
});

describe("several things on a GM's line", () => {
  test.each([" and ", "; ", ", then "])("two moves parted by %j go to their own players", (joint) => {
    const game = poll();
    expect(countedBy(game, () => game.privately("GM", `for Cat: vote Ann${joint}for Eve: vote Bob`))).toEqual([
      "Cat votes to lynch Ann.",
      "Eve votes to lynch Bob.",
    ]);
  });

  test.each([
    ["extend 12h and say quinces", "Cat Dan"],
    ["extend 12h and tell Cat: quinces", "Cat"],
    ["say Good morning, tell Cat: quinces", "Cat"],
    ["say That is all, for now: quinces", "Cat Dan"],
    ["say Good morning. Then tell Cat about the quinces", ""],
    ["say Good morning. Please tell Cat: quinces", ""],
    ["say The count, for Bob: 3, for Ann: quinces", "Cat Dan"],
    ["say The quinces\nFor Bob: Ann", ""],
    ["say Good morning\nPrivate to Cat: quinces", ""],
    ["tell Cat: hello\ntell Dan about the quinces", ""],
  ])("the quinces of %j reach %j", (text, readers) => {
    const game = poll();
    game.privately("GM", text);
    expect(["Cat", "Dan"].filter((name) => hasHeard(game, name, "quinces")).join(" ")).toBe(readers);
  });

  test("a wish to undo is answered beside a yes to something else", () => {
    const game = poll();
    game.privately("GM", "freeze the clocks");
    game.answerOffer("GM", "Yes. Undo that vote");
    expect(game.game.people[0].offer.command.directive.type).toBe("take-back");
  });

  test("“Yes, undo that” takes back one change, and offers no more", () => {
    const game = poll();
    game.privately("GM", "undo");
    game.answerOffer("GM", "Yes, undo that");
    expect(game.turns.at(-1).undoes).toBeDefined();
    expect(game.game.people[0].offer ?? null).toBeNull();
  });
});

describe("what stands beside a yes", () => {
  function answered(text: string) {
    const game = poll();
    game.table("Eve", "vote Bob");
    return { game, counted: countedBy(game, () => game.answerOffer("Eve", text)) };
  }

  test("a further request is carried out", () => {
    const { game, counted } = answered("Yes please. Also I'm away until Friday.");
    expect([counted, hasHeard(game, "GM", "away")]).toEqual([["Eve votes to lynch Bob."], true]);
  });

  test("words that are not understood are shown as passed over", () => {
    const { game } = answered("Yes. And are the quinces ripe?");
    expect(hasHeard(game, "Eve", "quinces")).toBe(true);
  });

  test.each(["Yes, but only to watch", "Sure, as a sub", "join as spectator"])("%j takes no seat", (text) => {
    const game = new Scenario("one-night", ONE_NIGHT, { spectators: ["Zed"] });
    game.turns = game.turns.slice(0, 1);
    game.privately("Ann", text);
    game.privately("Zed", "Yes, happy to watch");
    expect(["Ann", "Zed"].map((name) => game.game.people[game.id(name)].standing)).toEqual(["invited", "joined"]);
  });
});

test.each([
  ["Eve", "Withdraw poison on Bob"],
  ["Eve", "Undo poison Bob"],
  ["Eve", "Hold off on poisoning Bob"],
  ["Eve", "I've decided against poisoning Bob"],
  ["Dan", "Drop the protection on Cat"],
  ["Cat", "I already know about Bob"],
])("%s's %j is refused, with no offer", (name, text) => {
  const game = day().endPhase();
  expect([game.privately(name, text) === "", game.offered(name)]).toEqual([false, null]);
});

test.each([
  ["If Cat votes to spare Ann, spare Ann", 0],
  ["If anyone is accused, vote to lynch.\nNot Cat though.", 0],
  ["defense if I am accused: I was asleep", 0],
  ["Nominate Bob\nThis is for tomorrow", 0],
  ["If I am accused, defense: I was asleep.\nIf Bob is accused, vote Bob.", 2],
])("%j posts nothing, and leaves %i standing orders", (text, orders) => {
  const game = day();
  expect([countedBy(game, () => game.privately("Dan", text)), game.game.play.orders.length]).toEqual([[], orders]);
});

test.each([
  ["*Unvote*, I've changed my mind.", "Dan withdraws the vote."],
  ["*No lynch* for me.", "Dan votes for no lynch."],
  ["Since he won't answer I *vote Bob*", "Dan votes to lynch Bob."],
  ["*Vote Bob* because he's so quiet", "Dan votes to lynch Bob."],
  ["*Vote Bob*. Look at Cat instead.", "Dan votes to lynch Bob."],
])("a reason takes nothing from %j", (text, counted) => {
  const game = poll();
  expect(countedBy(game, () => game.table("Dan", text))).toEqual([counted]);
});

test("to want to hear from someone is no night choice", () => {
  expect(poll().table("Dan", "I want to hear from Bob")).toBe("");
});

test("a GM's command above what may be its condition is only offered", () => {
  const game = poll();
  game.privately("GM", "remove Bob\nIf he has not written by the time I wake");
  expect(game.dead).toBe("");
});

test("no command in a list under a question is carried out", () => {
  const game = poll();
  expect(countedBy(game, () => game.privately("Eve", "Which of these works:\nvote Bob\nvote Ann"))).toEqual([]);
});

test("two reports on one line are both sent, and a day can be counted in words", () => {
  const game = poll().endPhase().endPhase();
  const sent = (text: string) => {
    game.privately("Hal", text);
    return game.turns.at(-1).notices.map(({ news }) => news);
  };
  expect(sent("Send me the vote count and a recap")).toHaveLength(2);
  expect(sent("What happened on the first day?")).toEqual(sent("catch up day 1"));
});

test.each(["Thanks, got it", "Thanks for the recap!", "Perfect, thank you so much!"])("%j gets no mail", (text) => {
  const game = poll();
  game.privately("Eve", text);
  expect(game.turns.at(-1).notices).toEqual([]);
});
