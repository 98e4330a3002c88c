import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../../cli/operator/forget.ts";
import { turnsIn } from "../../faults/support.ts";
import { EIGHT, MailGame } from "../../support/mail-game.ts";
import { folder, office, START } from "../fixtures.ts";
import { printed } from "./loopback.ts";

const filesIn = (path: string): string =>
  readdirSync(path)
    .map((name) => readFileSync(join(path, name), "latin1"))
    .join("");

test.each([START, Date.parse("2020-01-06T09:00Z")])("a person is erased from a folder, on its clock", async (start) => {
  const data = folder();
  const first = await office({ data, start });
  const game = await MailGame.dealt(first, "classic", EIGHT.replace("Bob", "Quill"));
  await game.write("Quill", "den", "Zebra at night.");
  const [address, now, seq] = [game.address("Quill"), first.now(), first.lastSeq()];
  expect(await printed(run, [address, "--data", data])).toEqual({ code: 1, output: expect.stringMatching(/Stop it/) });
  await first.close();
  const logs = () => readdirSync(join(data, "table")).filter((name) => /\.(?:log|ldb)$/.test(name));
  const before = logs();
  expect(filesIn(join(data, "received"))).toContain(address);

  const { code, output } = await printed(run, [address, "--data", data]);
  expect({ code, output }).toEqual({ code: 0, output: expect.stringMatching(/from 1 game.*\n.*mailbox/) });
  expect(filesIn(join(data, "received"))).not.toContain(address);
  expect(logs().filter((name) => before.includes(name))).toEqual([]);

  const second = await office({ data });
  const turns = await turnsIn(second);
  expect(JSON.stringify(turns)).not.toMatch(/quill|zebra/i);
  expect([second.now(), turns.at(-1).at]).toEqual([now, now]);
  expect((await second.mailAfter(seq)).map(({ to }) => to)).toContain(game.address("GM"));
});

test("a mistyped folder is neither made nor called clean", async () => {
  const data = join(folder(), "typo");
  expect(await printed(run, ["ann@example.com", "--data", data])).toEqual({
    code: 1,
    output: expect.stringContaining("is not the data folder"),
  });
  expect(existsSync(data)).toBe(false);
});

test("a folder and a stack are not taken together", async () => {
  expect((await printed(run, ["ann@example.com", "--data", folder(), "--stack", "Other"])).code).toBe(2);
});

test.each([
  ["a player's corrected address takes the old one with it", true],
  ["an address that never answered takes no player's name with it", false],
])("%s", async (_, joins) => {
  const data = folder();
  const first = await office({ data });
  const game = await MailGame.dealt(first, "classic", EIGHT.replace("Bob", "Quill"));
  await game.write("Quill", "den", "Zebra at night.");
  await game.write("GM", "private", `replace Quill with Quill <${game.address("Nib")}>`);
  if (joins) await game.write("Nib", "private", "join");
  await first.close();

  expect((await printed(run, [game.address("Nib"), "--data", data])).code).toBe(0);
  const turns = await turnsIn(await office({ data }));
  const stored = JSON.stringify(turns);
  expect(stored).not.toContain(game.address("Nib"));
  expect([/quill/i.test(stored), /zebra/i.test(stored)]).toEqual([!joins, !joins]);
  expect(turns.at(-1).game.deal.names.includes("Quill")).toBe(!joins);
});
