import { indexesWhere } from "../game/arrays.ts";
import type { Turn } from "../game/contract.ts";
import { running } from "../game/phase.ts";
import type { Running } from "../game/state.ts";
import { phaseEnd } from "./calendar.ts";
import { startTimer } from "./timer.ts";

function leavePhase(turn: Turn, ended: number): void {
  const { game } = turn;
  for (const id of game.people.keys()) turn.sendDigest(id);
  const heard = game.seats.some(({ holder }) => game.people[holder]?.wroteIn === game.change.turn);
  game.quietPhases = heard || !running(game) ? 0 : game.quietPhases + 1;
  game.change = { ended, at: turn.now, turn: game.turn };
  game.proposal = null;
  game.settings = game.nextSettings ?? game.settings;
  game.nextSettings = null;
}

/** `from` is the last deadline, or the moment at which the last phase ended early. */
export function openPhase(turn: Turn, name: Running["name"], round: number, from: number): void {
  leavePhase(turn, from);
  const timer = startTimer(turn, from, turn.game.settings[name], phaseEnd);
  if (name === "day") turn.game.lastDay = { round, turn: turn.game.turn };
  turn.game.phase = { name, round, timer, pausedAt: null, revision: 0 };
}

export function finish(turn: Turn, at: number, cancelled = false): void {
  const { game } = turn;
  const round = running(game)?.round ?? 0;
  leavePhase(turn, at);
  game.phase = { name: "over", round, cancelled, rematched: false };
  for (const seat of game.seats) seat.invitation = null;
  turn.tell(
    indexesWhere(game.people, ({ standing }) => standing === "joined"),
    { type: "result" },
  );
}
