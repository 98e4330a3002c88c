import { GM } from "../game.ts";
import { personOf } from "../people.ts";
import { type Reply, refuse, type Turn } from "../turn.ts";
import type { Letter } from "./writer.ts";

export const PAST_DEADLINE = "This came after the deadline, so it does not count.";
export const OVERTAKEN = "A mail that you sent later has been counted already, and stands.";

/** Whether the mail was received before the present phase opened. */
export const missedItsPhase = ({ game }: Turn, { at }: Letter): boolean => at < game.change.at;

/** Refuses a mail that was meant for a phase that has closed. If that is the service's fault, the GM hears of it. */
export function tooLate(turn: Turn, letter: Letter): Reply {
  const { game } = turn;
  if (letter.released) return refuse("Its phase closed while this mail was held, so it does not count.");
  if (letter.at > game.change.ended) return refuse(PAST_DEADLINE);
  if (letter.id !== GM) {
    const who = game.gmPlays && game.phase.name !== "over" ? "a player" : personOf(game, letter.id).name;
    const lines = [
      `A mail from ${who} came in on time, but was handled only after its phase had closed. It did not count.`,
    ];
    turn.report([GM], "The service was late", lines);
  }
  return refuse(
    "Your mail came in on time, but the service was late and handled it only after the phase had closed. " +
      "An announced outcome is final, so it does not count. Sorry. The GM has been told.",
  );
}
