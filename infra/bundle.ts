import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, buildSync } from "esbuild";
import type { FunctionName } from "../functions/world/deployment.ts";

/** The file in a bundle's folder that exports `handler`. */
export const BUNDLE_ENTRY = "index.mjs";

const BUNDLE_OPTIONS: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node24",
  format: "esm",
  // The SDK's `main` is CommonJS, which cannot be tree-shaken.
  mainFields: ["module", "main"],
  minify: true,
  // CommonJS dependencies require Node's own modules, and an ES module has no `require`.
  banner: { js: 'import{createRequire as __require}from"node:module";const require=__require(import.meta.url);' },
  logLevel: "warning",
};

/** A handler's source: TypeScript in a checkout, JavaScript in the installed package. */
export function entryOf(handler: FunctionName): string {
  return fileURLToPath(new URL(`../functions/${handler}${extname(import.meta.url)}`, import.meta.url));
}

/** Writes `BUNDLE_ENTRY` to `outdir`. Both paths are absolute. */
export function bundle(entry: string, outdir: string): void {
  buildSync({ ...BUNDLE_OPTIONS, entryPoints: [entry], outfile: join(outdir, BUNDLE_ENTRY) });
}
