import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** This module runs from `cli/` in a checkout and from under `dist/` in a package, so the root is searched for. */
function findRoot(folder: string): string {
  if (existsSync(join(folder, "package.json"))) return folder;
  if (dirname(folder) === folder) throw new Error("Howlpost's package.json is missing");
  return findRoot(dirname(folder));
}

export function version(): string {
  const root = findRoot(dirname(fileURLToPath(import.meta.url)));
  return JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version;
}
