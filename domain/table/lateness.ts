import type { Turn } from "../game/contract.ts";
import { isGm } from "../game/parts.ts";
import { type Ruling, refuse } from "../game/ruling.ts";
import type { Incoming } from "./incoming.ts";

/** Whether the mail was received before the present phase opened. */
export const missedItsPhase = ({ game }: Turn, { at }: Incoming): boolean => at < game.change.at;

/** Refuses a mail that was meant for a phase that has closed. If that is the service's fault, the GM hears of it. */
export function tooLate(turn: Turn, mail: Incoming): Ruling {
  const { game } = turn;
  if (mail.released) return refuse({ type: "closed-while-held" });
  if (mail.at > game.change.ended) return refuse({ type: "past-deadline" });
  if (!isGm(game, mail.id))
    turn.reportToGms((plays) => ({
      type: "service-late",
      person: plays && game.phase.name !== "over" ? null : mail.id,
    }));
  return refuse({ type: "service-late" });
}
