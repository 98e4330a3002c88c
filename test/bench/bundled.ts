import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { environmentOf, LOCAL_SETTINGS } from "../../cli/embedded/account.ts";
import { BUNDLE_ENTRY, bundle } from "../../infra/bundle.ts";

export const scratch = mkdtempSync(join(tmpdir(), "howlpost-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const beside = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** Bundles as the stack does. Returns the file to load, and then the chunks of our own code that it imports on demand. */
export function bundled(entry: string) {
  const folder = mkdtempSync(join(scratch, "bundle-"));
  const deferred = Object.entries(bundle(entry, folder).outputs)
    .filter(([file, { entryPoint }]) => /^(?:functions|domain)\//.test(entryPoint) && basename(file) !== BUNDLE_ENTRY)
    .map(([file]) => basename(file));
  return [BUNDLE_ENTRY, ...deferred].map((name) => join(folder, name));
}

const env = environmentOf("receive", LOCAL_SETTINGS, "http://127.0.0.1:0");

/** Runs a file in a new process, which has no TypeScript loader to slow it, and returns the JSON that it prints. */
export const inNewProcess = (file: string, ...args: (string | number)[]) =>
  JSON.parse(execFileSync(process.execPath, [file, ...args.map(String)], { env, encoding: "utf8" }));
