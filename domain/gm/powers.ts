import { after, runningTime } from "../clock/calendar.ts";
import { endOf, overtimeOf } from "../clock/phases.ts";
import { setEnd } from "../clock/timer.ts";
import { type Game, GM, type PersonId, type Play, type Running } from "../game.ts";
import type { Power } from "../language/command.ts";
import { describeLength, LONGEST } from "../language/lengths.ts";
import { activeSeats, holdersOf, nameOf, nth, running, tableReaders } from "../people.ts";
import { bulletin, done, type Reply, refuse, type Turn } from "../turn.ts";
import { shownName } from "./guests.ts";
import { offerSeat, substituteProblem } from "./seating.ts";

const PAUSED = "The game is paused. The GM must “resume” it first.";

function problemWith(turn: Turn<Play>, phase: Running, power: Power): string | null {
  const { game, now } = turn;
  if (power.type === "advance" || power.type === "deadline") {
    if (phase.pausedAt !== null) return PAUSED;
    if (power.type === "advance") return null;
    if (power.at <= now) return "That time has passed. To end the phase now, write “advance”.";
    return power.at - now > 2 * LONGEST ? `A deadline can be ${describeLength(2 * LONGEST)} away at most.` : null;
  }
  const { alive, vacancy } = nth(game.seats, power.seat);
  if (!alive) return `${nameOf(game, power.seat)} is dead.`;
  if (power.type === "replace") return substituteProblem(turn, power.seat, power.by);
  return vacancy === "removed" ? `${nameOf(game, power.seat)} has been removed already.` : null;
}

export function moveDeadline(turn: Turn<Play>, phase: Running, at: number): Reply {
  const { game, rules } = turn;
  const [from, end] = [phase.pausedAt ?? turn.now, endOf(game, phase, rules)];
  const trial = at >= end ? overtimeOf(game, rules)?.timer : undefined;
  if (trial) {
    const more = runningTime(end, at, game.settings);
    setEnd(trial, from, after(trial.endsAt, more, game.settings), game.settings);
    phase.timer.endsAt = after(phase.timer.endsAt, more, game.settings);
  } else setEnd(phase.timer, from, at, game.settings);
  phase.revision++;
  const change =
    at >= end ? `made the ${trial ? "trial" : phase.name} longer` : `brought the end of the ${phase.name} forward`;
  turn.announce("A new deadline", [`The GM has ${change}.`], {
    calendar: true,
    count: trial && rules.count?.(game, "table"),
  });
  return done(`You have ${change}.`);
}

function use(turn: Turn<Play>, phase: Running, power: Power): Reply {
  switch (power.type) {
    case "deadline":
      return moveDeadline(turn, phase, power.at);
    case "advance":
      turn.announce(`The ${phase.name} ends early`, [`The GM has ended the ${phase.name}.`]);
      turn.rules.closePhase(turn, turn.now, true);
      return done(`You have ended the ${phase.name}.`);
    case "replace":
      return offerSeat(turn, power.seat, power.by);
    case "remove":
      turn.rules.remove(turn, power.seat);
      return done(`You have removed ${nameOf(turn.game, power.seat)}.`);
  }
}

function describe({ game }: Turn, power: Power): string {
  switch (power.type) {
    case "deadline":
      return `bring the end of the ${game.phase.name} forward`;
    case "advance":
      return `end the ${game.phase.name} now`;
    case "replace":
      return `replace ${nameOf(game, power.seat)} with ${shownName(game, power.by.name)}`;
    case "remove":
      return `remove ${nameOf(game, power.seat)}`;
  }
}

/** A playing GM can only propose what could swing the game. A proposal lapses with its phase. */
export function wield(turn: Turn<Play>, phase: Running, power: Power): Reply {
  const { game } = turn;
  const problem = problemWith(turn, phase, power);
  if (problem) return refuse(problem);
  if (!game.gmPlays || (power.type === "deadline" && power.at >= endOf(game, phase, turn.rules)))
    return use(turn, phase, power);

  const instead = game.proposal ? ` This replaces the request to ${describe(turn, game.proposal)}.` : "";
  game.proposal = power;
  game.proposals++;
  const lines = [
    `The GM wants to ${describe(turn, power)}.${instead}`,
    "Since the GM plays too, this happens only if another living player replies “agree” to this mail.",
  ];
  const when = power.type === "deadline" ? { label: "It would end", at: power.at } : undefined;
  const readers = tableReaders(game).filter((id) => id !== GM);
  turn.tell(
    readers,
    bulletin("announcement", "The GM asks for a second opinion", lines, { when, topic: proposalTopic(game) }),
    "private",
    "table",
  );
  return done(
    `You asked to ${describe(turn, power)}. It happens once another living player replies “agree”.${instead}`,
  );
}

export const mayAgree = (game: Game, id: PersonId): boolean =>
  id !== GM && holdersOf(game, activeSeats(game)).includes(id);

export const proposalTopic = ({ proposals }: Game): string => `the GM's request ${proposals}`;

/** The subject tells which request was read, so that nobody agrees to one that they have not seen. */
export function agree(turn: Turn<Play>, id: PersonId, subject: string): Reply {
  const { game } = turn;
  const answered = Number(/request (\d+)\W*$/.exec(subject)?.[1] ?? game.proposals);
  const [power, phase] = [game.proposal, running(game)];
  if (!power || !phase) return refuse("The GM is not waiting for anyone to agree.");
  if (!mayAgree(game, id)) return refuse("Only another living player can agree.");
  if (answered !== game.proposals)
    return refuse(`That request is withdrawn. The GM now wants to ${describe(turn, power)}.`);
  const problem = problemWith(turn, phase, power);
  if (problem) return refuse(`That can no longer be done. ${problem}`);
  const what = describe(turn, power);
  game.proposal = null;
  turn.announce("The GM may go ahead", [`${nth(game.people, id).name} agrees that the GM may ${what}.`]);
  use(turn, phase, power);
  return done(`You agreed that the GM may ${what}.`);
}
