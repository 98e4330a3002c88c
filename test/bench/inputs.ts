import type { Route } from "../../domain/game/input.ts";
import type { Game } from "../../domain/game/state.ts";
import { readDeskMail } from "../../domain/language/setup/desk.ts";
import { GAMES } from "../../domain/variants.ts";

// What the handlers would give the domain for a mail with this text.

export function setupOf(variant: string, names: readonly string[]) {
  const roster = names.map((name) => `${name} <${name.toLowerCase()}@example.com>`);
  const text = [`new ${variant}`, "players:", ...roster].join("\n");
  const gm = { name: "GM", address: "gm@example.com" };
  const request = readDeskMail({ gameId: "a".repeat(16), games: GAMES, gm, text, sheets: [], isOurs: () => false }, "");
  if (request.type !== "new") throw new Error(`The set-up was refused: ${JSON.stringify(request)}`);
  return request.setup;
}

/** Text between double asterisks is bold. */
export function mailFrom(game: Game, route: Route, text: string, now: number) {
  const { name, addresses } = game.people[route.person];
  const words = text
    .split("**")
    .map((span, index) => ({ text: span, bold: index % 2 === 1 }))
    .filter((span) => span.text !== "");
  const from = { name, address: addresses[0] };
  const mail = { route, from, at: now, subject: "Foggy Hollow", words, flaw: null, dropped: 0, outsider: false };
  return { type: "mail" as const, now, mail };
}
