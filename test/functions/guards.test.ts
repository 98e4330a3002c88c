import { describe, expect, test } from "vitest";
import { kindsOf, THREE, textsOf, turnsIn, watchedOffice } from "../faults/support.ts";
import { HOUR, MailGame, rawMail } from "../support/mail-game.ts";

const NAMES = ["Ann", "Bob", "Cat"];

describe("who is heard", () => {
  test.each([
    ["gina@example.com", true],
    ["Gina@Example.com", true],
    ["anyone@example.org", true],
    ["gus@example.com", false],
    ["anyone@notexample.org", false],
    ["anyone@sub.example.org", false],
  ])("the GM list decides whether %s can start a game: %s", async (gm, allowed) => {
    const { office } = await watchedOffice({ config: { gms: ["gina@example.com", "*@example.org"] } });
    const roster = new MailGame(office, NAMES).roster();

    await office.deliver(rawMail(gm, office.desk, `new one-night\nplayers:\n${roster}`), office.desk);

    const kinds = kindsOf(await office.mailAfter(0));
    expect(kinds.filter((kind) => kind === "invitation")).toHaveLength(allowed ? 3 : 0);
    expect(kinds.includes("refusal")).toBe(!allowed);
  });

  test("the front desk answers neither spam nor a DMARC failure, a game asks about them, and nobody reads a virus", async () => {
    const { office } = await watchedOffice();
    const game = await MailGame.dealt(office, "one-night", THREE);
    const cases = [
      [{ dmarc: "PASS", dkim: "GRAY" }, "desk game"],
      [{ dmarc: "GRAY", dkim: "PASS" }, "desk game"],
      [{ dmarc: "GRAY", dkim: "GRAY" }, "desk game"],
      [{ dmarc: "PROCESSING_FAILED", dkim: "FAIL", spf: "FAIL" }, "desk game"],
      [{ dmarc: "FAIL" }, "game"],
      // It is asked about once.
      [{ spam: "FAIL" }, ""],
      [{ virus: "FAIL" }, ""],
      [{ source: "" }, ""],
    ];
    for (const [arrival, heard] of cases) {
      const answered = [];
      for (const [place, to] of Object.entries({ desk: office.desk, game: game.replyTo("Bob") }))
        if ((await game.send("Bob", to, "help", arrival)).length > 0) answered.push(place);
      expect(answered.join(" "), JSON.stringify(arrival)).toBe(heard);
    }
  });

  test("a reply address with any one character changed gets no answer and stores nothing", async () => {
    const { office } = await watchedOffice();
    const game = await MailGame.dealt(office, "one-night", THREE);
    const right = game.replyTo("Bob");
    const turns = await turnsIn(office);

    for (let place = right.indexOf("+") + 1; place < right.indexOf("@"); place++) {
      const wrong = right.slice(0, place) + (right[place] === "a" ? "b" : "a") + right.slice(place + 1);
      expect(await game.send("Bob", wrong, "see Ann"), wrong).toEqual([]);
    }

    expect([await turnsIn(office), office.failedEvents]).toEqual([turns, []]);
    expect(kindsOf(await game.send("Bob", right.toUpperCase(), "see Ann"))).toEqual(["receipt"]);
  });
});

describe("invitations", () => {
  const invited = (mails) => kindsOf(mails).filter((kind) => kind === "invitation").length;

  test("the daily cap counts set-ups and invites together, and starts afresh the next day", async () => {
    const { office } = await watchedOffice({ config: { invitationsPerDay: 4 } });
    const game = new MailGame(office, NAMES);
    expect(invited(await game.create("one-night"))).toBe(3);
    const gm = game.replyTo("GM");
    const invite = (name) => game.send("GM", gm, `invite ${game.roster([name])}`);

    expect(textsOf(await game.create("one-night"))).toEqual([expect.stringMatching(/4 invitations a day/)]);
    expect(invited(await invite("Dan"))).toBe(1);
    expect(textsOf(await invite("Eve"))).toEqual([expect.stringMatching(/used up today's invitations/)]);

    await game.wait(24 * HOUR);
    expect(invited(await invite("Eve"))).toBe(1);
  });

  test("a rematch counts against the cap", async () => {
    const { office } = await watchedOffice({ config: { invitationsPerDay: 5 } });
    const game = await MailGame.dealt(office, "one-night", THREE);
    await game.privately("GM", "cancel game");

    expect(invited(await game.refused("GM", "rematch", /used up today's invitations/))).toBe(0);
    await game.wait(24 * HOUR);
    expect(invited(await game.ok("GM", "rematch"))).toBe(3);
  });

  test("a GM who is taken off the list finishes the game, and can invite nobody", async () => {
    const gms = ["*"];
    const { office } = await watchedOffice({ config: { gms } });
    const game = await MailGame.dealt(office, "one-night", THREE);
    gms[0] = "someone.else@example.com";

    expect(invited(await game.refused("GM", `invite ${game.roster(["Zed"])}`, /list of GMs/))).toBe(0);
    await game.ok("GM", "cancel game");
    expect(invited(await game.refused("GM", "rematch", /list of GMs/))).toBe(0);
  });

  test("someone who does not accept gets one mail and at most one repeat of it, whatever the game does", async () => {
    const { office } = await watchedOffice();
    const game = new MailGame(office, NAMES);
    await game.create("one-night", `spectators:\n${game.roster(["Zed"])}`, game.roster([...NAMES, "Dan"]));
    await game.joinAll();
    await game.wait(72 * HOUR);
    await game.privately("GM", "say Hurry up.");
    for (let times = 0; times < 3; times++) await game.privately("GM", `invite ${game.roster(["Dan"])}`);
    await game.privately("GM", "start");
    await game.endPhase();
    await game.table("Ann", "Good morning.");
    await game.endPhase();

    expect(game.inbox("Ann", "result")).toHaveLength(1);
    expect([kindsOf(game.inbox("Dan")), kindsOf(game.inbox("Zed"))]).toEqual([
      ["invitation", "invitation"],
      ["invitation"],
    ]);
  });
});

describe("no more mail", () => {
  const unsubscribeAddress = ({ raw }) => /^List-Unsubscribe:\s+<mailto:([^?>]+)/im.exec(raw)?.[1];
  const STOPS = {
    "a complaint": (game) => game.office.complain(game.address("Cat")),
    "a permanent bounce": (game) => game.office.bounce(game.address("Cat")),
    "a mail client's unsubscribe request": (game) => {
      const to = unsubscribeAddress(game.last("Cat"));
      const body = { subject: "unsubscribe", headers: ["Auto-Submitted: auto-generated"] };
      return game.office.deliver(game.raw("Cat", to, body), to);
    },
  };

  test("every mail of a game has List-Unsubscribe", async () => {
    const { office } = await watchedOffice();
    const game = await MailGame.atDay(office, "one-night", THREE);
    await game.table("Bob", "Hello.");
    await game.endPhase();

    expect(kindsOf(game.mail)).toEqual(expect.arrayContaining(["invitation", "role", "post", "result"]));
    expect(game.mail.filter((mail) => !unsubscribeAddress(mail))).toEqual([]);
  });

  test.each(Object.entries(STOPS))("after %s no game or desk writes again, until resubscribe", async (_, stop) => {
    const { office } = await watchedOffice();
    const game = await MailGame.atDay(office, "one-night", THREE);
    const had = game.inbox("Cat").length;

    await stop(game);
    expect(textsOf(game.inbox("GM", "report", await game.collect()))).toEqual([
      expect.stringMatching(/Cat .*seat is open/s),
    ]);
    await game.table("Bob", "Where is Cat?");
    await game.endPhase();
    await game.create("one-night");
    await game.send("Cat", office.desk, "help");
    expect(game.inbox("Cat")).toHaveLength(had);

    await game.send("Cat", office.desk, "resubscribe");
    await game.create("one-night");
    expect(kindsOf(game.inbox("Cat").slice(had))).toEqual(["receipt", "invitation"]);
  });

  test("the line of text with which SES tries a new topic is no failure", async () => {
    const { office } = await watchedOffice();
    const Message = "Successfully validated SNS topic for Amazon SES event publishing.";
    expect(await office.invoke("feedback", { Records: [{ Sns: { Message } }] })).toBe(true);
  });
});
