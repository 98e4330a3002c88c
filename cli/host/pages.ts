import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { site } from "../../functions/page/site.ts";
import type { World } from "../../functions/world/world.ts";
import { listen } from "../common/listen.ts";
import { Problem } from "../common/problem.ts";
import type { PageSettings } from "./settings.ts";

/** Serves the games' pages on loopback. The proxy in front may pass its path on, or cut it off. */
export async function servePages(world: World, { url, port }: PageSettings): Promise<{ close(): void }> {
  const pages = site(() => world);
  const app = new Hono().route(new URL(url).pathname, pages).route("/", pages);
  const http = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await listen(http, port).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Problem(`Port ${port} cannot be opened (${code}). Pick another with HOWLPOST_PAGE_PORT.`);
  });
  return { close: () => void http.close().closeAllConnections() };
}
