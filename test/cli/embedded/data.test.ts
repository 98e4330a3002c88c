import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openClock } from "../../../cli/embedded/clock.ts";
import { Ledger } from "../../../cli/embedded/data/ledger.ts";
import { folder, HOUR } from "../fixtures.ts";

test("a ledger drops a line that a kill cut short, and what was overwritten", () => {
  const file = join(folder(), "ledger.jsonl");
  const first = new Ledger(file);
  first.set("a", 1);
  first.set("b", 2);
  first.set("a", 3);
  first.delete("b");
  appendFileSync(file, '["c",');
  new Ledger(file).set("d", 4);
  expect([...new Ledger(file).values()]).toEqual([3, 4]);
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
