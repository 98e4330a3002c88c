import { describe, expect, test } from "vitest";
import { EIGHT } from "../support/mail-game.ts";
import { Scenario } from "../support/scenario.ts";

const ONE_NIGHT = "Ann=seer Bob=werewolf Cat=robber Dan=troublemaker Eve=villager A=werewolf B=villager C=villager";

const night = () => new Scenario("one-night", ONE_NIGHT);
const invited = () => Object.assign(night(), { turns: night().turns.slice(0, 1) });
const day = (settings = {}) => new Scenario("classic", EIGHT, { settings }).endPhase();
const poll = () => day({ lynch: "plurality" }).play("Cat Dan: *vote Ann*");
const trial = () => day().play("Cat: *nominate Ann*; Dan: *second Ann*");

const lastTo = (game: Scenario, name: string) => JSON.stringify(game.news(name).at(-1));
const counted = (game: Scenario) => game.news("Hal", "post").at(-1).counted.join(" ");

describe("who does what to whom", () => {
  test.each([
    ["I take my vote back", "unvote"],
    ["taking my vote off Ann", "unvote"],
    ["Moving my vote from Ann to Bob", "vote Bob"],
    ["I follow Cat's vote", null],
    ["I need to clear my head", null],
    ["I would never vote Bob", null],
    ["Bob got my vote yesterday", null],
    ["I'm voting Ann, as I said", null],
    ["Cancel my vote to lynch Ann", "unvote"],
    ["wait no cancel my vote", "unvote"],
    ["he has lied all day, voting Bob", "vote Bob"],
    ["Cat was odd, voting Bob", null],
    ["Sorry Bob, but I am voting for you", "vote Bob"],
  ])("Dan's %j at the table offers %j", (text, offer) => {
    const game = poll();
    game.table("Dan", text);
    expect(game.offered("Dan")).toBe(offer);
  });

  test("whoever sits a game out is not signed up for wanting to watch", () => {
    const game = invited();
    game.privately("Ann", "I'll sit this one out, but I'd love to watch");
    expect([game.game.people[game.id("Ann")].standing, game.offered("Ann")]).toEqual(["declined", null]);
  });

  test("in a trial “he” is the accused", () => {
    const game = trial();
    game.table("Eve", "He gets my vote");
    expect(game.offered("Eve")).toBe("vote Ann");
  });
});

describe("a forum's habits", () => {
  test.each([
    "*unvote vote Bob*",
    "*Unvote Vote: Bob*",
    "*UNVOTE: Ann*\n*VOTE: Bob*",
    "I would not trust Ann if I were you\n*vote Bob*",
    "Who else could it be?\n\n*##vote @Bob*",
    "*[vote]Bob[/vote]*",
    "Enough 🙄 *voting Bob*",
    "*Bob gets my vote*",
    "*vote Eve* no wait *vote Bob*",
    "*vote Eve*\nUgh, I cannot do that to her.\n*vote Bob*",
    "*Voting Bob* for dodging",
    "I do not know if I am right, but *I vote Bob*",
  ])("%j moves Dan's vote, and nothing is offered against it", (text) => {
    const game = poll();
    expect(game.table("Dan", text)).toBe("");
    expect(counted(game)).toBe("Dan votes to lynch Bob.");
  });

  test.each([
    ["*Guilty*", /Eve votes to lynch Ann/],
    ["*Not guilty.*\nShe only bakes.", /Eve votes .*spare Ann/],
    ["I have heard enough. *Guilty*", /Eve votes to lynch Ann/],
    ["I vote *not guilty*", /Eve votes .*spare Ann/],
    ["*I vote against the lynch*", /Eve votes .*spare Ann/],
    ["*I vote against sparing Ann*", /^$/],
    ["*Votes to lynch:* none\n*Votes to spare:* none", /^$/],
    ["*String her up*", /^$/],
    ["I feel *guilty* about that", /^$/],
    ["I am *innocent*", /^$/],
    ["And Cat? *Guilty*", /^$/],
    ["*No*", /^$/],
  ])("in a trial %j counts as %s", (text, vote) => {
    const game = trial();
    game.table("Eve", text);
    expect(counted(game)).toMatch(vote);
  });

  test("a defense may begin with a no", () => {
    const game = trial();
    expect(game.table("Ann", "*Defense*\nNo. Just no.")).toBe("");
    expect(counted(game)).toMatch(/defense/);
  });

  test("bold that looks like an action and is not understood gets an answer", () => {
    expect(poll().table("Dan", "*Vote: the tall one*")).toMatch(/did not count/);
  });

  test.each(["Gonna read up on Fay", "*Mod: prod Hal*", "*Vote count* please, someone? I am lost."])(
    "%j is talk",
    (text) => expect(poll().table("Dan", text)).toBe(""),
  );
});

describe("several things in one mail", () => {
  test("a yes to an undo is carried out before the `advance` below it", () => {
    const game = poll().play("GM: undo 2");
    game.answerOffer("GM", "yes\nadvance");
    expect(game.dead).toBe("");
    expect(game.record.phase).toBe("night");
  });

  test("`advance` waits under an `undo`", () => {
    const game = poll();
    expect(game.privately("GM", "undo\nadvance")).toMatch(/not settled/);
    expect(game.record.phase).toBe("day");
  });

  test("two requests on one line are both granted", () => {
    const game = day().play("Eve: digest on and timezone Eastern");
    expect(game.game.people[game.id("Eve")]).toMatchObject({ digest: true, zone: "America/New_York" });
  });

  test("a correction under `for Cat:` offers the corrected move", () => {
    const game = day({ lynch: "plurality" });
    game.privately("GM", "for Cat: vote Ann\nno wait, Bob");
    expect([game.offered("GM"), game.game.posts]).toEqual(["for Cat: vote Bob", 0]);
  });

  test("`tell Cat` with no colon under a `say` goes to nobody", () => {
    const game = day();
    expect(game.privately("GM", "say Good morning\ntell Cat you saw a wolf")).toMatch(/never passed on/);
    expect(lastTo(game, "Hal")).not.toMatch(/Good morning/);
  });

  test("commands that are listed under a colon are words", () => {
    const game = day().play("GM: say What I can do is this:\npause\nadvance");
    expect(game.record.phase).toBe("day");
    expect(lastTo(game, "Hal")).toMatch(/pause\\nadvance/);
  });
});

describe("plain answers", () => {
  test.each(["Sure thing", "Yes, that's what I meant", "yep thanks\n\nDan", "👍"])("%j takes up an offer", (text) => {
    const game = poll();
    game.table("Dan", "My vote goes to Bob");
    expect(game.answerOffer("Dan", text)).toBe("");
    expect(counted(game)).toMatch(/Dan votes .*Bob/);
  });

  test("a bare thanks gets no mail", () => {
    const game = day();
    game.privately("Eve", "Thanks!");
    expect(game.turns.at(-1).notices).toEqual([]);
  });

  test.each([
    ["I can't play after all", /quit/],
    ["I don't understand", /"help"/],
    ["so am i the wolf", /dealt a Villager/],
    ["remind me what my role was", /dealt a Villager/],
  ])("%j in reply to a role mail is answered as that", (text, answer) => {
    const game = night();
    game.privately("Eve", text);
    expect(lastTo(game, "Eve")).toMatch(answer);
  });

  test.each(["Got my role, cheers", "ready when you are", "Thanks, looking forward to it!"])(
    "%j in reply to a role mail gets a receipt",
    (text) => expect(night().privately("Eve", text)).toBe(""),
  );

  test("a Seer's question about a player is her choice", () => {
    expect(night().play("Ann: Is Bob a werewolf?").endPhase().learned("Ann")).toMatch(/Bob/);
  });

  test("a question about a past day gets that day", () => {
    const game = day().endPhase().endPhase();
    game.privately("Eve", "What did I miss on day 1?");
    expect(game.news("Eve").at(-1).recap).toMatchObject({ of: "day", round: 1 });
  });
});

describe("a short mail with a verb that the service does not know", () => {
  test.each([
    ["Ann", "lift A and C for me", "see A and C"],
    ["Ann", "The moon is up. I cast the bones for Eve", "see Eve"],
    ["Ann", "I asked about Eve last game", null],
    ["Ann", "I saw Bob", null],
    ["Ann", "I'll read some guides", null],
    ["Dan", "give Ann's card to Bob and Bob's to Ann", "swap Ann and Bob"],
    ["Cat", "swap me with Bob", "rob Bob"],
    ["Ann", "I suspect Bob", null],
    ["Ann", "Bob is my cousin", null],
    ["Ann", "anyone but Bob", null],
    ["Cat", "leave Bob alone", null],
  ])("%s's %j offers %j, and changes nothing", (name, text, offer) => {
    const game = night();
    game.privately(name, text);
    expect([game.offered(name), game.game.play.choices]).toEqual([offer, night().game.play.choices]);
  });

  test("is never taken for a vote", () => {
    const game = night().endPhase();
    game.privately("Ann", "backing Bob");
    expect(game.offered("Ann")).toBeNull();
  });
});

test.each(["Dr. Who", "AC/DC", "J.R.", "Mary Jane"])("the name in `join as %s` is kept whole", (name) => {
  expect(invited().play(`Ann: join as ${name}, thanks`).game.people[1].name).toBe(name);
});

test.each(["Happy to watch", "I'm in Spain all month", "Ok, let me check my calendar"])(
  "an invitee's %j is not offered as a join",
  (text) => {
    const game = invited();
    game.privately("Ann", text);
    expect([game.offered("Ann"), game.game.people[1].standing]).toEqual([null, "invited"]);
  },
);

test("a bracket around `as Nan` is no part of the name", () => {
  const game = invited();
  game.privately("Ann", "join (as Nan)");
  expect(game.id("Nan")).toBeGreaterThan(0);
});

test.each([
  "Yes, I got the invitation. Still deciding.",
  "I'd love to play, but I have to ask at home first",
  "No thanks. Hang on, don't take me off yet.",
  "Put me down as a maybe",
])("an invitee who has not decided is neither in nor out after %j", (text) => {
  const game = invited();
  game.privately("Ann", text);
  expect(game.game.people[game.id("Ann")].standing).toBe("invited");
});

test.each([
  ["Cat", "Will and I share a laptop"],
  ["Ann", "Need to check Dan's posts first"],
  ["Ann", "I'll check with Bob"],
  ["Ann", "see Bob\nmake that the baker"],
])("%s's %j chooses nobody", (name, text) => {
  const open = () => new Scenario("one-night", ONE_NIGHT.replace("Eve", "Will"));
  const game = open();
  game.privately(name, text);
  expect(game.game.play.choices).toEqual(open().game.play.choices);
});

test("“Dear GM,” above a vote is a greeting", () => {
  const game = night().endPhase();
  expect(game.privately("Ann", "Dear GM,\n\nI am voting for Dan.")).toBe("");
  expect(lastTo(game, "Ann")).toMatch(/You vote for Dan/);
});

test("a second thought under a move for a player stops that move", () => {
  const game = day({ lynch: "plurality" });
  game.privately("GM", "for Cat: vote Bob\nactually unvote");
  expect(game.game.posts).toBe(0);
});

test("a complaint of two words is shown the way to the GM", () => {
  expect(lastTo(night().play("Eve: too busy"), "Eve")).toMatch(/To ask the GM/);
});

test("a bare no is not kept, and a command's word amid talk earns no hint", () => {
  expect(day().privately("Eve", "no")).not.toMatch(/kept/);
  expect(day().privately("Eve", "The mill is haunted and we should all stay away from it")).toMatch(
    /^Your mail holds no/,
  );
});

test.each([
  [invited, "Ann", "Please include me", "join"],
  [invited, "Ann", "Afraid I can't make it, maybe next time", "decline"],
  [night, "Cat", "I choose not to steal", "pass"],
  [night, "Dan", "lets switch ann n eve", "swap Ann and Eve"],
  [night, "Ann", "I'll be checking Bob on this one", "see Bob"],
])("%#: %o, %s's %j is read as %j", (open, name, text, command) => {
  expect(lastTo(open().play(`${name}: ${text}`), name)).toContain(`read as “${command}”`);
});

test("a bold “save” in a trial is offered as a vote to spare", () => {
  const game = trial();
  game.table("Eve", "*save Ann*");
  expect(game.offered("Eve")).toBe("spare Ann");
});
