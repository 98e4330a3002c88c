import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openClock } from "../../../cli/embedded/clock.ts";
import { Disk } from "../../../cli/embedded/data/disk.ts";
import { journalOnDisk } from "../../../cli/embedded/data/journal.ts";
import { Ledger } from "../../../cli/embedded/data/ledger.ts";
import { folder, HOUR } from "../fixtures.ts";

const ledgerAt = (path) => new Ledger({ path, disk: new Disk(path) });

test("a ledger opens that was written on after a torn line, and names other damage", () => {
  const file = join(folder(), "ledger.jsonl");
  appendFileSync(file, '["a",1]\n["b",{"x":["y"["c",["z"]]\n["d",4]\n');
  expect([...ledgerAt(file).values()]).toEqual([1, ["z"], 4]);
  appendFileSync(file, "nonsense\n");
  expect(() => ledgerAt(file)).toThrow(/ledger.jsonl is damaged at byte \d+/);
});

test("a ledger's file does not grow with its changes", () => {
  const file = join(folder(), "ledger.jsonl");
  const ledger = ledgerAt(file);
  for (let count = 1; count <= 3500; count++) ledger.set("a", count);
  expect(readFileSync(file, "utf8").split("\n").length).toBeLessThan(1100);
  expect(ledgerAt(file).get("a")).toBe(3500);
});

test("a journal is read from any entry on, past deletions and a torn last line", () => {
  const file = join(folder(), "journal.jsonl");
  const entries = Array.from({ length: 400 }, (_, index) => `${index} ${"é".repeat(index)}`);
  const lines = entries.slice(0, 200).map((entry) => `["k","${entry}"]\n["k"]\n`);
  appendFileSync(file, `${lines.join("")}["k","to`);
  const journal = journalOnDisk(file, new Disk(file));
  for (const entry of entries.slice(200)) journal.add("k", entry);
  for (const each of [journal, journalOnDisk(file, new Disk(file))]) {
    for (const count of [0, 1, 127, 128, 200, 257, 399, 400, 999])
      expect([...each.after(count)]).toEqual(entries.slice(count));
  }
});

test("a ledger drops a line that a kill cut short, and what was overwritten", () => {
  const file = join(folder(), "ledger.jsonl");
  const first = ledgerAt(file);
  first.set("a", 1);
  first.set("b", 2);
  first.set("a", 3);
  first.delete("b");
  appendFileSync(file, '["c",');
  ledgerAt(file).set("d", 4);
  expect([...ledgerAt(file).values()]).toEqual([3, 4]);
  expect(readFileSync(file, "utf8")).toBe('["a",3]\n["d",4]\n');
});

test("a clock keeps its lead when reopened, as either kind", () => {
  const ledger = new Ledger();
  const ahead = Date.now() + 100 * HOUR;
  openClock("real", ledger).advanceTo(ahead);
  for (const kind of ["real", "manual", "real"]) {
    expect(openClock(kind, ledger).now()).toBeGreaterThan(ahead - HOUR);
  }
});
