import type { Game, Play, Running } from "../game.ts";
import { activeSeats, holdersOf, indexesWhere, running } from "../people.ts";
import type { Rules } from "../rules.ts";
import { bulletin, type Turn } from "../turn.ts";
import { after, phaseEnd } from "./calendar.ts";
import { startTimer, type Timer } from "./timer.ts";

function leavePhase(turn: Turn, ended: number): void {
  const { game } = turn;
  for (const id of game.people.keys()) turn.sendDigest(id);
  const heard = game.seats.some(({ holder }) => game.people[holder]?.wroteIn === game.change.turn);
  game.quietPhases = heard || !running(game) ? 0 : game.quietPhases + 1;
  game.change = { ended, at: turn.now, turn: game.turn };
  game.proposal = null;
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
  for (const seat of game.seats) seat.offer = null;
  turn.tell(
    indexesWhere(game.people, ({ standing }) => standing === "joined"),
    { type: "result" },
  );
}

export const hasPlay = (game: Game): game is Game<Play> => game.play !== null;

/** In overtime, the trial's clock and how long the phase can go on after it. */
export function overtimeOf(game: Game, { second }: Rules): { timer: Timer; rest: number } | null {
  const [timer, rest] = hasPlay(game) && second ? [second.timer(game), second.rest(game)] : [];
  return timer && typeof rest === "number" ? { timer, rest } : null;
}

/** When the phase ends at the latest. */
export function endOf(game: Game, { timer }: Running, rules: Rules): number {
  const overtime = overtimeOf(game, rules);
  return Math.min(timer.endsAt, overtime ? after(overtime.timer.endsAt, overtime.rest, game.settings) : timer.endsAt);
}

/** Null while no clock runs. */
export function deadlineOf(game: Game, rules: Rules): number | null {
  const phase = running(game);
  return phase && phase.pausedAt === null ? endOf(game, phase, rules) : null;
}

/** Every living player gets the very same mail, so that it tells nothing of who has a choice to make. */
export function remindOfDawn(turn: Turn, line: string): void {
  const lines = [`${line} “status” shows what is open to you.`];
  turn.tell(
    holdersOf(turn.game, activeSeats(turn.game)),
    bulletin("reminder", "Dawn is near", lines, { uniform: true }),
  );
}
