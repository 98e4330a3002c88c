import type { Dispatch, Mishap, Missed } from "../../domain/game/missed.ts";
import type { News } from "../../domain/game/notice.ts";
import { readersAt } from "../../domain/people/missed-mail.ts";
import { listNamed } from "../../domain/variants.ts";
import { type Envelope, envelopesAgain } from "../outbound/envelopes.ts";
import type { StoredTurn } from "../store/stored-turn.ts";
import { turnAt } from "../store/turns.ts";
import type { Feedback } from "../world/ports.ts";
import { idOf } from "../world/secrets.ts";
import type { World } from "../world/world.ts";
import { submit } from "./commit.ts";
import { historyFor } from "./history.ts";

const VITAL: readonly News["type"][] = ["invitation", "role", "finding", "result"];

export const refOf = ({ turn, notice, attempt }: Dispatch): string => `${turn}-${notice}-${attempt}`;

async function mailAt(world: World, game: string, ref: string): Promise<Missed | null> {
  const [, turn, notice, attempt] = /^(\d+)-(\d+)-(\d+)$/.exec(ref)?.map(Number) ?? [];
  if (turn === undefined || notice === undefined || attempt === undefined) return null;
  const past = await turnAt(world, game, turn);
  const news = past?.type === "game" ? past.notices[notice]?.news : undefined;
  return news ? { turn, notice, attempt, vital: VITAL.includes(news.type) } : null;
}

/** Tells a game, once, that one of its mails did not arrive. */
export async function reportMissed(
  world: World,
  { game: gameId, address, cause, channel, ref }: Feedback & { readonly game: string; readonly cause: Mishap },
): Promise<void> {
  const mail = await mailAt(world, gameId, ref ?? "");
  // A mail whose channel is not known may have been a covert list's.
  const covert = channel === undefined || listNamed(channel)?.covert === true;
  await submit(world, {
    gameId,
    inputId: mail && idOf("missed", `${refOf(mail)} ${address}`),
    inputFor: ({ game }, now) =>
      readersAt(game, address).length > 0 ? { type: "missed", now, address, cause, mail, covert } : null,
  });
}

/** The earlier mail that a turn sends again. */
export async function missedEnvelopes(world: World, turn: StoredTurn): Promise<Envelope[]> {
  const envelopes: Envelope[] = [];
  for (const errand of turn.type === "game" ? turn.errands : []) {
    if (errand.type !== "send-again") continue;
    for (const dispatch of errand.mails) {
      const past = await turnAt(world, turn.id, dispatch.turn);
      if (past?.type !== "game") continue;
      envelopes.push(...envelopesAgain(world.config, past, await historyFor(world, past), dispatch, errand.person));
    }
  }
  return envelopes;
}
