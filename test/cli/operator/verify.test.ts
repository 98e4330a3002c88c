import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { run } from "../../../cli/operator/verify.ts";
import { Scenario } from "../../support/scenario.ts";
import { printed } from "./loopback.ts";

const folder = mkdtempSync(join(tmpdir(), "howlpost-verify-"));
afterAll(() => rmSync(folder, { recursive: true }));

function verifyFile(content: string) {
  writeFileSync(join(folder, "game.json"), content);
  return printed(run, [join(folder, "game.json")]);
}

const finished = () => new Scenario("one-night", 5).endPhase().play("Bob Cat: vote Ann").endPhase().record;

test("a sound record passes, with the hash to compare", async () => {
  const record = finished();
  expect(await verifyFile(JSON.stringify(record))).toEqual({
    code: 0,
    output: expect.stringContaining(record.deal.commitment),
  });
});

test("a record with one vote changed fails, and says where", async () => {
  const record = finished();
  record.moves[1].vote = "Dan";
  expect(await verifyFile(JSON.stringify(record))).toEqual({
    code: 1,
    output: expect.stringMatching(/Not verified.*Ann/),
  });
});

test("a file that is missing or is no record gets one clear line", async () => {
  expect(await verifyFile("<html>")).toEqual({ code: 1, output: expect.stringContaining("is not JSON") });
  expect(await verifyFile("[]")).toEqual({ code: 1, output: expect.stringContaining("no record of a game") });
  expect(await printed(run, [join(folder, "none.json")])).toEqual({
    code: 1,
    output: expect.stringContaining("cannot be read"),
  });
  expect(await printed(run, [])).toEqual({ code: 2, output: expect.stringContaining("Usage") });
});
