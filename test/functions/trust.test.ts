import { describe, expect, test } from "vitest";
import { kindsOf, THREE, textsOf, watchedOffice } from "../faults/support.ts";
import { HOUR, MailGame } from "../support/mail-game.ts";

const UNPROVEN = { dmarc: "GRAY", dkim: "GRAY", spf: "GRAY" };

describe("an unproven set-up", () => {
  async function offered() {
    const { office } = await watchedOffice();
    const game = new MailGame(office, ["Ann", "Bob", "Cat"]);
    const setUp = async () =>
      (await game.send("GM", office.desk, `new one-night\nplayers:\n${game.roster()}`, UNPROVEN))[0];
    const offer = await setUp();
    return { game, offer, setUp, answer: (text, to = offer) => game.send("GM", to.replyTo, text, UNPROVEN) };
  }

  test("invites nobody before its yes, and then once", async () => {
    const { game, offer, answer } = await offered();
    expect([game.mail.length, offer.raw]).toEqual([1, expect.stringMatching(/^X-Howlpost-Offer: yes/m)]);
    expect(offer.text).toContain(game.address("Bob"));
    expect(kindsOf(await answer("Yes please"))).toEqual(["receipt", "invitation", "invitation", "invitation"]);
    expect(textsOf(await answer("yes"))).toEqual([expect.stringMatching(/lapsed/)]);
  });

  test.each([
    ["a no", ({ answer }) => answer("no")],
    ["a newer one", ({ setUp }) => setUp()],
    ["two days", ({ game }) => game.wait(49 * HOUR)],
  ])("lapses with %s", async (_, lapse) => {
    const made = await offered();
    await lapse(made);
    expect(kindsOf(await made.answer("yes"))).toEqual(["refusal"]);
  });
});

test("SPF proves a From only for its own domain", async () => {
  const { office } = await watchedOffice();
  const game = new MailGame(office, ["Ann", "Bob", "Cat"]);
  const setUp = (source) =>
    game.send("GM", office.desk, `new one-night\nplayers:\n${game.roster()}`, { ...UNPROVEN, spf: "PASS", source });
  expect([(await setUp("bounce@elsewhere.example")).length, (await setUp("bounce@mail.example.com")).length]).toEqual([
    1, 4,
  ]);
});

test("an unproven sign-up gets one invitation, and a seat only by answering it", async () => {
  const { office } = await watchedOffice();
  const game = new MailGame(office, []);
  const [{ text }] = await game.send("GM", office.desk, "new one-night\nseats: 3");
  const [address] = /play\+\S+@howlpost\.test/.exec(text);
  const mails = [
    ...(await game.send("Ann", address, "join", UNPROVEN)),
    ...(await game.send("Ann", address, "join", UNPROVEN)),
  ];
  expect([kindsOf(mails), (await game.record()).players]).toEqual([["invitation"], []]);
  await game.send("Ann", mails[0].replyTo, "join", UNPROVEN);
  expect((await game.record()).players).toHaveLength(1);
});

describe("held mail", () => {
  test.each([{ spam: "FAIL" }, { dmarc: "FAIL" }])("with %j counts once its question is answered", async (verdicts) => {
    const { office } = await watchedOffice();
    const game = await MailGame.atDay(office, "one-night", THREE);
    const [question] = await game.send("Bob", game.replyTo("Bob"), "vote Ann", verdicts);
    expect((await game.record()).moves[1].vote).toBeNull();
    await game.send("Bob", question.replyTo, "Yes, that was me", verdicts);
    expect((await game.record()).moves[1].vote).toBe("Ann");
  });

  test("is allowed from any address, but only in reply to its question", async () => {
    const { office } = await watchedOffice();
    const game = await MailGame.atDay(office, "one-night", THREE);
    const [usual, from] = [game.replyTo("Bob"), "bob@forwarded.example"];
    const [question] = await game.send("Bob", usual, { text: "vote Ann", from });
    expect(await game.send("Bob", usual, { text: "allow", from })).toEqual([]);
    await game.send("Bob", question.replyTo, { text: "allow", from });
    expect((await game.record()).moves[1].vote).toBe("Ann");
  });

  test("from many outsiders asks twice, spends nothing of the player's, and gives up no seat", async () => {
    const { office } = await watchedOffice();
    const game = await MailGame.atDay(office, "one-night", THREE);
    const unsubscribe = /^List-Unsubscribe:\s+<mailto:([^?>]+)/im.exec(game.last("Bob").raw)[1];
    const mails = [];
    for (const [number, to] of [unsubscribe, ...Array(5).fill(game.replyTo("Bob"))].entries())
      mails.push(...(await game.send("Bob", to, { text: "quit", from: `outsider${number}@example.net` })));
    expect(mails.map(({ to }) => to)).toEqual([game.address("Bob"), game.address("Bob")]);
    await game.ok("Bob", "vote Ann");
  });
});

test("a reply that ignored Reply-To, and a set-up sent to a game, are told that they reached nobody", async () => {
  const { office } = await watchedOffice();
  const game = await MailGame.atDay(office, "one-night", THREE);
  const stray = await game.send("Bob", office.desk, { subject: `Re: ${game.last("Bob").subject}`, text: "vote Ann" });
  expect(textsOf(stray)).toEqual([expect.stringMatching(/reached nobody/)]);
  expect(
    await game.refused("GM", `new classic\nplayers:\n${game.roster(["Zed"])}`, /front desk/, "table"),
  ).toHaveLength(1);
});
