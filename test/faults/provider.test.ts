import { describe, expect, test } from "vitest";
import { addressOf, DESK, Hosting } from "../cli/host/hosting.ts";
import { EIGHT, FOUR, HOUR, MINUTE } from "../support/mail-game.ts";

const DAY = 24 * HOUR;
const PLAYERS = ["Ann", "Bob", "Cat", "Dan"];
const STOOD = /every clock stood still/;
const HELD_UP = /not taking mail for Bob/;

async function atDay(settings = "", env = {}) {
  const hosting = await Hosting.open(env);
  await hosting.toDay("one-night", FOUR, settings);
  return hosting;
}

const only = (names: string[], said) => (to: string) => (names.map(addressOf).includes(to) ? said : undefined);
const jars = (hosting: Hosting, name: string) => hosting.inbox(name).flatMap(({ text }) => text.match(/Jar \d/g) ?? []);
const gaps = (times: number[]) => times.slice(1).map((time, index) => time - times[index]);

describe("the daily allowance", () => {
  test("used up by day, it stops a trial and its day until the accused has been told", async () => {
    const env = { HOWLPOST_DAILY_MAILS: "90" };
    const hosting = await Hosting.open(env);
    await hosting.toDay("classic", EIGHT, "day: 12h\ndefense: 6h");
    await hosting.write("Cat", "table", "*vote Ann*");
    while (hosting.delivered.length < 90) await hosting.write("GM", "private", "status");
    await hosting.write("Dan", "table", "*vote Ann*");
    const left = await hosting.timeLeft();

    expect(await hosting.wait(12 * HOUR)).toEqual([]);
    await hosting.restart(env);
    expect(await hosting.wait(11 * HOUR)).toEqual([]);
    await hosting.write("Eve", "table", "*vote Ann*");
    await hosting.wait(HOUR + 10 * MINUTE);

    expect([hosting.heard("Ann", /accused/i) > 0, hosting.heard("Ann", STOOD)]).toEqual([true, 1]);
    expect(hosting.inbox("Eve", "refusal")).toEqual([]);
    const { phase, play } = await hosting.game();
    const toldAt = hosting.inbox("Ann").at(-1).at;
    expect([phase.name, phase.timer.endsAt - toldAt]).toEqual(["day", left]);
    expect(play.trial).toMatchObject({ stage: "defense", timer: { endsAt: toldAt + 6 * HOUR } });
    for (const { at } of hosting.delivered)
      expect(hosting.delivered.filter((mail) => mail.at <= at && mail.at > at - DAY).length).toBeLessThanOrEqual(90);
  });

  test("gives strangers a tenth in any 24 hours, and still answers players and GMs", async () => {
    const hosting = await atDay("", { HOWLPOST_DAILY_MAILS: "200" });
    const flood = async (round: number) => {
      for (let count = 0; count < 30; count++) await hosting.send(`Stranger${round}x${count}`, DESK, "help");
    };
    await flood(0);
    await hosting.wait(16 * HOUR);
    await flood(1);

    expect(hosting.delivered.filter(({ to }) => to.startsWith("stranger"))).toHaveLength(20);
    for (const name of ["Bob", "GM"]) expect(await hosting.send(name, DESK, "help")).toHaveLength(1);
  });

  test("counts someone who is out of the game as a stranger", async () => {
    const hosting = await atDay("", { HOWLPOST_DAILY_MAILS: "200" });
    await hosting.write("GM", "private", "remove Dan");
    for (let count = 0; count < 30; count++) await hosting.write("Dan", "private", "status");
    expect(hosting.inbox("Dan", "refusal")).toHaveLength(10);
  });
});

describe("one reader's trouble", () => {
  test.each([
    ["450 4.1.2 Domain not found", ["Bob"]],
    ["452 4.2.2 Over quota", ["Bob"]],
    ["554 5.7.1 Not welcome", ["Bob"]],
    ["550 No", ["Bob", "Dan"]],
    ["451 4.3.0 Later", ["Bob", "GM"]],
  ])("%s for %j: that mail waits in order, and the others play on", async (said, names) => {
    const hosting = await atDay();
    const ends = hosting.now + (await hosting.timeLeft());
    hosting.provider.atRcpt = only(names, said);
    for (const jar of [1, 2, 3]) {
      await hosting.write("Ann", "table", `Jar ${jar}`);
      await hosting.wait(8 * MINUTE);
    }
    await hosting.restart();
    await hosting.wait(8 * MINUTE);
    expect([jars(hosting, "Cat"), jars(hosting, "Bob")]).toEqual([["Jar 1", "Jar 2", "Jar 3"], []]);

    hosting.provider = {};
    await hosting.wait(HOUR);

    expect(jars(hosting, "Bob")).toEqual(["Jar 1", "Jar 2", "Jar 3"]);
    expect(hosting.heard("GM", HELD_UP)).toBe(1);
    expect([hosting.heard("Cat", STOOD), hosting.now + (await hosting.timeLeft())]).toEqual([0, ends]);
  });

  test("tries grow further apart, a restart tries at once, and after five days the mail is given up but the seat stays", async () => {
    const hosting = await atDay("day: 10 days");
    hosting.provider.atRcpt = only(["Bob"], "450 4.1.2 Domain not found");
    hosting.tries.length = 0;
    await hosting.write("Ann", "table", "Jar 1");
    await hosting.wait(8 * MINUTE, 15_000);
    const tried = () => hosting.tries.filter(({ to }) => to === addressOf("Bob")).map(({ at }) => at);
    expect(gaps(tried())).toEqual([30_000, 30_000, MINUTE, 2 * MINUTE, 4 * MINUTE]);
    await hosting.restart();
    expect(tried()).toHaveLength(7);

    await hosting.wait(5 * DAY + 2 * HOUR);
    hosting.provider = {};
    await hosting.write("Ann", "table", "Jar 2");

    expect(jars(hosting, "Bob")).toEqual(["Jar 2"]);
    expect((await hosting.game()).seats.map(({ vacancy }) => vacancy)).toEqual([null, null, null, null]);
  });

  test("a plainly dead mailbox opens the seat", async () => {
    const hosting = await atDay();
    hosting.provider.atRcpt = only(["Bob"], "550 5.1.1 No such user");
    await hosting.write("Ann", "table", "Jar 1");
    expect(hosting.heard("GM", /Bob has a mailbox that bounces, so the seat is open/)).toBe(1);
  });
});

describe("the account's trouble", () => {
  test.each([
    ["554 5.7.1 at RCPT", { atRcpt: () => "554 5.7.1 Too much today" }],
    ["550 5.4.6 after DATA", { afterData: () => "550 5.4.6 Unusual sending activity" }],
    ["550 5.4.5 after DATA", { afterData: () => "550 5.4.5 Daily limit" }],
    ["451 at RCPT", { atRcpt: () => "451 Slow down" }],
    ["454 at the login", { atLogin: () => "454 4.7.0 Try later", atRcpt: () => "421 Bye" }],
    ["a bounce in unknown words", { bounce: () => ["Status: 5.0.0", "Diagnostic-Code: smtp; 550 Enough"] }],
    ["a bounce for the quota", { bounce: () => ["Status: 5.4.5"] }],
  ])("%s drops no role, and the night waits", async (_, provider) => {
    const hosting = await Hosting.open();
    await hosting.invite("one-night", FOUR, "night: 2h");
    hosting.provider = provider;
    await hosting.write("Dan", "private", "join");
    await hosting.wait(2 * MINUTE, 15_000);
    expect(await hosting.wait(2.5 * HOUR)).toEqual([]);

    hosting.provider = {};
    await hosting.wait(HOUR + 10 * MINUTE);

    for (const name of PLAYERS) {
      expect([name, hosting.inbox(name, "role").length, hosting.heard(name, STOOD)]).toEqual([name, 1, 1]);
      expect((await hosting.game()).phase.timer.endsAt - hosting.inbox(name, "role")[0].at).toBeGreaterThan(1.9 * HOUR);
    }
  });

  test("a refused login is tried seldom, and at once after a restart", async () => {
    const hosting = await atDay();
    hosting.provider = { atLogin: () => "535 5.7.8 Bad password" };
    await hosting.restart();
    hosting.logins.length = 0;
    await hosting.write("Ann", "table", "Jar 1");
    await hosting.wait(80 * MINUTE, MINUTE);
    expect(gaps(hosting.logins)).toEqual([5, 5, 10, 20, 40].map((minutes) => minutes * MINUTE));

    hosting.provider = {};
    await hosting.restart();
    expect(jars(hosting, "Bob")).toEqual(["Jar 1"]);
  });

  test("one post that a filter refuses for everyone holds up no later mail", async () => {
    const hosting = await atDay();
    hosting.provider.afterData = (_, raw) => (raw.includes("pills") ? "554 5.7.1 Looks like spam" : undefined);
    await hosting.write("Ann", "table", "Cheap pills");
    await hosting.write("Ann", "table", "Jar 1");
    await hosting.wait(MINUTE, 15_000);

    expect(PLAYERS.map((name) => jars(hosting, name))).toEqual(Array(4).fill(["Jar 1"]));
    expect(hosting.heard("GM", /did not arrive/)).toBeGreaterThan(0);
    expect((await hosting.game()).standstill).toBeNull();
  });

  test("time away is given back once, to a trial too, and not again for mail that waited meanwhile", async () => {
    const hosting = await Hosting.open();
    await hosting.toDay("classic", EIGHT);
    for (const name of ["Cat", "Dan"]) await hosting.write(name, "table", "*vote Ann*");
    const left = await hosting.timeLeft();
    hosting.now += 3 * HOUR;
    await hosting.restart();
    await hosting.restart();
    expect([hosting.heard("Eve", /could not answer for 3 hours/), await hosting.timeLeft()]).toEqual([1, left]);
    expect((await hosting.game()).play.trial.timer.endsAt).toBe(hosting.now + 12 * HOUR);

    hosting.provider = { atRcpt: () => "421 Bye" };
    await hosting.write("Eve", "private", "status");
    await hosting.wait(HOUR);
    hosting.now += 3 * HOUR;
    hosting.provider = {};
    await hosting.restart();
    expect(await hosting.timeLeft()).toBe(left - 1000);
  });
});

describe("a bounce", () => {
  test.each([
    [["Cat"], "5.1.0"],
    [["Cat"], "5.2.1"],
    [["Cat"], "4.0.0"],
    [["Cat", "Dan"], "5.7.1"],
    [PLAYERS, "5.7.1"],
  ])("for %j with %s costs no seat, and the GM hears of it", async (names, status) => {
    const hosting = await atDay();
    const ends = hosting.now + (await hosting.timeLeft());
    hosting.provider.bounce = only(names, [`Status: ${status}`]);
    await hosting.write("Ann", "table", "Jar 1");
    await hosting.wait(10 * MINUTE, 15_000);
    hosting.provider = {};
    await hosting.write("Bob", "table", "Jar 2");

    expect(hosting.heard("GM", /Cat/)).toBeGreaterThan(0);
    expect(jars(hosting, "Cat")).toContain("Jar 2");
    const { seats, standstill, phase } = await hosting.game();
    expect([seats.map(({ vacancy }) => vacancy), standstill]).toEqual([[null, null, null, null], null]);
    expect(phase.timer.endsAt - ends).toBeLessThan(names.length === 4 ? 15 * MINUTE : 5 * MINUTE);
  });

  test("from a dead mailbox opens the seat, once, unless it names none of our mails", async () => {
    const hosting = await atDay();
    const [mail] = hosting.inbox("Cat", "post", await hosting.write("Ann", "table", "Jar 1"));
    hosting.bounce({ to: mail.to, raw: "Subject: Made up" }, ["Status: 5.1.1"]);
    await hosting.round();
    expect([hosting.heard("GM", /Cat did not arrive/), hosting.heard("GM", /seat is open/)]).toEqual([1, 0]);

    const [next] = hosting.inbox("Cat", "post", await hosting.write("Ann", "table", "Jar 2"));
    for (const _ of [1, 2]) hosting.bounce(next, ["Status: 5.1.1"]);
    await hosting.round();
    expect(hosting.heard("GM", /Cat has a mailbox that bounces/)).toBe(1);
  });
});

test("a mail that is sent again after a kill has the same Message-ID, and no two others share one", async () => {
  const hosting = await atDay();
  await hosting.write("Ann", "table", "Jar 1");
  // The kill came before the sending was recorded.
  hosting.data.database.run(
    "UPDATE outgoing SET state = 'waiting', sent_at = NULL, first_sent_at = NULL WHERE sent_at = ?",
    hosting.now,
  );
  await hosting.restart();

  const copies = hosting.inbox("Bob", "post").map(({ messageId }) => messageId);
  expect(copies).toEqual([copies[0], copies[0]]);
  expect(new Set(hosting.delivered.map(({ messageId }) => messageId)).size).toBe(hosting.delivered.length - 5);
});

test("a mail that cannot be fetched holds up the mailbox for three rounds, and then its writer and the GM are told", async () => {
  const hosting = await atDay();
  hosting.withheld = (raw) => raw.includes("X-Lost");
  await expect(hosting.write("Bob", "private", { text: "vote Ann", headers: ["X-Lost: yes"] })).rejects.toThrow();
  for (const jar of [1, 2]) await expect(hosting.write("Ann", "table", `Jar ${jar}`)).rejects.toThrow();

  await hosting.round();

  expect([hosting.heard("Bob", /failed at your last mail/), hosting.heard("GM", /a mail from Bob/)]).toEqual([1, 1]);
  expect(jars(hosting, "Cat")).toEqual(["Jar 1", "Jar 2"]);
});

test("in Junk, a GM's set-up and its yes and a player's question are answered, and a stranger is not", async () => {
  const hosting = await Hosting.open();
  const roster = PLAYERS.map((name) => `${name} <${addressOf(name)}>`).join("\n");
  const [offer] = await hosting.send("GM", DESK, `new one-night\n${roster}`, true);
  expect(hosting.inbox("Ann")).toEqual([]);
  await hosting.send("GM", offer.replyTo, "yes", true);

  expect(hosting.inbox("Ann", "invitation")).toHaveLength(1);
  expect(await hosting.send("Ann", DESK, "help", true)).toHaveLength(1);
  expect(await hosting.send("Stranger", DESK, "help", true)).toEqual([]);
});
