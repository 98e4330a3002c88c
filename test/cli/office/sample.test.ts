import { expect, test } from "vitest";
import { readOffers } from "../../../cli/office/sample/links.ts";
import { BOTS, botAddress, GUEST } from "../../../cli/office/sample/set-up.ts";
import { counter, office, seeded } from "../fixtures.ts";

async function sample(variant, seed) {
  const post = await office({ entropy: seeded(seed) });
  const api = await counter(post);
  const inbox = (to = GUEST.address) => post.mailAfter(0, { to });
  const write = (to, text) => api.post("/api/compose", { from: GUEST.address, to, body: [{ text }] });
  const game = {
    post,
    api,
    inbox,
    last: async (wanted) => (await inbox()).findLast(wanted),
    result: () => game.last(({ kind }) => kind === "result"),
    say: async (text) => write((await game.last(({ channel }) => channel === "table")).replyTo, text),
    async follow(verb) {
      const offers = (await inbox()).flatMap(({ html }) => readOffers(html));
      const { to, body } = offers.findLast((offer) => offer.verb === verb && offer.target !== "as");
      await write(to, body);
    },
    refusals: async () => (await post.mailAfter(0)).filter(({ kind }) => kind === "refusal").map(({ text }) => text),
  };
  expect((await api.post("/api/sample", { variant })).status).toBe(200);
  await game.follow("join");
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
  expect([await game.refusals(), game.post.failedEvents]).toEqual([[], []]);
});

test.each([1, 2])("bots play Classic to its end while the guest only skips (deal %i)", async (seed) => {
  const game = await sample("classic", seed);
  for (let skips = 0; skips < 20 && !(await game.result()); skips++) await game.api.post("/api/skip");
  const { attachments } = await game.result();
  const { players } = JSON.parse(attachments.find(({ filename }) => filename === "game.json").text);
  expect(players.filter(({ alive }) => !alive).length).toBeGreaterThanOrEqual(2);
  expect([await game.refusals(), game.post.failedEvents]).toEqual([[], []]);
});

test("in Classic the bots wait for the guest before they second, and again before they vote", async () => {
  const game = await sample("classic", 1);
  const open = async () =>
    readOffers((await game.last(({ channel }) => channel === "table")).html).map(({ verb }) => verb);
  await game.api.post("/api/skip");
  expect(await open()).toContain("second");
  await game.say("Good morning.");
  expect(await open()).toContain("spare");
  const before = game.post.lastSeq();
  await game.follow("vote");
  const posts = (await game.inbox()).filter(({ seq, kind }) => seq > before && kind === "post");
  expect(posts.length).toBeGreaterThanOrEqual(3);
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
