import * as z from "zod/mini";
import { replayClassic } from "../classic/replay.ts";
import { dealCards } from "../deal.ts";
import type { Source } from "../game.ts";
import { replayOneNight } from "../one-night/replay.ts";
import { VARIANTS } from "../variants.ts";
import { Mismatch, type Replay } from "./replay.ts";

const words = z.array(z.string());

const schema = z.looseObject({
  variant: z.enum(["one-night", "classic"]),
  phase: z.string(),
  cancelled: z.boolean(),
  players: z.array(
    z.object({
      name: z.string(),
      dealt: z.nullable(z.string()),
      role: z.nullable(z.string()),
      alive: z.boolean(),
      won: z.nullable(z.boolean()),
      unfilled: z.boolean(),
    }),
  ),
  deal: z.nullable(
    z.object({
      commitment: z.string(),
      seed: z.nullable(z.string()),
      source: z.enum(["default", "listed", "chosen"]),
      seats: words,
      deck: words,
      spares: words,
    }),
  ),
});

const REPLAYS: Readonly<Record<z.output<typeof schema>["variant"], Replay>> = {
  "one-night": replayOneNight,
  classic: replayClassic,
};

export type Verification =
  | {
      readonly sound: true;
      readonly commitment: string;
      readonly byLot: boolean;
      readonly winners: readonly string[] | null;
    }
  | { readonly sound: false; readonly reason: string };

function check(json: unknown): Verification {
  const record = schema.parse(json);
  const { deal, players } = record;
  if (record.phase !== "over") throw new Mismatch("The game is not over, so its seed is still secret.");
  if (!deal?.seed) throw new Mismatch("The game ended before the deal, so there is nothing to check.");

  const rules = VARIANTS[record.variant];
  const cards = [...players.map(({ dealt }) => dealt ?? ""), ...deal.spares];
  const unknown = cards.find((card) => !rules.cards.some(({ id }) => id === card));
  if (unknown !== undefined) throw new Mismatch(`“${unknown}” is no role of ${rules.name}.`);
  const source: Source =
    deal.source === "default"
      ? { type: "default" }
      : { type: deal.source, cards: deal.source === "chosen" ? cards : deal.deck };
  const repeated = dealCards(rules, source, deal.seed, deal.seats);
  if (
    repeated.commitment !== deal.commitment ||
    String(repeated.deck) !== String(deal.deck) ||
    players.length !== deal.seats.length
  ) {
    throw new Mismatch("The seed, the seats and the cards do not give the hash of the deal.");
  }
  if (String(repeated.cards) !== String(cards)) throw new Mismatch("The seed deals other cards than the record shows.");

  const verified = { sound: true, commitment: deal.commitment, byLot: source.type !== "chosen" } as const;
  if (record.cancelled) return { ...verified, winners: null };
  const names = players.map(({ name }) => name);
  const fates = REPLAYS[record.variant](record, {
    cards,
    names,
    seed: deal.seed,
    unfilled: players.map(({ unfilled }) => unfilled),
  });
  for (const [seat, player] of players.entries()) {
    for (const field of ["role", "alive", "won"] as const) {
      const found = fates[seat]?.[field];
      if (found !== player[field])
        throw new Mismatch(
          `For ${player.name} the moves give “${field}”: ${found}, but the record says ${player[field]}.`,
        );
    }
  }
  return { ...verified, winners: players.filter(({ won }) => won).map(({ name }) => name) };
}

/** Repeats the deal and the verdict of a `game.json`. */
export function verify(json: unknown): Verification {
  try {
    return check(json);
  } catch (error) {
    if (error instanceof Mismatch) return { sound: false, reason: error.message };
    if (!(error instanceof z.core.$ZodError)) throw error;
    return {
      sound: false,
      reason: `This is no record of a game: “${error.issues[0]?.path.join(".") || "its top level"}” is missing or bad.`,
    };
  }
}
