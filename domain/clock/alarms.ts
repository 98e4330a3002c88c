import { type Game, GM } from "../game.ts";
import { reportSilence } from "../gm/silence.ts";
import { HOUR } from "../language/lengths.ts";
import { link } from "../links.ts";
import { nudgeGm } from "../lobby/start.ts";
import { running } from "../people.ts";
import { lapseOffer, lapsingOffers } from "../seats/offers.ts";
import { isDealt, type Turn } from "../turn.ts";
import { VARIANTS } from "../variants.ts";
import { after, phaseEnd } from "./calendar.ts";
import { timersOf } from "./pause.ts";
import { GRACE, setEnd, type Timer } from "./timer.ts";

const DIGEST_EVERY = 6 * HOUR;
const MOST_QUIET_PHASES = 4;

interface Alarm {
  readonly at: number;
  ring(turn: Turn): void;
}

function pauseIfForgotten(turn: Turn): void {
  const phase = running(turn.game);
  if (!phase || turn.game.change.turn !== turn.game.turn || turn.game.quietPhases < MOST_QUIET_PHASES) return;
  phase.pausedAt = turn.now;
  const why = `No player has written for ${MOST_QUIET_PHASES} phases, so every clock has stopped.`;
  turn.announce("The game has paused itself", [why, "The GM can resume it."]);
  const links = [link("resume"), link("cancel game")];
  turn.report([GM], "Your game has paused itself", [why], { links });
}

function timerAlarms(timer: Timer, isPhase: boolean): Alarm[] {
  const { endsAt, remindAt } = timer;
  const end = (turn: Turn): void => {
    if (!isDealt(turn)) return;
    if (isPhase) turn.rules.closePhase(turn, endsAt, false);
    else turn.rules.second?.expire(turn, endsAt);
    if (isPhase) pauseIfForgotten(turn);
  };
  const remind = (turn: Turn): void => {
    timer.remindAt = null;
    if (!isDealt(turn) || turn.now >= endsAt) return;
    if (!isPhase) {
      turn.rules.second?.remind(turn);
      return;
    }
    turn.rules.remind(turn);
    reportSilence(turn);
  };
  return [{ at: endsAt + GRACE, ring: end }, ...(remindAt === null ? [] : [{ at: remindAt, ring: remind }])];
}

/** All that is set to happen, soonest first. A clock whose opening mail is unsent stands still. */
function alarmsOf(game: Game, delivered: number): Alarm[] {
  const alarms: Alarm[] = [];
  const { phase } = game;
  if (phase.name === "lobby" && phase.nudgeAt !== null) alarms.push({ at: phase.nudgeAt, ring: nudgeGm });
  if (phase.name === "lobby" || phase.name === "over") return alarms;

  game.people.forEach(({ gathered }, id) => {
    if (gathered) alarms.push({ at: gathered.since + DIGEST_EVERY, ring: (turn) => turn.sendDigest(id) });
  });
  if (phase.pausedAt === null) {
    for (const { seat, at } of lapsingOffers(game)) alarms.push({ at, ring: (turn) => lapseOffer(turn, seat) });
    const timers = timersOf(game, phase, VARIANTS[game.variant]);
    // Reversed, so that a trial that ends with the day is judged first.
    for (const timer of timers.reverse()) {
      if (timer.startedIn <= delivered) alarms.push(...timerAlarms(timer, timer === phase.timer));
    }
  }
  return alarms.sort((a, b) => a.at - b.at);
}

export const nextAlarm = (game: Game, delivered: number = game.turn): number | null =>
  alarmsOf(game, delivered)[0]?.at ?? null;

export function wake(turn: Turn, delivered: number): void {
  for (;;) {
    const [alarm] = alarmsOf(turn.game, delivered);
    if (!alarm || alarm.at > turn.now) return;
    alarm.ring(turn);
  }
}

/** An outage does not play the game: a clock that nobody was told of starts again. */
export function restartClocks(turn: Turn, startedIn: number): void {
  const { game, rules } = turn;
  const phase = running(game);
  if (!phase) return;
  const from = phase.pausedAt ?? turn.now;
  const late = timersOf(game, phase, rules).filter((timer) => timer.startedIn === startedIn);
  for (const timer of late) {
    const end = (timer === phase.timer ? phaseEnd : after)(from, timer.length, game.settings);
    setEnd(timer, from, Math.max(end, timer.endsAt), game.settings);
  }
  if (late.length === 0) return;
  phase.revision++;
  const count = isDealt(turn) ? rules.count?.(turn.game, "table") : undefined;
  const lines = ["The service sent its last mail late. So that nobody loses time, the clock has started again."];
  turn.announce("The clock starts again", lines, { calendar: true, count });
}
