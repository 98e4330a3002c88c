import type { Command, Move } from "../game/command.ts";
import { isDealt, type Turn } from "../game/contract.ts";
import { isGm } from "../game/parts.ts";
import { isPaused, running } from "../game/phase.ts";
import { type Ruling, refuse } from "../game/ruling.ts";
import { isAlive, seatOf } from "../game/seats.ts";
import { direct } from "../gm/direct.ts";
import type { Incoming } from "./incoming.ts";
import { missedItsPhase, tooLate } from "./lateness.ts";
import { grant } from "./requests.ts";

/** Whether the move is one that the last phase took, and this one would take for a later one. */
function belongsToLastPhase({ game }: Turn, { type }: Move): boolean {
  if (game.phase.name === "over") return true;
  return game.phase.name === "day"
    ? type === "choice" || type === "pass"
    : type === "acts" && game.phase.name === "night" && game.phase.round > 1;
}

function play(turn: Turn, mail: Incoming, move: Move): Ruling {
  const { game } = turn;
  const seat = seatOf(game, mail.id);
  mail.person.quitting = false;
  if (seat === null) return refuse({ type: "no-seat" });
  if (!isDealt(turn)) return refuse({ type: game.phase.name === "over" ? "game-over" : "not-started" });
  if (missedItsPhase(turn, mail) && (mail.released || belongsToLastPhase(turn, move))) return tooLate(turn, mail);
  if (!running(game)) return refuse({ type: "game-over" });
  if (!isAlive(game, seat)) return refuse({ type: "dead-do-not-act" });
  const harmless = move.type === "orders" || move.type === "cancel-orders";
  return isPaused(game) && !harmless ? refuse({ type: "game-paused" }) : turn.rules.move(turn, seat, move, mail.at);
}

export function obey(turn: Turn, mail: Incoming, command: Command): Ruling {
  if ("request" in command) return grant(turn, mail, command.request);
  if (mail.person.standing !== "joined") return refuse({ type: "join-first" });
  if ("move" in command) return play(turn, mail, command.move);
  if (!isGm(turn.game, mail.id)) return refuse({ type: "only-gm" });
  turn.gm = mail.id;
  const timed = ["advance", "deadline", "deadline-in", "extend"].includes(command.directive.type);
  // Otherwise an `advance` that crossed with the deadline would skip the next phase too.
  if (timed && missedItsPhase(turn, mail)) return refuse({ type: "phase-ended" });
  return direct(turn, command.directive);
}
