import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Hono } from "hono";

const PAGE_FOLDER = fileURLToPath(new URL("../page", import.meta.url));

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** One route for each file, so no request ever names a path on disk. */
export function page(): Hono {
  const app = new Hono();
  for (const name of readdirSync(PAGE_FOLDER)) {
    const type = TYPES[extname(name)];
    if (!type) continue;
    app.get(name === "index.html" ? "/" : `/${name}`, async (c) =>
      c.body(await readFile(join(PAGE_FOLDER, name), "utf8"), 200, { "content-type": type }),
    );
  }
  return app;
}
