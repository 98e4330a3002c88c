import { nth, present } from "../game/arrays.ts";
import type { Choice } from "../game/command.ts";
import type { Turn } from "../game/contract.ts";
import type { Fact } from "../game/fact.ts";
import type { Ruling } from "../game/ruling.ts";
import { done, refuse } from "../game/ruling.ts";
import { livingSeats } from "../game/seats.ts";
import { keepMove, remembering } from "./lasting-moves.ts";
import type { Classic } from "./play.ts";
import { targetProblem } from "./powers.ts";
import type { Resolve } from "./roles/role.ts";
import { roleAt, villageOf } from "./village.ts";

// Choices that are made at any time, and stand until they are changed.

const targetsOf = (game: Classic, seat: number, { ask }: Resolve): readonly number[] =>
  game.play.memory[seat]?.[ask.verb] ?? [];

/** Null while the seat has none, or aims it at nobody. */
export function standingChoice(game: Classic, seat: number): Choice | null {
  const { resolve } = roleAt(game, seat);
  const targets = resolve ? targetsOf(game, seat, resolve) : [];
  return resolve && targets.length > 0 ? { verb: resolve.ask.verb, of: "players", targets } : null;
}

/** What the seat is told of it. */
export function resolveFacts(game: Classic, seat: number): Fact[] {
  const { resolve } = roleAt(game, seat);
  return resolve ? [resolve.told(targetsOf(game, seat, resolve))] : [];
}

export function resolvePrompts(game: Classic, seat: number): Fact[] {
  const { resolve } = roleAt(game, seat);
  if (!resolve) return [];
  const seats = livingSeats(game).filter((other) => other !== seat);
  return present<Fact>(
    { type: "question", ask: resolve.ask, seats },
    standingChoice(game, seat) && { type: "may-withdraw" },
  );
}

/** No targets withdraws it. */
export function setResolve(
  turn: Turn<Classic>,
  seat: number,
  resolve: Resolve,
  targets: readonly number[],
  at: number,
): Ruling {
  const { game } = turn;
  const problem = targetProblem(villageOf(game), seat, {}, targets);
  if (problem) return refuse(problem);
  if (at < nth(game.play.resolvedAt, seat)) return refuse({ type: "overtaken" });
  game.play.resolvedAt[seat] = at;
  if (String(targets) !== String(targetsOf(game, seat, resolve)))
    keepMove(turn, { seat, verb: resolve.ask.verb, targets });
  return done(resolve.told(targets));
}

/** Drops each that is aimed at the dead, and says what to tell its seat. */
export function dropLapsedResolves(game: Classic): Map<number, Fact[]> {
  const dropped = new Map<number, Fact[]>();
  for (const seat of livingSeats(game)) {
    const choice = standingChoice(game, seat);
    const reason = choice && targetProblem(villageOf(game), seat, {}, choice.targets);
    if (!choice || !reason) continue;
    game.play.memory = remembering(game.play.memory, { seat, verb: choice.verb, targets: [] });
    dropped.set(seat, [{ type: "choice-dropped", choice, reason }]);
  }
  return dropped;
}
