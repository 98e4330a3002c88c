import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { HANDLERS } from "../../functions/world/deployment.ts";
import { BUNDLE_ENTRY } from "../../infra/bundle.ts";

const json = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** Runs the app as the command would, but with no settings of the checkout's or the shell's own. */
function synth(command, settings = {}) {
  const outdir = mkdtempSync(join(tmpdir(), "howlpost-app-"));
  onTestFinished(() => rmSync(outdir, { recursive: true }));
  const own = Object.keys(json("cdk.json").context).filter((key) => !key.startsWith("@"));
  const context = { ...Object.fromEntries(own.map((key) => [key, ""])), "aws:cdk:enable-asset-metadata": true };
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("HOWLPOST_"))),
    CDK_OUTDIR: outdir,
    CDK_CONTEXT_JSON: JSON.stringify({ ...context, ...settings }),
  };
  return { outdir, ...spawnSync(command, { shell: true, encoding: "utf8", env }) };
}

test("a bare `npm run synth` bundles every handler into an example that no account can deploy", () => {
  const { status, stderr, outdir } = synth("npm run synth");
  expect(stderr).toContain("an example that cannot be deployed");
  expect(status, stderr).toBe(0);
  expect(json(outdir, "manifest.json").artifacts.Howlpost.environment).toBe("aws://000000000000/us-east-1");

  const bundles = Object.values(json(outdir, "Howlpost.template.json").Resources)
    .filter(({ Type }) => Type === "AWS::Lambda::Function")
    .map(({ Metadata }) => `./${Metadata["aws:asset:path"]}/${BUNDLE_ENTRY}`);
  expect(new Set(bundles).size).toBe(HANDLERS.length);
  const script = `for (const path of ${JSON.stringify(bundles)}) console.log(typeof (await import(path)).handler);`;
  const loaded = spawnSync(process.execPath, ["--input-type=module", "-e", script], { cwd: outdir, encoding: "utf8" });
  expect(loaded.stdout, loaded.stderr).toBe("function\n".repeat(HANDLERS.length));
});

test("`npm run synth` does not fill in settings that are only partly given", () => {
  const { status, stderr } = synth("npm run synth", { domain: "wolves.example.org" });
  expect(stderr).toMatch(/gms is missing.*alarmAddress is missing/s);
  expect(status).toBe(1);
});

test("the app that `cdk deploy` runs has no example to fall back on", () => {
  const { status, stderr, outdir } = synth(json("cdk.json").app);
  expect(stderr).toContain("domain is missing");
  expect(status).toBe(1);
  expect(existsSync(join(outdir, "manifest.json"))).toBe(false);
});
