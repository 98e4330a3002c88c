import { describe, expect, test } from "vitest";
import { EIGHT } from "../support/mail-game.ts";
import { Scenario } from "../support/scenario.ts";

const ONE_NIGHT = "Ann=seer Bob=werewolf Cat=robber Dan=thing Eve=villager A=werewolf B=villager C=villager";

const night = () => new Scenario("one-night", ONE_NIGHT);
const day = (settings = {}) => new Scenario("classic", EIGHT, { settings }).endPhase();
const poll = () => day({ lynch: "plurality" }).play("Cat Dan: *vote Ann*");
const trial = () => day().play("Cat: *nominate Ann*; Dan: *second Ann*");

/** What counted in the posts since the game was set up, how many posts there were, and what the writer was offered. */
function outcome(game: Scenario, name: string, write: () => string) {
  const before = game.news("Eve", "post").length;
  const refusal = write();
  const posts = game.news("Eve", "post").slice(before);
  return { counted: posts.flatMap((post) => post.counted), posts: posts.length, offer: game.offered(name), refusal };
}

const atTable = (game: Scenario, name: string, text: string) => outcome(game, name, () => game.table(name, text));

describe("a bold vote that is not plainly meant is answered, and does not count", () => {
  test.each([
    ["*vote Bob* and we lose", null],
    ["*vote Bob*, and you will regret it", null],
    ["*vote Bob*\n\nOops, I meant Cat", null],
    ["*vote the quiet one*", null],
    ["It would be daft to *vote Bob*", null],
    ["*vote Bob* or *vote Cat*", null],
    ["*I vote with my heart*", null],
    ["*I abstain*", null],
    ["*vote Bob*... no, I take that back, it is too early", null],
    ["Oh sure, *vote Bob*, who needs evidence", null],
    ['"*Vote Bob*, he is quiet" is no argument', null],
    ["I might *vote Bob* tomorrow", null],
    ["A wolf would *vote Bob* here", null],
    ["I *vote Bob* writes the summary", "vote Bob"],
    ["*Re: voting Bob*", "vote Bob"],
    ['Cat\'s whole post:\n"*Vote: Bob* for smiling"\nIs that a case?', null],
    ["Cat's *##Vote Bob* came a minute after mine", "vote Bob"],
    ["Nobody drops a bare *VOTE: Bob* and leaves", "vote Bob"],
    ["Had I been awake I would have gone *vote: Bob*", "vote Bob"],
    ["Imagine we *lynch Bob*.", "vote Bob"],
    ["*Plan B: lynch Bob*", "vote Bob"],
    ["Her record:\n#4 *Vote: Cat*\n#9 *Vote: Bob*", "vote Bob"],
    ["The choices\n*lynch Eve*\n*lynch Cat*\n*lynch Bob*", "vote Bob"],
    ["*vote Bob* any takers?", "vote Bob"],
    ["*Vote Bob for now*, may move before dusk.", "vote Bob"],
    ["*++Bob*", "vote Bob"],
    ["*vote Bob*\nEdit: I meant Cat", null],
    ["*vote Bob*\nSorry, wrong name", null],
    ["*vote Bob* haha just kidding", null],
    ["*Voting Bob* makes no sense", null],
    ["*Lynch Bob* and the wolves win", null],
    ["1. *vote Cat*\n2. *vote Bob*\nThoughts?", "vote Bob"],
    ["*Unlynch Ann*", "unvote"],
    ["One more joke, Bob, and I *vote Bob*", "vote Bob"],
    ["*Vote Bob* (not really)", null],
    ["Eve (#3): *vote Bob*", null],
    ["*Votes Bob*", "vote Bob"],
    ["*Unvoted*", "unvote"],
    ["*Switching to Bob*", "vote Bob"],
    ["I'll take my vote off Ann and put it on Bob", "vote Bob"],
    ["Unvoting Ann, voting Bob", "vote Bob"],
  ])("%j offers %j", (text, offer) => {
    expect(atTable(poll(), "Dan", text)).toEqual({
      counted: [],
      posts: 1,
      offer,
      refusal: expect.stringMatching(/count/),
    });
  });

  test.each([
    ["*I vote Ann* not guilty", "spare Ann"],
    ["*Vote Ann*: no", "spare Ann"],
    ["*No*, hang her", null],
    ["I vote against her", null],
    ["*Guilty*\nSorry, I meant not guilty", null],
    ["Spare her and we lose", null],
    ["You said I was lurking. *Guilty*. I was at work.", "vote Ann"],
  ])("in a trial %j offers %j", (text, offer) => {
    expect(atTable(trial(), "Eve", text)).toMatchObject({ counted: [], offer });
  });

  test.each(["*vote Bob*. Sorry, Cat", "I *vote Bob* and we will see", "*vote Bob*, no doubt about it"])(
    "but %j counts",
    (text) => expect(atTable(poll(), "Dan", text).counted).toEqual(["Dan votes to lynch Bob."]),
  );
});

describe("a step of a trial that is not taken yet", () => {
  test.each([
    ["*Defense* to follow", []],
    ["*Defense*: I will write it tonight", []],
    ["*Defense*: I am the Seer.", ["Ann makes the defense."]],
  ])("%j counts as %j", (text, counted) => expect(atTable(trial(), "Ann", text).counted).toEqual(counted));

  test("a heading seconds nothing", () => {
    const game = day().play("Cat: *nominate Ann*");
    expect(atTable(game, "Dan", "*First*\nBob is quiet.\n*Second*\nCat is loud.").counted).toEqual([]);
  });

  test("a verdict that is taken back is answered", () => {
    expect(trial().table("Eve", "*Guilty*\nNo wait, not guilty")).toMatch(/did not count/);
  });
});

describe("second thoughts below a night choice", () => {
  test.each([
    ["Rob Bob... nah, Dan.", "rob Dan"],
    ["rob Bob\nActually I could do with more time", "rob Bob"],
    ["Never mind, leave it", null],
    ["Take my hands off Bob", null],
  ])("%j chooses nobody, and offers %j", (text, offer) => {
    const game = night();
    game.privately("Cat", text);
    expect([game.game.play.choices, game.offered("Cat")]).toEqual([night().game.play.choices, offer]);
  });

  test("an excuse is none", () => {
    const game = night();
    game.privately("Cat", "rob Bob\nSorry for being late");
    expect(game.news("Cat", "answer").at(-1)).toMatchObject({
      done: [expect.stringContaining("rob Bob")],
      refused: [],
    });
  });

  test("the pack is offered the victim who is named instead", () => {
    const game = day().endPhase();
    game.write("Ann", "den", "*kill Cat*\nLet's do Dan instead.");
    expect(game.offered("Ann")).toBe("kill Dan");
  });
});

describe("the words after a yes or no", () => {
  const answer = (text: string) => {
    const game = poll();
    game.table("Eve", "I'm voting Bob");
    return outcome(game, "Eve", () => game.answerOffer("Eve", text));
  };

  test.each([
    "Oops, yes",
    "You bet",
    "Yes, Bob",
    "Yes I meant Bob",
    "Sure, why not",
    "Ok, thanks for catching that",
    "Yes, I didn't know about the bold",
  ])("%j takes the offer", (text) => expect(answer(text).counted).toEqual(["Eve votes to lynch Bob."]));

  test.each([
    ["Ok, I'll think about it", "vote Bob"],
    ["Right, that wasn't a vote", "vote Bob"],
    ["No I meant Cat", "vote Cat"],
    ["Yes, Cat", "vote Cat"],
    ["Yes, but make it Cat", "vote Cat"],
    ["Yes, I know. I didn't mean it as a vote.", "vote Bob"],
    ["Yes I said that but I was joking", "vote Bob"],
    ["No I was just talking", null],
  ])("%j does nothing, and offers %j", (text, offer) => expect(answer(text)).toMatchObject({ counted: [], offer }));

  test.each([
    ["Sounds fun, but I'm swamped", "invited"],
    ["Sounds great! Unfortunately I'm travelling.", "invited"],
    ["I can't say no", "invited"],
    ["Yes, but I'm new to this", "joined"],
    ["Happy to join as always", "joined"],
    ["I'll join as a spectator", "invited"],
    ["Sounds great, have fun without me", "declined"],
  ])("%j leaves an invitee %s", (text, standing) => {
    const game = night();
    game.turns = game.turns.slice(0, 1);
    game.privately("Ann", text);
    expect(game.game.people[game.id("Ann")].standing).toBe(standing);
  });

  test.each(["No thanks", "makes no sense", "I got the wrong role"])("%j to a role mail is kept", (text) => {
    expect(night().privately("Eve", text)).toMatch(/They are kept/);
  });
});

test.each([
  "remove Bob\nsorry, not Bob, Cat",
  "for Eve: vote Bob\nOops, wrong player",
  "for Eve: vote Bob\nthat should be Cat",
  "for Eve: vote Bob\nsorry, I meant for Fay",
  "for Eve: vote Bob\nSorry, that was for Fay",
  "remove Bob\nActually give him one more day",
])("the GM's %j does nothing at once", (text) => {
  const game = poll();
  expect(outcome(game, "GM", () => game.privately("GM", text))).toMatchObject({ counted: [] });
  expect([game.dead, game.offered("GM")]).toEqual(["", expect.not.stringContaining("Fay")]);
});

describe("words go only where their writer says", () => {
  test.each(["post it to the GM", "post it to the den", "send it to the wolves"])("%j is not the table", (text) => {
    const game = poll();
    game.privately("Ann", "The quinces have to be picked.");
    expect(outcome(game, "Ann", () => game.answerKept("Ann", text)).posts).toBe(0);
    expect(JSON.stringify(game.news("GM")).includes("quinces")).toBe(text.endsWith("GM"));
  });

  test.each(["And tell Cat Bob is a wolf", "let Cat know Bob is a wolf"])("%j refuses a `say`", (line) => {
    expect(poll().privately("GM", `say Good morning\n${line}`)).toMatch(/word for one player/);
  });

  test.each(["replace Bob with Zed\n<zed@example.com>", "Bob is silent, so replace Bob with Zed <zed@example.com>"])(
    "%j is held back",
    (text) => expect(atTable(poll(), "GM", text).posts).toBe(0),
  );

  test.each([
    ["Morning all\nvote Bob", 0],
    ["vote Bob. Sent from my Nokia", 0],
    ["Tap Bob", 0],
    ["Sorry for the delay. Rob Bob.", 0],
    ["My night choice is Bob", 0],
    ["Secret vote: Bob", 0],
    ["Poke Bob", 1],
    ["Check me tonight", 1],
    ["Going to read up on Bob tonight", 1],
  ])("in One Night %j makes %i posts", (text, posts) => {
    expect(atTable(night().endPhase(), "Eve", text).posts).toBe(posts);
  });

  test("a question that begins “Say,” goes to nobody", () => {
    const game = poll();
    game.privately("GM", "Say, how do quinces ripen?");
    expect(JSON.stringify(game.news("Ann"))).not.toContain("quinces");
  });

  test("to undo a choice is not to make it", () => {
    const game = night();
    game.privately("Cat", "unrob Bob");
    expect(game.offered("Cat")).toBeNull();
  });

  test("a vote that the bold of an unvote stops short of is offered", () => {
    expect(atTable(poll(), "Dan", "*unvote* and vote Bob")).toMatchObject({ offer: "vote Bob" });
  });

  test("to lay off a player is not to kill them", () => {
    const game = day().endPhase();
    game.write("Ann", "den", "I'll back off Cat");
    expect(game.offered("Ann")).toBeNull();
  });
});
