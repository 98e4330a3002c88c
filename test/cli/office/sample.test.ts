import { expect, test } from "vitest";
import { CLAIMS, LINES } from "../../../cli/office/sample/lines.ts";
import { readLinks } from "../../../cli/office/sample/links.ts";
import { boldIn, isBy, readPost } from "../../../cli/office/sample/post.ts";
import { BOTS, botAddress, GM_ADDRESS, GUEST } from "../../../cli/office/sample/set-up.ts";
import { folder, HOUR, letter, office, START, seeded, served } from "../fixtures.ts";
import { scrambled } from "../scrambled.ts";

async function sample(
  variant,
  seed,
  { asRead = (post) => post, settings = undefined, club = false, answer = "join", ...options } = {},
) {
  const post = await office({ entropy: seeded(seed), ...options });
  const api = await served(asRead(post));
  const read = new Map();
  async function inbox(to = GUEST.address) {
    const known = read.get(to) ?? [];
    read.set(to, [...known, ...(await post.mailAfter(known.at(-1)?.seq ?? 0, { to }))]);
    return read.get(to);
  }
  const write = (to, text) => api.post("/api/compose", { from: GUEST.address, to, body: [{ text }] });
  const game = {
    post,
    api,
    inbox,
    last: async (wanted) => (await inbox()).findLast(wanted),
    write,
    stage: async () => (await api.get("/api/office")).standing.stage,
    skip: async () => (await api.post("/api/skip")).body.reached,
    asGm: async (text) =>
      api.post("/api/compose", { from: GM_ADDRESS, to: (await inbox(GM_ADDRESS))[0].replyTo, body: [{ text }] }),
    result: () => game.last(({ kind }) => kind === "result"),
    say: async (text) => write((await game.last(({ channel }) => channel === "table")).replyTo, text),
    async follow(verb) {
      const links = (await inbox()).flatMap(({ html }) => readLinks(html));
      const { to, body } = links.findLast((link) => link.verb === verb && link.target !== "as");
      await write(to, body);
    },
    async skipToEnd() {
      for (let skips = 0; skips < 40 && !(await game.result()); skips++) await api.post("/api/skip");
    },
    refusals: () => post.database.all("SELECT raw FROM sent WHERE kind = 'refusal'").map(({ raw }) => String(raw)),
  };
  expect((await api.post("/api/sample", { variant, settings, club })).status).toBe(200);
  if (answer) await write((await inbox())[0].replyTo, answer);
  return game;
}

test.each([1, 2])("bots play One Night to its end, and every one of them votes (deal %i)", async (seed) => {
  const game = await sample("one-night", seed);
  await game.api.post("/api/skip");
  const dawn = game.post.lastSeq();
  await game.say("Who has something to confess?");
  const posts = (await game.inbox()).filter(({ seq, kind }) => seq > dawn && kind === "post");
  expect(posts.map(({ fromName }) => fromName.startsWith(GUEST.name))).toEqual([true, false]);

  await game.api.post("/api/skip");
  expect(await game.result()).toBeDefined();
  for (const name of BOTS["one-night"]) {
    const receipts = (await game.inbox(botAddress(name))).filter(({ kind }) => kind === "receipt");
    expect(receipts.at(-1).text).toMatch(/vote/i);
  }
  expect(game.refusals()).toEqual([]);
});

test("bots play Classic to its end while the guest only skips", async () => {
  const game = await sample("classic", 2);
  await game.skipToEnd();
  const { attachments } = await game.result();
  const { players } = JSON.parse(attachments.find(({ filename }) => filename === "game.json").text);
  expect(players.filter(({ alive }) => !alive).length).toBeGreaterThanOrEqual(2);
  expect(game.refusals()).toEqual([]);
});

// The guest is a Villager, and the bots hold the rest in the order of their seats.
test.each([
  [
    "one-night",
    "sentinel mystic-wolf paranormal-investigator witch seer robber tanner",
    "",
    "shield see investigate bewitch",
  ],
  ["one-night", "apprentice-seer revealer dream-wolf insomniac cursed bodyguard mason", "", "see reveal"],
  ["classic", "werewolf hunter cupid mayor witch prince", "lynch: plurality", "aim link proclaim vote"],
  ["classic", "werewolf minion apprentice-seer tanner lycan mason", "", "see nominate"],
])("bots play %s as %s", async (variant, cards, more, verbs) => {
  const places = [...BOTS[variant], "A", "B", "C"];
  const deal = cards.split(" ").map((card, place) => `${places[place]}=${card}`);
  const game = await sample(variant, 1, { settings: `deal: ${GUEST.name}=villager, ${deal.join(", ")}\n${more}` });
  await game.skipToEnd();

  const made = [];
  for await (const { input } of game.post.world.store.turns.between(
    [...(await game.post.world.store.due(Number.MAX_SAFE_INTEGER)).keys()][0],
    1,
  ))
    made.push(...(input.mail?.words ?? []).flatMap(({ text }) => text.match(/^\w+/gm) ?? []));
  expect(made).toEqual(expect.arrayContaining(verbs.split(" ")));
  expect([(await game.result())?.kind, game.refusals()]).toEqual(["result", []]);
});

/** A Classic sample at its first dawn, and what the bots do about each of the guest's mails. */
async function firstDay() {
  const game = await sample("classic", 1);
  await game.skip();
  async function postsAfter(action) {
    const before = game.post.lastSeq();
    await action();
    const posts = (await game.inbox()).filter(({ seq, kind }) => seq > before && kind === "post").map(readPost);
    return posts.filter((post) => !isBy(post, GUEST.name));
  }
  const answerOffer = async (text) => game.write((await game.last(({ offer }) => offer)).replyTo, text);
  return { ...game, postsAfter, answerOffer };
}

const moves = (posts) => posts.filter(({ counted }) => counted).map(boldIn);

test("in Classic the bots answer talk with talk, and second and vote once a move of the guest's has counted", async () => {
  const game = await firstDay();
  const talk = await game.postsAfter(() => game.say("Good morning. I do not trust Dov at all."));
  expect(talk.map((post) => [isBy(post, "Dov"), post.counted])).toEqual([[true, false]]);
  expect(await game.postsAfter(() => game.say("Let us try someone. *nominate Zed*"))).toEqual([]);

  expect(moves(await game.postsAfter(() => game.say("*nominate Cleo*")))).toEqual(["*second Cleo*", "*defense*"]);
  expect(moves(await game.postsAfter(() => game.say("I am not sure.")))).toEqual([]);
  expect(await game.postsAfter(() => game.say("*vote Zed*"))).toEqual([]);
  expect(moves(await game.postsAfter(() => game.follow("vote"))).length).toBeGreaterThanOrEqual(3);
});

test("a bot that is named answers with a quote, whether the guest or another bot named it", async () => {
  const game = await firstDay();
  const posts = (await game.inbox()).filter(({ kind }) => kind === "post");
  const answers = posts.flatMap((mail, index) => {
    const [, author, quoted] = /^> (\w+) \(#\d+\):\n> +(.+)/m.exec(mail.text) ?? [];
    return author ? [{ author, quoted, to: readPost(posts[index - 1]) }] : [];
  });
  expect(answers.length).toBeGreaterThanOrEqual(2);
  for (const { author, quoted, to } of answers)
    expect([isBy(to, author), to.words]).toEqual([true, expect.stringContaining(quoted)]);

  await game.say("Good morning. Where was Dov last night? I only ask.");
  const { fromName, text } = await game.last(({ kind }) => kind === "post");
  expect([fromName, text]).toEqual([
    "Dov (Raven Moor)",
    expect.stringMatching(/> Robin \(#\d+\):\n> +Where was Dov last night\?\n/),
  ]);
});

test("the bots wait while the guest has an offer open, so that a yes counts", async () => {
  const game = await firstDay();
  for (const typed of ["nominate Cleo", "vote Cleo"]) {
    expect(await game.postsAfter(() => game.say(typed))).toEqual([]);
    expect(await game.postsAfter(() => game.say("Give me a moment, all of you."))).toEqual([]);
    expect((await game.api.get("/api/office")).standing.lastAnswer).toBe("offer");
    const before = game.post.lastSeq();
    expect(moves(await game.postsAfter(() => game.answerOffer("yes")))).not.toEqual([]);
    const own = (await game.inbox()).filter((mail) => mail.seq > before && isBy(mail, GUEST.name));
    expect(moves(own.map(readPost))).toEqual([`*${typed}*`]);
  }
});

test("a no ends their waiting, and so does a skip", async () => {
  const game = await firstDay();
  await game.say("nominate Cleo");
  expect(await game.postsAfter(() => game.answerOffer("no"))).toEqual([]);
  expect(await game.postsAfter(() => game.say("Never mind that."))).toHaveLength(1);
  await game.say("nominate Cleo");
  await game.skip();
  expect((await game.api.get("/api/office")).standing).toMatchObject({ stage: "trial", lastAnswer: "refusal" });
});

test("a skip stops for another's trial, and for the guest's own defense", async () => {
  const game = await sample("classic", 1);
  const stages = [];
  while (!["accused", "dead", "result"].includes(stages.at(-1))) {
    await game.skip();
    stages.push(await game.stage());
  }
  expect([stages.slice(0, 2), stages.at(-1)]).toEqual([["day", "trial"], "accused"]);
  await game.follow("defense");
  expect((await game.last(({ fromName }) => fromName.startsWith(GUEST.name))).text).toContain("Counted");
});

test.each([
  ["join as Sam", "", /^Sam$/],
  ["join as Åd", "", /^Åd$/],
  ["join", "aliases: yes", /^(?!Robin)/],
])("after “%s” the bots answer the guest by the name at the table (%s)", async (answer, settings, expected) => {
  const game = await sample("one-night", 1, { answer, settings });
  await game.skip();
  const { name } = (await game.api.get("/api/office")).standing;
  expect(name).toMatch(expected);
  await game.say("Who has something to confess?");
  const { fromName, text } = await game.last(({ kind }) => kind === "post");
  expect([fromName.startsWith(`${name} (`), text]).toEqual([false, expect.stringMatching(`\n {4}.*${name}`)]);
  expect(game.refusals()).toEqual([]);
});

test("a skip passes the digests on its way to the deadline", async () => {
  const game = await sample("one-night", 1);
  await game.write((await game.inbox())[0].replyTo, "digest on");
  expect(await game.stage()).toBe("day");
  const dawn = game.post.lastSeq();
  await game.skip();
  const kinds = (await game.inbox()).filter(({ seq }) => seq > dawn).map(({ kind }) => kind);
  expect(kinds).toEqual(expect.arrayContaining(["digest", "result"]));
});

test("a skip goes to a set start and no further, also if the game cannot start then", async () => {
  const game = await sample("classic", 1, {
    answer: null,
    settings: "roles: werewolf x2, villager x5\nstarts: Friday 20:00",
  });
  expect([await game.skip(), new Date(game.post.now()).toISOString()]).toEqual([true, "2030-03-08T20:00:00.000Z"]);
  expect([await game.skip(), await game.stage()]).toEqual([false, "invitation"]);
});

test("the sample club has three games behind it, and the guest's games are added to them", async () => {
  const game = await sample("one-night", 1, { club: true });
  expect(game.post.now()).toBeLessThan(START + HOUR);
  await game.skipToEnd();
  await game.api.post("/api/sample", { variant: "one-night", club: true });
  await game.follow("join");
  await game.write((await game.last(({ kind }) => kind === "role")).replyTo, "standings");

  const [{ text }] = (await game.last(({ kind }) => kind === "report")).attachments;
  const played = text
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.split(",", 2).join(" "));
  expect(played.sort()).toEqual(["Ada 4", "Bram 4", "Cleo 4", "Dov 4", "Esme 3", "Finn 3", "Robin 1"]);
  expect(game.refusals()).toEqual([]);
});

test("with no deadline ahead a skip leaves the clock alone", async () => {
  const game = await sample("classic", 1, { answer: null });
  async function expectToStay() {
    const before = game.post.now();
    expect([await game.skip(), game.post.now()]).toEqual([false, before]);
  }
  await expectToStay();
  await game.follow("join");
  await game.asGm("pause");
  await expectToStay();
});

test.each([
  ["declines", "decline", []],
  ["quits", "join", ["quit", "confirm quit"]],
])("a guest who %s is out", async (_, answer, more) => {
  const game = await sample("one-night", 1, { answer });
  for (const text of more) await game.write((await game.inbox())[0].replyTo, text);
  expect(await game.stage()).toBe("out");
});

test("at dawn only those who can play are told how", async () => {
  const game = await sample("classic", 1);
  await game.asGm("remove Robin");
  expect(await game.stage()).toBe("dead");
  await game.skip();
  const advised = async (to) =>
    (await game.inbox(to)).find(({ channel }) => channel === "table").text.includes("Reply to this mail");
  expect(await Promise.all([botAddress("Ada"), GUEST.address, GM_ADDRESS].map(advised))).toEqual([true, false, false]);
});

test("a new sample calls off the last, whose deadlines then stop no skip", async () => {
  const game = await sample("one-night", 1);
  await game.api.post("/api/sample", { variant: "classic" });
  const before = game.post.lastSeq();
  expect((await game.api.post("/api/skip")).body.reached).toBe(false);
  expect(await game.post.mailAfter(before, { to: GUEST.address })).toEqual([]);
  await game.follow("join");
  expect((await game.last(({ kind }) => kind === "role")).seq).toBeGreaterThan(before);
});

test.each(["one-night", "classic"])(
  "bots play the same %s game when every sentence of their mail is scrambled",
  async (variant) => {
    async function play(options) {
      const game = await sample(variant, 3, options);
      await game.api.post("/api/skip");
      await game.say("Good morning.");
      await game.skipToEnd();
      expect([(await game.result())?.kind, game.refusals()]).toEqual(["result", []]);
      const mails = await game.inbox();
      return {
        served: (await game.api.get(`/api/mail?to=${GUEST.address}`)).map(({ text, html }) => text + html).join(),
        course: mails.map(({ kind, fromName, html }) => [kind, fromName, readLinks(html).map(({ body }) => body)]),
      };
    }
    const [plain, garbled] = [await play(), await play({ asRead: scrambled })];
    expect(plain.served).toContain("You learn");
    expect(garbled.served).not.toMatch(/You learn|Werewolf|reads your reply/);
    expect(garbled.course).toEqual(plain.course);
  },
);

test.each(["one-night", "classic"])("the table of %s takes each of the bots' lines as talk", async (variant) => {
  const game = await sample(variant, 1);
  await game.api.post("/api/skip");
  const targets = { see: ["Ada", "A and B"], rob: ["Ada"], swap: ["Ada and Bram"], take: ["A"] };
  const lines = [
    ...Object.entries(CLAIMS).flatMap(([verb, claims]) =>
      claims.flatMap((claim) => targets[verb].map((target) => claim.replace("{}", target))),
    ),
    ...Object.values(LINES).flatMap((each) => each.map((line) => line.replace("{}", "Ada"))),
  ];
  await game.api.close();
  const { replyTo } = await game.last(({ channel }) => channel === "table");
  for (const line of lines) await game.post.deliver(letter(GUEST.address, replyTo, line), replyTo);
  const own = (await game.inbox()).filter((mail) => isBy(mail, GUEST.name));
  expect(own.map((mail) => readPost(mail).words)).toEqual(lines);
  expect(game.refusals()).toEqual([]);
});

test("after a restart the bots repeat nothing, and play on to the end", async () => {
  const data = folder();
  const game = await sample("classic", 1, { data });
  await game.api.post("/api/skip");
  await game.api.close();
  await game.post.close();

  const post = await office({ data, entropy: seeded(2) });
  const before = post.lastSeq();
  const api = await served(post);
  const kinds = () => post.database.all("SELECT kind FROM sent WHERE seq > ?", before).map(({ kind }) => kind);
  await api.post("/api/compose", { from: "ann@example.com", to: post.desk, body: [{ text: "help" }] });
  expect((await post.mailAfter(before)).map(({ to }) => to)).toEqual(["ann@example.com"]);
  for (let skips = 0; skips < 40 && !kinds().includes("result"); skips++) await api.post("/api/skip");
  expect(kinds()).toContain("result");
  expect(kinds()).not.toContain("refusal");
});
