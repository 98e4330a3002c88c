import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BUNDLE_ENTRY, bundle } from "../../infra/bundle.ts";

test("a bundle leaves a dynamic import for later, and CommonJS in it can require Node's modules", () => {
  const folder = mkdtempSync(join(tmpdir(), "howlpost-bundle-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "entry.ts"), 'export const handler = async () => (await import("./late.cjs")).default;');
  writeFileSync(join(folder, "late.cjs"), 'module.exports = require("path").basename("/far/moonrise");');

  bundle(join(folder, "entry.ts"), join(folder, "out"));

  expect(readFileSync(join(folder, "out", BUNDLE_ENTRY), "utf8")).not.toContain("moonrise");
  const script = `import { handler } from "./${BUNDLE_ENTRY}"; console.log(await handler());`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: join(folder, "out") });
  expect(String(printed)).toBe("moonrise\n");
});
