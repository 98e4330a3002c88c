import { join } from "node:path";
import { expect, test } from "vitest";
import { howlpost, started } from "../cli/command.ts";
import { folder, HOUR, letter } from "../cli/fixtures.ts";

test("a game, its timer, its bots, the mail and the clock survive kill -9", async () => {
  const data = folder();
  const before = await started(data);
  const { guest } = (await before.post("/api/sample", { variant: "one-night" })).body;
  const inbox = (api) => api.get(`/api/mail?to=${guest.address}`);
  const { replyTo } = (await inbox(before))[0];
  await before.post("/api/compose", { from: guest.address, to: replyTo, body: [{ text: "join" }] });
  const [mail, clock] = [await before.get("/api/mail"), await before.get("/api/clock")];
  await before.stop("SIGKILL");

  const after = await started(data);
  expect([await after.get("/api/mail"), await after.get("/api/clock")]).toEqual([mail, clock]);
  await after.post("/api/clock", { to: new Date(Date.parse(clock.now) + 25 * HOUR).toISOString() });
  await after.post(`/api/mail?to=${encodeURIComponent(replyTo)}`, letter(guest.address, replyTo, "vote Ada"));
  await after.post("/api/skip");
  const kinds = (await inbox(after)).map(({ kind }) => kind);
  expect(kinds).toEqual(expect.arrayContaining(["role", "finding", "post", "result"]));
  expect(kinds).not.toContain("refusal");
});

test("a backup that is made beside a busy post office is whole, and plays on", async () => {
  const [data, file, restored] = [folder(), join(folder(), "backup"), join(folder(), "new")];
  const before = await started(data);
  const { guest } = (await before.post("/api/sample", { variant: "one-night" })).body;
  const [{ replyTo }] = await before.get(`/api/mail?to=${guest.address}`);
  const write = (api, text) => api.post("/api/compose", { from: guest.address, to: replyTo, body: [{ text }] });
  await write(before, "join");
  const acknowledged = await before.get("/api/mail");
  let ended: { code: number } | undefined;
  howlpost("backup", file, "--data", data).ended.then((result) => (ended = result));
  while (!ended) expect((await write(before, "status")).status).toBe(200);
  expect(ended).toMatchObject({ code: 0, stderr: "" });
  await before.stop("SIGKILL");

  expect(await howlpost("restore", file, "--data", restored).ended).toMatchObject({ code: 0, stderr: "" });
  const after = await started(restored);
  expect(await after.get(`/api/mail?limit=${acknowledged.length}`)).toEqual(acknowledged);
  for (let count = 0; count < 3; count++) await after.post("/api/skip");
  expect((await after.get(`/api/mail?to=${guest.address}`)).map(({ kind }) => kind)).toContain("result");
});
