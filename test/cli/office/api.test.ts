import { request } from "node:http";
import { GetObjectCommand } from "@aws-sdk/client-s3";
import PostalMime from "postal-mime";
import { describe, expect, test } from "vitest";
import { counter, HOUR, letter, office, platform, START, schedule, send } from "../fixtures.ts";

const DESK = "play@howlpost.test";
const HELLO = letter("ann@example.com", DESK, "help");

async function open() {
  const opened = await platform({ receive: (world) => send(world), wake: (world) => send(world) });
  return { ...opened, api: await counter(opened.office) };
}

test("a posted mail is answered once the mail that it caused can be fetched", async () => {
  const { api, invoked } = await open();
  expect((await api.post(`/api/mail?to=${DESK}`, HELLO)).status).toBe(200);
  expect((await api.post("/api/mail?to=play+secret@howlpost.test&dmarc=FAIL", HELLO)).status).toBe(200);
  expect(invoked("receive").map(({ event }) => event.Records[0].ses.receipt)).toMatchObject([
    { recipients: [DESK], dmarcVerdict: { status: "PASS" } },
    { recipients: ["play+secret@howlpost.test"], dmarcVerdict: { status: "FAIL" }, dkimVerdict: { status: "FAIL" } },
  ]);
  const seqs = async (query) => (await api.get(`/api/mail${query}`)).map(({ seq }) => seq);
  expect(await seqs("")).toEqual([1, 2]);
  expect(await seqs("?after=1")).toEqual([2]);
  expect(await seqs("?after=9")).toEqual([]);
  expect(await seqs("?limit=1")).toEqual([1]);
  expect(await seqs("?to=bob@example.com")).toEqual([]);
});

test("moving the clock answers once the timers' mail has been sent", async () => {
  const { api, office } = await open();
  await schedule(office.world, "a", START + HOUR);
  await api.post("/api/clock", { to: "2030-03-04T16:00:00+02:00" });
  expect(await api.get("/api/clock")).toEqual({ now: "2030-03-04T14:00:00.000Z" });
  expect(await api.get("/api/mail")).toMatchObject([{ date: "2030-03-04T13:00:00.000Z" }]);
});

test("a composed reply has its bold in both parts, keeps markup as text, and quotes the original", async () => {
  const { api, office, invoked } = await open();
  await send(office.world, { body: "First\r\nSecond" });
  const body = [{ text: "<i>So</i> " }, { text: "vote Bob ", bold: true }];
  await api.post("/api/compose", { from: "ann@example.com", to: DESK, body, quoting: 1 });
  const Key = invoked("receive")[0].event.Records[0].ses.mail.messageId;
  const object = await office.world.s3.send(new GetObjectCommand({ Bucket: office.world.config.bucket, Key }));
  const reply = await PostalMime.parse(await object.Body.transformToByteArray());
  expect(reply.text).toMatch(/^<i>So<\/i> \*vote Bob\* \n\nOn .* wrote:\n> First\n> Second/);
  expect(reply.html).toContain("&#60;i&#62;So&#60;/i&#62; <b>vote Bob </b>");
  expect(reply.inReplyTo).toBe((await office.mailAfter(0))[0].messageId);
});

test.each([
  ["/api/mail", HELLO, '"to" must be'],
  ["/api/mail?to=nobody", HELLO, '"to" must be'],
  ["/api/mail?to=ann@example.com", HELLO, "only takes mail for addresses at howlpost.test"],
  [`/api/mail?to=${DESK}`, "", "raw RFC 5322"],
  [`/api/mail?to=${DESK}&dmarc=maybe`, HELLO, '"dmarc" must be one of PASS'],
  ["/api/mail?after=-1", undefined, '"after" must be a whole number'],
  ["/api/clock", "tomorrow", "must be JSON"],
  ["/api/clock", { to: "tomorrow" }, '"to" is missing or wrong'],
  ["/api/clock", { to: "2020-01-01T00:00:00Z" }, "only moves forward"],
  ["/api/sample", { variant: "chess" }, '"variant" is missing or wrong'],
  ["/api/compose", { from: "ann@example.com", to: DESK, body: [], quoting: 7 }, "no mail 7"],
  ["/api/compose", { from: "Zed", to: DESK, body: [] }, "From takes one address"],
  ["/api/compose", { from: "ann@example.com", to: `${DESK}, bob@example.com`, body: [] }, "To takes one address"],
  ["/api/compose", { from: DESK, to: DESK, body: [] }, "the service's own address"],
  ["/api/readers?to=nobody@howlpost.test", undefined, "Nobody reads mail to nobody@howlpost.test"],
])("%s refuses bad input and changes nothing (%#)", async (path, body, reason) => {
  const { api, office } = await open();
  const answer = await (body === undefined ? api.request(path) : api.post(path, body));
  expect(answer).toEqual({ status: 400, body: { error: expect.stringContaining(reason) } });
  expect([office.now(), office.lastSeq()]).toEqual([START, 0]);
});

test("a newcomer with a name gets help for a question, and is told who reads each address", async () => {
  const post = await office();
  const api = await counter(post);
  const write = (text) =>
    api.post("/api/compose", {
      from: "Zed <zed@example.com>",
      to: `Howlpost <${DESK}>`,
      subject: "A new game",
      body: [{ text }],
    });
  const readers = (to) => api.get(`/api/readers?to=${encodeURIComponent(to)}`);
  await write("How does this work?");
  await write("new one-night\nplayers:\nann@example.com\nbob@example.com\ncat@example.com");
  const [help] = await post.mailAfter(0);
  const [invitation] = await post.mailAfter(0, { to: "ann@example.com" });
  expect([help.to, help.kind]).toEqual(["zed@example.com", "report"]);
  expect(invitation.text).toContain("Zed invites you");
  expect(await readers(invitation.replyTo)).toEqual({ readers: "Private: only the service reads this." });
  const mistyped = invitation.replyTo.replace(/.@/, (end) => (end === "a@" ? "b@" : "a@"));
  expect(await readers(mistyped)).toEqual({ error: expect.stringContaining("Nobody reads") });
});

describe("another web page", () => {
  const status = (url, headers) =>
    new Promise((resolve, reject) => {
      request(url, { headers }, (response) => resolve(response.resume().statusCode))
        .on("error", reject)
        .end();
    });

  test.each([
    [{ host: "elsewhere.example" }],
    [{ host: "localhost.elsewhere.example:4870" }],
    [{ origin: "https://elsewhere.example" }],
    [{ origin: "null" }],
    [{ "sec-fetch-site": "cross-site" }],
  ])("is turned away by %o", async (headers) => {
    const { api } = await open();
    expect(await status(`${api.url}/api/mail`, headers)).toBe(403);
  });

  test("may link to the page, which may call its own origin", async () => {
    const { api } = await open();
    expect(await status(api.url, { "sec-fetch-site": "cross-site" })).toBe(200);
    expect(await status(`${api.url}/api/mail`, { origin: api.url, "sec-fetch-site": "same-origin" })).toBe(200);
  });
});
