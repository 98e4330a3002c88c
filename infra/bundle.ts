import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, buildSync, type Metafile } from "esbuild";
import type { HandlerName } from "../functions/world/deployment.ts";

/** The file in a bundle's folder that exports `handler`. */
export const BUNDLE_ENTRY = "index.mjs";

const BUNDLE_OPTIONS: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node24",
  format: "esm",
  outExtension: { ".js": ".mjs" },
  // The SDK's `main` is CommonJS, which cannot be tree-shaken.
  mainFields: ["module", "main"],
  // htmlparser2's index re-exports a whole namespace, which keeps 80 KB of a serializer from being shaken off.
  alias: { htmlparser2: join(createRequire(import.meta.url).resolve("htmlparser2"), "../../esm/Parser.js") },
  minify: true,
  // What is behind a dynamic import stays unread on a cold start.
  splitting: true,
  // CommonJS dependencies require Node's own modules, and an ES module has no `require`.
  banner: { js: 'import{createRequire as __require}from"node:module";const require=__require(import.meta.url);' },
  // Chunk names hash relative paths: this keeps them the same wherever the app is run from.
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  logLevel: "warning",
};

/** A handler's source: TypeScript in a checkout, JavaScript in the installed package. */
export function entryOf(handler: HandlerName): string {
  return fileURLToPath(new URL(`../functions/${handler}${extname(import.meta.url)}`, import.meta.url));
}

/** Writes `BUNDLE_ENTRY` and its chunks to `outdir`. Both paths are absolute. */
export function bundle(entry: string, outdir: string): Metafile {
  return buildSync({ ...BUNDLE_OPTIONS, entryPoints: { index: entry }, outdir, metafile: true }).metafile;
}
