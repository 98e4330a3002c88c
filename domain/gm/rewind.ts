import { klona } from "klona/json";
import { after } from "../clock/calendar.ts";
import { timersOf, windBack } from "../clock/pause.ts";
import { returnToPhase } from "../clock/phase-change.ts";
import { nth } from "../game/arrays.ts";
import type { Change } from "../game/change.ts";
import type { Turn } from "../game/contract.ts";
import type { PersonId } from "../game/person.ts";
import { hasPlay, running } from "../game/phase.ts";
import { holderOf, personOf } from "../game/seats.ts";
import type { Dealt, Game, Running } from "../game/state.ts";
import { HOUR } from "../game/time.ts";

/** After an undo every clock has at least this long left, so that there is time to put things right. */
const LEAST_LEFT = HOUR;

function stateBefore({ earlier }: Turn, { turn }: Change): Dealt {
  const state = earlier.find((game) => game.turn === turn - 1);
  if (!state || !hasPlay(state)) throw new RangeError(`The state before turn ${turn} is missing`);
  return klona(state);
}

/** Takes back deaths and the GM's removals. Anyone who has taken or left a seat since stays in or out of it. */
function restoreSeats(game: Game, before: Game): void {
  for (const [index, seat] of game.seats.entries()) {
    const [old, holder] = [nth(before.seats, index), personOf(game, seat.holder)];
    if (seat.vacancy === "removed" && old.vacancy !== "removed") {
      seat.vacancy = old.vacancy;
      holder.standing = personOf(before, seat.holder).standing;
    }
    if (old.alive && !seat.alive && holder.standing !== "joined") seat.vacancy ??= "open";
    seat.alive = old.alive;
  }
}

/** Whether two people are the same player, who may have had their address corrected several times. */
function isSamePlayer(game: Game, now: PersonId, then: PersonId): boolean {
  const { formerly } = personOf(game, now);
  return now === then || (formerly !== null && isSamePlayer(game, formerly, then));
}

function restoreClocks(turn: Turn, phase: Running, since: number): void {
  const { game, rules, now } = turn;
  if (phase.pausedAt !== null) return;
  windBack(turn, phase, since);
  for (const timer of timersOf(game, phase, rules)) {
    const least = after(now, Math.min(LEAST_LEFT, timer.length), game.settings);
    if (timer.endsAt < least) Object.assign(timer, { endsAt: least, remindAt: null });
  }
}

/** Puts the play back to where it stood before the first of these changes, which are the latest. */
export function rewind(turn: Turn<Dealt>, changes: readonly Change[]): void {
  const { game, rules } = turn;
  let state: Dealt = game;
  // The changes are undone one at a time, so that what posts did between two of them is kept.
  for (const change of changes.toReversed()) {
    const before = stateBefore(turn, change);
    restoreSeats(game, before);
    for (const [seat, { holder, vacancy }] of game.seats.entries())
      if (!isSamePlayer(game, holder, holderOf(before, seat)) || vacancy) rules.seats.unseat(before, seat);
    rules.undo.keepTalk(before, state);
    state = before;
  }
  const [phase, left] = [running(state), running(game)];
  if (!phase || !left) throw new RangeError("Only a running game can be rewound");
  game.play = state.play;
  game.proposal = null;
  phase.revision = Math.max(phase.revision, left.revision) + 1;
  if (phase.name === left.name && phase.round === left.round) game.phase = phase;
  else {
    returnToPhase(turn, phase, state.change.turn);
    // Settings that the GM has changed since then apply from the next phase, as the players were told.
    game.nextSettings = game.settings;
    game.settings = state.settings;
  }
  restoreClocks(turn, phase, state.standstill ? state.stoodUntil : nth(changes, 0).at);
}
