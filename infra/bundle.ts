import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, buildSync } from "esbuild";
import { LATE_LIBRARIES } from "../domain/game/late-libraries.ts";
import type { FunctionName } from "../functions/world/deployment.ts";

/** The file in a bundle's folder that exports `handler`. */
export const BUNDLE_ENTRY = "index.mjs";

/** A table of East Asian charsets, which its library loads only for a mail in one of them. */
const CHARSETS = "./multi-byte.encodings.json";

const BUNDLE_OPTIONS: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node24",
  format: "esm",
  // The SDK's `main` is CommonJS, which cannot be tree-shaken.
  mainFields: ["module", "main"],
  minify: true,
  // V8 builds the classes of a Unicode pattern as it parses the file. As `new RegExp` they cost nothing until they are run.
  supported: { "regexp-unicode-property-escapes": false, "regexp-sticky-and-unicode-flags": false },
  // CommonJS dependencies require Node's own modules, and an ES module has no `require`.
  banner: { js: 'import{createRequire as __require}from"node:module";const require=__require(import.meta.url);' },
  logLevel: "warning",
};

/** A handler's source: TypeScript in a checkout, JavaScript in the installed package. */
export function entryOf(handler: FunctionName): string {
  return fileURLToPath(new URL(`../functions/${handler}${extname(import.meta.url)}`, import.meta.url));
}

/**
 * Puts a library where Node looks for it by its name. esbuild's `splitting` would also give it a file of its own, but it
 * cuts the AWS SDK into two dozen files besides.
 */
function addLibrary(name: string, source: string, outdir: string): void {
  const path = join(outdir, "node_modules", name);
  if (extname(name) === ".json") cpSync(source, path);
  else buildSync({ ...BUNDLE_OPTIONS, format: "cjs", banner: {}, entryPoints: [source], outfile: `${path}.js` });
}

/** Writes `BUNDLE_ENTRY` to `outdir`, and beside it the files that it loads later. Both paths are absolute. */
export function bundle(entry: string, outdir: string): void {
  const outfile = join(outdir, BUNDLE_ENTRY);
  buildSync({ ...BUNDLE_OPTIONS, entryPoints: [entry], outfile, external: [`*${CHARSETS.slice(1)}`] });
  const code = readFileSync(outfile, "utf8");
  const loads = (name: string): boolean => code.includes(`("${name}")`);
  const { resolve } = createRequire(entry);
  for (const name of LATE_LIBRARIES.filter(loads)) addLibrary(name, resolve(name), outdir);
  if (loads(CHARSETS))
    cpSync(join(dirname(resolve("@exodus/bytes/encoding.js")), "fallback", CHARSETS), join(outdir, CHARSETS));
}
