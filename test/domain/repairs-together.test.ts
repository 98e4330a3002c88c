import { describe, expect, it } from "vitest";
import { wordedFor } from "../../domain/variants.ts";
import { FOUR, HOUR } from "../support/mail-game.ts";
import { Scenario } from "../support/scenario.ts";

const DEAL = "Ann=werewolf Bob=seer Cat=villager Dan=bodyguard Eve=villager Fay=werewolf Gus=villager Hal=villager";
const day = (options = {}) => new Scenario("classic", DEAL, options).endPhase();
const last = (game: Scenario, name: string) => JSON.stringify(game.news(name).at(-1));
const person = (game: Scenario, name: string) => game.game.people[game.id(name)];

function lobby(options = {}) {
  const game = new Scenario("classic", 6, options);
  game.turns.pop();
  return game;
}

function undo(game: Scenario, count = 1) {
  expect(game.play(`GM: undo ${count}`).answerOffer("GM")).toBe("");
  return game;
}

describe("for", () => {
  it.each(["for Gus, vote Cat", "for Gus vote Cat", "For Gus - vote Cat.", "Gus votes Cat", "Gus: vote Cat"])(
    "is offered for “%s”",
    (line) => {
      const game = day();
      game.privately("GM", line);
      expect([game.offered("GM"), game.game.posts]).toEqual(["for Gus: vote Cat", 0]);
    },
  );

  it.each(["for Cat: vote Dan", "for Cat:\nvote Dan"])("is never a player's own move: %s", (text) => {
    const game = day();
    expect([game.privately("Bob", text), game.game.posts]).toEqual([expect.stringMatching(/Only the GM/), 0]);
  });

  it("shows no address, and no real name behind an alias", () => {
    const game = day({ settings: { aliases: true } });
    game.play(`Cat Dan: *vote ${person(game, "Ann").name}*`);
    expect(game.privately("GM", "for Ann: defense: I slept.\nAnn")).toMatch(/real name/);
    game.play("GM: for Ann: defense: Write to ann@example.com if in doubt.");
    expect(JSON.stringify(game.news("Hal", "post").at(-1))).toMatch(/Write to [^@]* if in doubt/);
  });

  it("is not passed on as words for want of a colon", () => {
    const game = day();
    expect(game.privately("GM", "say Hello\nfor Bob, see Ann")).toMatch(/never passed on/);
    expect(game.table("GM", "Hello\nfor Bob, see Ann")).toMatch(/held back/);
    game.play("GM: say Hello\nFor Bob this is a first game.\nGus votes Cat");
    expect(last(game, "Hal")).toContain("Gus votes Cat");
  });

  it("takes the line below a bare name, which is then no command of the GM's", () => {
    const game = day().play("GM: for Gus:\n\nvote Cat");
    expect(last(game, "Hal")).toContain("Gus nominates Cat");
    expect(game.privately("GM", "for Gus:\nremove Cat")).not.toBe("");
    expect(game.dead).toBe("");
    expect(game.privately("GM", "vote Cat")).toMatch(/for Bob: vote Cat/);
  });

  it.each(["defense:\nI slept.", "defense: I slept."])("keeps the words of “%s”", (text) => {
    const game = day().play(`Cat Dan: *vote Ann*; GM: for Ann: ${text}`);
    expect(JSON.stringify(game.news("Hal", "post").at(-1))).toContain("I slept.");
  });
});

describe("undo", () => {
  it("lists the changes for a GM who names one", () => {
    const game = day().play("Bob: *vote Ann*; GM: undo Bob's vote");
    expect(last(game, "GM")).toContain("Take this back?");
  });

  it("says which phase it is, and who lives again", () => {
    const game = undo(day().play("GM: remove Cat; GM: advance"), 2);
    expect(last(game, "Hal")).toMatch(/It is day 1 again.*Alive again: Cat/);
  });

  it("leaves a phase the lengths with which it began", () => {
    const game = undo(day().play("GM: vote: 1h; GM: advance"));
    expect(game.game.settings.vote).toBe(24 * HOUR);
    expect(game.endPhase().game.settings.vote).toBe(HOUR);
  });

  it("keeps the orders of a player whose address was corrected twice", () => {
    const game = day().play("Bob: if Ann is nominated, second; Cat: *nominate Dan*");
    for (const address of ["b1", "b2"]) game.play(`GM: replace Bob with Bob <${address}@example.com>; Bob: join`);
    expect(undo(game).play("Cat: *nominate Ann*").record.accused).toBe("Ann");
  });
});

describe("a co-GM", () => {
  const SAM = "GM: co-gm: Sam <sam@example.com>";

  it.each(["Sam", "Sam (GM)", "Co-GM", "GM Pat"])("cannot be played by a player called %s", (name) => {
    expect(lobby().play(SAM).privately("Bob", `join as ${name}`)).toMatch(/Choose another/);
  });

  it("takes no player's name under aliases either", () => {
    expect(
      lobby({ settings: { aliases: true } })
        .play(SAM)
        .privately("Sam", "join as Bob"),
    ).toMatch(/is taken/);
  });

  it("can be a spectator, and can play instead only while there is no secret", () => {
    const game = day({ spectators: ["Sam"] }).play(`${SAM}; Sam: join; Sam: pause; GM: remove Sam`);
    expect(game.privately("GM", "invite Sam <sam@example.com>")).toMatch(/secrets/);
    const early = lobby().play(`${SAM}; GM: remove Sam; GM: invite Sam <sam@example.com>; Sam: join`);
    expect(early.game.seats).toHaveLength(7);
    expect(early.privately("Sam", "start")).toMatch(/Only the GM/);
  });

  it("reads times in their own zone", () => {
    const game = day().play(`${SAM}; Sam: join; Sam: timezone Asia/Tokyo; Sam: undo`);
    const [notice] = game.turns.at(-1).notices;
    expect(JSON.stringify(wordedFor(game.game, notice, game.id("Sam")))).toContain("18:04");
  });
});

it("lets the GM tell someone who has no seat", () => {
  const game = day({ substitutes: ["Tess"] }).play("GM: tell Tess: Stand by.");
  expect(game.turns.at(-1).notices.at(-1)).toMatchObject({
    to: [game.id("Tess")],
    news: { quote: { text: "Stand by." } },
  });
});

it("asks for the new address of a player who is to replace themselves", () => {
  expect(day().privately("GM", "replace Bob with Bob <bob@example.com>")).toMatch(/holds that seat/);
  const game = new Scenario("classic", 6, { gm: "Ann", settings: { aliases: true } });
  const answers = ["Bob", "Cat"].map((name) =>
    game.privately("Ann", `replace ${person(game, name).name} with Zed <bob@example.com>`).replace(/^“.*?”/, ""),
  );
  expect(answers[0]).toBe(answers[1]);
});

it("takes a GM's “timezone:” for the game's zone and their own", () => {
  const game = lobby().play("GM: timezone Europe/Paris; GM: timezone: Asia/Tokyo");
  expect([game.game.settings.zone, person(game, "GM").zone]).toEqual(["Asia/Tokyo", "Asia/Tokyo"]);
  game.play("GM: start; GM: timezone: Europe/Oslo");
  expect([game.game.nextSettings.zone, person(game, "GM").zone]).toEqual(["Europe/Oslo", "Europe/Oslo"]);
  expect(person(game.play("GM: cancel game; GM: timezone: Europe/Rome"), "GM").zone).toBe("Europe/Rome");
});

it.each(["lynch: plurality", "graveyard: yes", "vote: 24h", "reveal: none"])("knows “%s” for Classic's", (line) => {
  expect(new Scenario("one-night", FOUR).privately("GM", line)).toMatch(/a setting of Classic/);
});
