import { describe, expect, test } from "vitest";
import { FOUR, HOUR, linksIn, MailGame, useOffice } from "../support/mail-game.ts";

const office = useOffice();
const lobby = async (settings = "", names = ["Ann", "Bob", "Cat", "Dan"]) => {
  const game = new MailGame(office(), names);
  await game.create("one-night", settings);
  return game;
};
const seated = (game: MailGame) => game.named(() => true);

describe("setting up", () => {
  test("the confirmation shows the deck and the schedule, and an invitation the rules of conduct", async () => {
    const game = await lobby("day: 3 days\ntimezone: Asia/Tokyo\ndeadlines at: 20:00\nintro: The mill burned down.");
    expect(game.last("GM", "receipt").text).toMatch(/Werewolf ×2, Seer.*a day 3 days.*20:00 Tokyo time/s);
    expect(game.last("Ann", "invitation").text).toMatch(/mill burned down.*no forwarding and no screenshots/s);
  });

  test("a roster can be attached, and the first line can be the subject", async () => {
    const game = new MailGame(office(), ["Ann", "Bob", "Cat"]);
    const content = `Email,Name\n${game.names.map((name) => `${game.address(name)},${name}`).join("\n")}`;
    await game.send("GM", office().desk, {
      subject: "New one-night",
      files: [{ name: "us.csv", type: "text/csv", content }],
    });
    await game.joinAll();
    expect(await game.record()).toMatchObject({ phase: "night", players: game.names.map((name) => ({ name })) });
  });

  test("a bad set-up gets one refusal with every problem, and invites nobody", async () => {
    const game = await lobby("night: soon\ntimezone: Europe/Lndon", ["Ann", "Bob", "Anyone"]);
    expect(game.mail.map(({ kind }) => kind)).toEqual(["refusal"]);
    expect(game.mail[0].text).toMatch(/Line 3: .*soon.*Line 4: .*Europe\/London.*Line 8: .*Anyone/s);
  });

  test("the front desk helps, and mails the way into one's games", async () => {
    const game = await MailGame.atDay(office(), "one-night", FOUR);
    expect((await game.send("Zed", office().desk, "help"))[0].text).toContain("new one-night");
    expect((await game.send("Zed", office().desk, "games"))[0].text).toContain("No open game");
    expect((await game.send("Zed", office().desk, "What is this?"))[0].kind).toBe("refusal");
    const [way] = await game.send("Bob", office().desk, "games");
    expect(way.replyTo).toBe(game.last("Bob", "role").replyTo);
    expect(linksIn(way).map(({ to }) => to)).toContain(game.replyTo("Bob", "table"));
  });
});

describe("joining", () => {
  test("a name can be changed, but not to one that is taken or reads as a keyword", async () => {
    const game = await lobby();
    await game.refused("Ann", "join as bob", /taken/);
    await game.refused("Ann", "join as GM", /read as part of a command/);
    await game.refused("Ann", "vote Bob", /join/);
    await game.ok("Ann", "join as Annie Oakley");
    expect(await seated(game)).toBe("Annie Oakley Bob Cat Dan");
  });

  test("after a decline the GM is told, and can start without them", async () => {
    const game = await lobby();
    await game.ok("Dan", "decline");
    expect(game.last("GM", "report").text).toContain("Dan has declined");
    await game.refused("GM", "start", /takes 3 to 12 players, not 0/);
    for (const name of ["Ann", "Bob", "Cat"]) await game.ok(name, "join");
    await game.refused("GM", `invite Dan <${game.address("Dan")}>`, /no second invitation/);
    await game.ok("GM", "start");
    expect([await seated(game), game.inbox("Dan").length]).toEqual(["Ann Bob Cat", 2]);
    await game.refused("GM", "start", /started already/);
    await game.refused("Ann", "decline", /quit/);
    await game.refused("Ann", "join as Annie", /cannot change/);
  });

  test("after 48 hours the GM hears who has not joined, and they get no second mail", async () => {
    const game = await lobby();
    await game.ok("Ann", "join");
    const mails = await game.wait(49 * HOUR);
    expect(mails.map(({ to, text }) => [to, text])).toEqual([
      [game.address("GM"), expect.stringContaining("from Bob, Cat and Dan")],
    ]);
  });

  test("the GM can change the roster and the cards before the start", async () => {
    const game = await lobby();
    await game.ok(
      "GM",
      `remove Ann\nreplace Cat with Zed <${game.address("Zed")}>\ninvite Eve <${game.address("Eve")}>`,
    );
    await game.refused("GM", `invite Bob <${game.address("Other")}>`, /taken/);
    await game.refused("GM", "roles: werewolf x3, seer, robber, drunk, tanner", /2 Werewolf cards at most/);
    await game.ok("GM", "roles: werewolf x2, seer, robber, drunk, tanner, minion");
    await game.refused("GM", "deal: Bob=seer", /no card to Zed/);
    await game.ok("GM", "deal: Bob=seer, Zed=werewolf, Dan=drunk, Eve=minion, A=tanner, B=robber, C=werewolf");
    await game.refused("GM", "advance", /not started/);
    await game.refused("Ann", "join", /no longer in this game/);

    await game.refused("GM", `replace Bob with Ann <${game.address("Ann")}>`, /off the roster/);
    for (const name of ["Bob", "Zed", "Dan", "Eve"]) await game.ok(name, "join");
    expect(game.last("Zed", "role").text).toMatch(/You are a Werewolf.*not drawn by lot/s);
  });

  test("open seats fill from an address that is passed around, and later comers wait", async () => {
    const game = new MailGame(office(), []);
    await game.send("GM", office().desk, "new one-night\nseats: 3");
    const [address] = game.last("GM").text.match(/play\+\S+/);
    await game.send("Ann", address, { text: "join", from: `Ann Miller <${game.address("Ann")}>` });
    expect((await game.send("Bob", address, "join as Ann Miller"))[0].kind).toBe("refusal");
    await game.ok("Bob", "join as Bob");
    expect(await game.send("Eve", address, "join", { dmarc: "GRAY", dkim: "GRAY", spf: "FAIL" })).toMatchObject([
      { kind: "invitation" },
    ]);
    expect((await game.send("GM", address, "join"))[0].text).toContain("invite your own address");
    await game.send("Cat", address, "");
    expect((await game.send("Dan", address, "join"))[0].text).toContain("substitute");
    for (const [name, text] of [
      ["GM", "advance"],
      ["Bob", "ready"],
    ]) {
      expect((await game.send(name, address, text)).map((mail) => mail.text)).toEqual([
        expect.stringContaining("takes only “join”"),
      ]);
    }
    expect(await game.record()).toMatchObject({
      phase: "night",
      players: [{ name: "Ann Miller" }, { name: "Bob" }, { name: "Cat" }],
    });
  });
});

test("a cancelled game tells those who joined, and a rematch invites them to a new deal", async () => {
  const game = await MailGame.dealt(office(), "one-night", FOUR);
  await game.refused("GM", "rematch", /after the end/);
  await game.ok("GM", `invite Zed <${game.address("Zed")}>`);
  await game.ok("Zed", "join");
  await game.ok("GM", "cancel game");
  expect(game.inbox("Zed", "result")).toHaveLength(1);
  expect(game.last("Ann", "result").text).toMatch(/cancelled.*Werewolf/s);
  expect(await game.record()).toMatchObject({ phase: "over", cancelled: true });
  await game.refused("GM", "cancel game", /over/);

  const old = game.replyTo("GM");
  expect(game.inbox("Zed", "invitation", await game.ok("GM", "rematch"))).toHaveLength(1);
  await game.joinAll();
  expect(game.last("Ann", "role").subject).toContain("Foggy Hollow, game 2");
  expect(game.last("Ann", "role").text).not.toContain("not drawn by lot");
  expect((await game.send("GM", old, "rematch")).map(({ kind }) => kind)).toEqual(["refusal"]);
});
