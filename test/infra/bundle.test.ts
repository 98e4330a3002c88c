import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BUNDLE_ENTRY, bundle } from "../../infra/bundle.ts";

test("a bundle is one file, and CommonJS in it can require Node's modules", () => {
  const folder = mkdtempSync(join(tmpdir(), "howlpost-bundle-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "entry.ts"), 'import name from "./old.cjs"; export const handler = () => name;');
  writeFileSync(join(folder, "old.cjs"), 'module.exports = require("path").basename("/far/moonrise");');

  bundle(join(folder, "entry.ts"), join(folder, "out"));

  expect(readdirSync(join(folder, "out"))).toEqual([BUNDLE_ENTRY]);
  const script = `import { handler } from "./${BUNDLE_ENTRY}"; console.log(await handler());`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: join(folder, "out") });
  expect(String(printed)).toBe("moonrise\n");
});

test("a bundle finds the libraries that it loads late beside it", () => {
  const folder = mkdtempSync(join(tmpdir(), "howlpost-bundle-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  bundle(join(import.meta.dirname, "uses-late-libraries.ts"), folder);

  expect(String(execFileSync(process.execPath, [join(folder, BUNDLE_ENTRY)]))).toBe("狼 true Zoë,Andrée 90000000 1\n");
});
