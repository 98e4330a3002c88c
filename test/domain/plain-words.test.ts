import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { NAMES, Scenario } from "../support/scenario.ts";

const ONE_NIGHT =
  "Ann=seer Bob=werewolf Cat=robber Dan=troublemaker Eve=drunk Will=doppelganger Gus=villager A=werewolf B=villager C=villager";
const CLASSIC = "Ann=seer Bob=werewolf Cat=werewolf Dan=bodyguard Eve=witch Will=villager Gus=villager";

const night = () => new Scenario("one-night", ONE_NIGHT);
const day = () => night().endPhase();
const classicDay = () => new Scenario("classic", CLASSIC).endPhase();
const night2 = () => classicDay().endPhase();
const trial = () => classicDay().play("Dan: *nominate Bob*; Eve: *second Bob*");
const invited = () => Object.assign(night(), { turns: night().turns.slice(0, 1) });

/** All that a move can change. Having written at all is not among it. */
const standing = ({ game }: Scenario) =>
  JSON.stringify([
    { ...game.play, ready: 0, saidWord: 0 },
    game.phase,
    game.seats,
    game.people.map(({ name, standing, digest }) => [name, standing, digest]),
  ]);

describe("what is likely and harmless", () => {
  test.each([
    [night, "Ann", "Bob", "see Bob"],
    [night, "Ann", "Hi!\n\nI'd like to have a peek at Will's card\n\nThanks,\nAnn", "see Will"],
    [night, "Ann", "the a and c cards please", "see A C"],
    [night, "Ann", "Gus is the one I want to see", "see Gus"],
    [night, "Ann", "show me dans card", "see Dan"],
    [night, "Cat", "trading with Dan", "rob Dan"],
    [night, "Cat", "swap my card with Dan", "rob Dan"],
    [day, "Ann", "Everyone says vote Bob, but I am voting Dan", "vote Dan"],
    [day, "Ann", "Mark me as voting Gus", "vote Gus"],
    [day, "Ann", "Dan. He has lied all day.", "vote Dan"],
    [invited, "Ann", "I'd love to but I can't, sorry!", "decline"],
    [night, "Cat", "I shan't rob anybody", "pass"],
    [night, "Dan", "swap Ann\nswap Gus", "swap Ann Gus"],
    [night, "Eve", "gonna grab C", "take C"],
    [day, "Ann", "Dan gets my vote, because he lied about Eve", "vote Dan"],
    [day, "Ann", "moving my vote from Dan to Eve", "vote Eve"],
    [day, "Ann", "vote Bob\noops, I mean Gus", "vote Gus"],
    [day, "Ann", "vote Bob\nGus instead", "vote Gus"],
    [night, "Ann", "see Bob\nactually A and B", "see A B"],
    [night, "Eve", "take A. Sorry, B", "take B"],
    [night2, "Dan", "I'll keep Will safe", "protect Will"],
    [night2, "Eve", "saving myself", "heal Eve"],
    [invited, "Ann", "Happy to! Call me Nan", "join as Nan"],
    [invited, "Ann", "Sorry, not this time", "decline"],
  ])("%#: %o, %s's %j is carried out as %j", (open, name, text, command) => {
    const [plain, exact] = [open(), open()];
    expect(plain.privately(name, text)).toBe("");
    exact.privately(name, command);
    expect(standing(plain)).toBe(standing(exact));
    expect(JSON.stringify(plain.turns.at(-1).notices)).toContain("read-as");
  });

  test("a receipt shows what it passed over", () => {
    const game = day().play("Ann: vote Bob\nvote Cat\nThe kettle is on");
    expect(game.news("Ann", "answer").at(-1).done.join("\n")).toMatch(
      /vote for Cat.*\n.*corrects it: “vote Bob”.*\n.*no command: “The kettle is on”/,
    );
  });
});

describe("what is likely and public, final or misspelt", () => {
  test.each([
    [night, "Will", "private", "copy Bob\nno wait, Dan", "copy Dan"],
    [invited, "Ann", "private", "call me nan", "join as Nan"],
    [night, "Ann", "private", "see Bbo", "see Bob"],
    [night, "Eve", "private", "take A, actually B", "take B"],
    [day, "Ann", "private", "vote Bob, sorry, Gus", "vote Gus"],
    [day, "Ann", "private", "I reckon it's Bob", "vote Bob"],
    [day, "Ann", "table", "He lied.\nMy vote goes to Bob", "vote Bob"],
    [classicDay, "Ann", "table", "Gus is too quiet. I am nominating him", "nominate Gus"],
    [classicDay, "Ann", "private", "I am voting for Gus", "vote Gus"],
    [trial, "Ann", "table", "string him up", "vote Bob"],
    [trial, "Ann", "table", "What of Cat?\n*not guilty*", "spare Bob"],
    [trial, "Bob", "table", "In my defence: I bake", "defense"],
    [night2, "Bob", "den", "*vote Ann*", "kill Ann"],
    [classicDay, "GM", "private", "give them another day", "extend 24 hours"],
    [
      classicDay,
      "GM",
      "private",
      "Zed Low <zed@example.com> takes over for Gus",
      "replace Gus with Zed Low <zed@example.com>",
    ],
    [classicDay, "GM", "private", "remove Gus\nsorry, I meant Dan", "remove Dan"],
    [classicDay, "GM", "table", "You get more time.\nextend 12h", "extend 12 hours"],
  ])("%#: %o, %s's %s %j is only offered, as %j, and a yes carries it out", (open, name, channel, text, command) => {
    const game = open();
    const before = standing(game);
    game.write(name, channel, text);
    expect([game.offered(name), standing(game)]).toEqual([command, before]);
    expect(game.answerOffer(name, "Yes please!\n\nThanks")).toBe("");
    expect(standing(game)).not.toBe(before);
  });

  test.each([
    ["a no", (game) => game.answerOffer("Ann", "no thanks")],
    ["its phase", (game) => game.endPhase().endPhase()],
    ["being taken up", (game) => game.answerOffer("Ann") || game.play("Ann: *unvote*")],
  ])("an offer lapses with %s", (_, lapse) => {
    const game = trial();
    game.table("Ann", "hang him");
    lapse(game);
    const before = standing(game);
    expect(game.answerOffer("Ann")).toMatch(/lapsed/);
    expect(standing(game)).toBe(before);
  });

  test("a yes to an older offer, or to another mail, does nothing but ask again", () => {
    const game = trial();
    game.table("Ann", "spare him");
    game.table("Ann", "hang him");
    const before = standing(game);
    game.send("Ann", { channel: "offer", person: game.id("Ann"), number: 1 }, "yes");
    expect(game.offered("Ann")).toBe("vote Bob");
    game.privately("Ann", "yes");
    expect([game.offered("Ann"), standing(game)]).toEqual(["vote Bob", before]);
  });

  test("what could not be done is not offered, and its writer hears why", () => {
    const game = trial();
    expect(game.table("Ann", "I am voting for Gus")).toMatch(/one trial at a time/);
    expect(game.offered("Ann")).toBeNull();
  });

  test("a command that is not the writer's is refused, and not read as another", () => {
    const game = night();
    expect(game.privately("Ann", "rob Bob")).toMatch(/Your choice tonight is “see”/);
    expect(game.game.play.choices[0]).toBeNull();
  });
});

test.each([
  [classicDay, "GM", "private", "remove Gus\nno, don't"],
  [classicDay, "GM", "private", "remove Gus\nextend 12h\nscratch all that"],
  [classicDay, "GM", "private", "I will remove Gus.\nBut only if he stays silent."],
  [classicDay, "GM", "private", "say Hi\nFor the record: Gus is away.\nI will remove Gus."],
  [classicDay, "Ann", "private", "Dan said:\nvote Bob"],
  [classicDay, "Ann", "private", "gm: can I do this\nvote Bob"],
  [night, "Will", "private", "For example\ncopy Bob"],
  [night, "Ann", "private", "I see, thanks Dan"],
  [night, "Ann", "private", "I see Dan is in too"],
  [night, "Ann", "private", "Cheers,\nDan"],
  [day, "Ann", "private", "I got a vote from Dan"],
  [day, "Ann", "private", "I'll vote Cat. If he lies."],

  [trial, "Bob", "table", "I need time for my *defense*."],
  [trial, "Bob", "private", "defense\nI am a villager.\nI will vote Dan.\nHe lies."],
  [trial, "Ann", "table", "I refuse to give in and *vote Bob*"],
  [trial, "Ann", "table", "I will never, ever, *vote Bob*"],
  [trial, "Ann", "table", "*Vote Bob*, said Dan."],
  [trial, "Ann", "table", "Current votes:\nDan - *vote Bob*"],
  [trial, "Ann", "table", "If you agree,\n*vote Bob*"],
  [trial, "Ann", "table", "*vote Bob*, really?"],
  [trial, "Ann", "table", "To hang him, *vote Bob*"],
  [trial, "Ann", "table", "Dan, please *vote Bob*"],
])("%#: %o, %s's %s %j does nothing", (open, name, channel, text) => {
  const game = open();
  const before = standing(game);
  game.write(name, channel, text);
  expect(standing(game)).toBe(before);
});

test.each([
  [night, "Ann", "see A B\nno, C"],
  [day, "Ann", "vote Bob\nGus instead?"],
  [day, "Ann", "vote Bob\nactually Gus?"],
  [day, "Ann", "vote Bob\nactually never mind"],
  [night2, "GM", "for Ann: see Bob\nno wait"],
])("%#: %o, what %s takes back in %j is neither carried out nor offered", (open, name, text) => {
  const game = open();
  const before = standing(game);
  expect(game.privately(name, text)).toMatch(/take that back/);
  expect([game.offered(name), standing(game)]).toEqual([null, before]);
});

test.each(["Dan is odd", "Sorry about that, Dan", "Dan, no!"])("a vote stands above %j", (talk) => {
  expect(day().play(`Ann: vote Cat\n${talk}`).record.moves[0].vote).toBe("Cat");
});

test.each([
  "Check Bob. Thanks!",
  "Let me look at Bob",
  "I'll check Bbo",
  "Seer here, checking Bob",
  "@GM I am the Seer",
  "kill Gus, he's the Seer",
  "Protect Gus. He is the Seer, I think",
])("%j stays off the table", (text) => {
  expect(classicDay().table("Ann", text)).toMatch(/held back/);
});

test.each(["See Gus, I told you", "Look at Gus, he's so quiet", "Save Gus, he is innocent!"])("%j is talk", (text) => {
  const game = classicDay();
  expect([game.table("Ann", text), game.news("Will", "post").length]).toEqual(["", 1]);
});

describe("a message keeps its words", () => {
  const said = (game: Scenario, name: string) => game.news(name, "bulletin").flatMap(({ quote }) => quote?.text ?? []);

  test.each([
    "Last call.\nI will remove Gus.",
    "A proposal:\nremove Gus",
    "Well.\nremove Gus\nis what some want",
    "If he is silent\nremove Gus",
  ])("say %j", (words) => {
    const game = classicDay().play(`GM: say ${words}`);
    expect([game.dead, said(game, "Eve")]).toEqual(["", [words]]);
    expect(game.news("GM", "answer").at(-1).done.join()).toMatch(/not carried out: “.*remove Gus/);
  });

  test("but for bare commands at its end, and a word to someone else", () => {
    const game = classicDay().play("GM: say Goodbye.\ntell Gus: Sorry.\nTruly.\nremove Gus\n\nThanks,\nMax");
    expect([game.dead, said(game, "Eve"), said(game, "Gus")]).toEqual([
      "Gus",
      ["Goodbye."],
      ["Goodbye.", "Sorry.\nTruly."],
    ]);
  });

  test("a night choice amid it refuses the mail whole", () => {
    const game = classicDay();
    expect(game.privately("Ann", "gm: Hello\nI'll check Bob\nIs that fine?")).toMatch(/never passed on/);
    expect(said(game, "GM")).toEqual([]);
  });

  test("a `say` in the GM's answer is only offered", () => {
    const game = classicDay().play("Ann: gm: When?");
    game.send("GM", { channel: "answer", person: 0, to: game.id("Ann") }, "say Monday");
    expect([game.offered("GM"), said(game, "Eve")]).toEqual(["say Monday", []]);
  });
});

test("any word acknowledges a role, and only a role with a choice is asked for more", () => {
  const game = night();
  expect([game.privately("Gus", "Ugh, typical."), game.privately("Ann", "Ugh, typical.")]).toEqual([
    "",
    expect.stringMatching(/has one to make/),
  ]);
  expect([0, 6].map((seat) => game.game.play.ready[seat])).toEqual([true, true]);
});

test("the den is reminded only while it has no victim", () => {
  const reminders = (script) =>
    night2()
      .play(script)
      .waitHours(20)
      .news("Bob", "bulletin")
      .filter(({ title }) => /no victim/.test(title));
  expect([reminders("").length, reminders("Cat: kill Ann").length]).toEqual([1, 0]);
});

const RUNS = { seed: 2027, numRuns: 80 };
const sentenceOf = (...lists: string[]) =>
  fc.tuple(...lists.map((list) => fc.constantFrom(...list.split("|")))).map((parts) => parts.join(" ").trim());
const places = fc.constantFrom(
  [night, "Ann", "private"],
  [night, "Will", "private"],
  [day, "Ann", "private"],
  [day, "Ann", "table"],
  [trial, "Ann", "table"],
  [trial, "Bob", "table"],
  [trial, "Ann", "private"],
  [night2, "Bob", "den"],
  [night2, "Eve", "private"],
  [classicDay, "GM", "private"],
);

test("talk that names no move never changes the game", () => {
  const sentence = sentenceOf(
    "|Hmm,|I think|Honestly,|Thanks",
    "Bob|Will|Gus|the baker|she",
    "is quiet|lied|bakes *well*|was here|will talk|has a dog",
    "|today|again.|, sadly|?",
  );
  fc.assert(
    fc.property(places, fc.array(sentence, { minLength: 1, maxLength: 3 }), ([open, name, channel], sentences) => {
      const game = open();
      const before = standing(game);
      game.write(name, channel, sentences.join("\n"));
      expect(standing(game)).toBe(before);
    }),
    RUNS,
  );
});

test("a move that is asked about, denied, put off or reported never changes the game", () => {
  const move = sentenceOf("see|check|copy|vote|spare|kill|poison|remove", "Bob|Gus|Dan");
  const frame = fc.constantFrom(
    "Should I %?",
    "I will not %",
    "Dan said %",
    "I might %",
    "If he lies I will %",
    "I will % tomorrow",
    "You can type %",
    "He wants to %",
  );
  fc.assert(
    fc.property(places, frame, move, fc.boolean(), ([open, name, channel], around, typed, bold) => {
      const game = open();
      const before = standing(game);
      game.write(name, channel, around.replace("%", bold ? `*${typed}*` : typed));
      expect(standing(game)).toBe(before);
    }),
    RUNS,
  );
});

test("the same words get the same treatment at the table from every role", () => {
  const text = sentenceOf("|I will|lets", "check|guard|eat|heal|vote for|nominate|pick|", "Gus|Gsu", "|tonight");
  fc.assert(
    fc.property(text, (typed) => {
      const treatments = NAMES.slice(0, 5).map((name) => {
        const game = classicDay();
        return [game.table(name, typed), game.news("Will", "post").map(({ uncounted }) => uncounted)];
      });
      expect(new Set(treatments.map((each) => JSON.stringify(each))).size).toBe(1);
    }),
    { ...RUNS, numRuns: 20 },
  );
});

test("any jumble of words gets an answer that can be worded", () => {
  const pieces =
    "see|vote|copy|not|if|my|a|B|Bob|Will|*|,|.|?|:|\n|say|gm:|tell|no wait|up|from|to|instead of|12h|z@x.org|call me|deadline|Friday|yes|'s|+1|@|👍".split(
      "|",
    );
  const jumble = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 9 }).map((words) => words.join(" "));
  fc.assert(
    fc.property(places, fc.array(jumble, { minLength: 8, maxLength: 8 }), ([open, name, channel], texts) => {
      const game = open();
      for (const text of texts) {
        expect(game.write(name, channel, text)).not.toMatch(/undefined|\[object/);
        expect(game.turns.at(-1).notices).not.toEqual([]);
      }
    }),
    RUNS,
  );
});

test("a GM's deadline that fails is refused with its cause, and a bold vote is not told that it lacks bold", () => {
  const game = new Scenario("classic", 8).endPhase();

  expect(game.privately("GM", "deadline 40d")).toMatch(/30 days/);
  expect(game.table("Bob", "*vote Ann* tonight")).not.toMatch(/only bold/i);
  expect(game.offered("Bob")).toBe("vote Ann");
});
