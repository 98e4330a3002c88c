import { Hono } from "hono";
import { html } from "hono/html";
import { latestTurn } from "../store/turns.ts";
import { gameOfPage, opensPage } from "../world/secrets.ts";
import type { World } from "../world/world.ts";

export type PageWorld = Pick<World, "config" | "dynamo" | "now" | "monitor">;

/** Serves each game's page. It only reads the store. */
export function site(world: () => PageWorld): Hono {
  const app = new Hono();
  app.get("/g/:secret", async (context) => {
    const secret = context.req.param("secret");
    const id = gameOfPage(secret);
    const latest = id ? await latestTurn(world(), id) : null;
    if (latest?.type !== "game" || !opensPage(latest, secret)) return context.notFound();
    return context.html(html`<!doctype html><title>${latest.game.title}</title>`);
  });
  return app;
}
