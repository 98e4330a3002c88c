import { describeChoice } from "../language/choices.ts";
import type { Choice } from "../language/command.ts";
import { OVERTAKEN, PAST_DEADLINE } from "../mail/lateness.ts";
import type { Count } from "../notice.ts";
import { allNames, holdersOf, livingSeats, nameOf, roundOf, running } from "../people.ts";
import { done, type Reply, refuse, type Turn } from "../turn.ts";
import { powerOn, targetProblem, victimOf } from "./night.ts";
import type { ClassicPlay } from "./play.ts";
import type { Power } from "./role.ts";
import { type Classic, packOf, roleAt, villageOf } from "./village.ts";

/** Tonight, or by day the coming night. */
const nightInView = (game: Classic): number => roundOf(game) + Number(game.phase.name === "day");

export const powerOf = (game: Classic, seat: number): Power | null =>
  powerOn({ roles: [roleAt(game, seat)] }, 0, nightInView(game));

export function describeStanding(game: Classic, seat: number): string | null {
  const [choice, power] = [game.play.choices[seat], powerOf(game, seat)];
  if (!choice || !power) return null;
  return choice.targets.length === 0
    ? "pass"
    : describeChoice({ ...power.ask, targets: choice.targets }, allNames(game));
}

function powerProblem(game: Classic, seat: number, choice: Choice): string | null {
  const { power } = roleAt(game, seat);
  if (!power) return "Your role has no choice to make at night.";
  if (power.ask.verb !== choice.verb) return `Your role's choice is “${power.ask.verb}”.`;
  if (powerOf(game, seat)) return targetProblem(villageOf(game), power, seat, choice.targets);
  return nightInView(game) < power.firstNight
    ? `That choice opens on night ${power.firstNight}. It is not kept: send it again after dawn.`
    : `That choice was for night ${power.lastNight} alone.`;
}

/** A null choice is a pass. */
export function choose({ game }: Turn<ClassicPlay>, seat: number, choice: Choice | null, at: number): Reply {
  const { play } = game;
  const phase = running(game);
  const tonight = phase?.name === "night";
  if (tonight && at > phase.timer.endsAt) return refuse(PAST_DEADLINE);
  const problem = choice
    ? powerProblem(game, seat, choice)
    : powerOf(game, seat)?.compulsory && "You cannot pass: your role must make its choice.";
  if (problem) return refuse(problem);
  if (at < (play.choices[seat]?.at ?? 0)) return refuse(OVERTAKEN);
  play.choices[seat] = { targets: choice?.targets ?? [], at, serial: ++play.choicesMade };
  const night = tonight ? "tonight" : `night ${nightInView(game)}`;
  return done(`Your choice for ${night}: ${describeStanding(game, seat) ?? "pass"}. You can change it until dawn.`);
}

/** The standing choices of the living, oldest first. */
export function choicesInOrder(game: Classic): { seat: number; targets: readonly number[] }[] {
  return livingSeats(game)
    .flatMap((seat) => {
      const choice = game.play.choices[seat];
      return choice && choice.targets.length > 0 ? [{ seat, ...choice }] : [];
    })
    .sort((a, b) => a.at - b.at || a.serial - b.serial)
    .map(({ seat, targets }) => ({ seat, targets }));
}

/** Drops each waiting choice that has become illegal, and says what to tell its seat. */
export function dropIllegalChoices(game: Classic): Map<number, string> {
  const village = villageOf(game);
  const dropped = new Map<number, string>();
  for (const { seat, targets } of choicesInOrder(game)) {
    const power = powerOf(game, seat);
    const problem = power && targetProblem(village, power, seat, targets);
    if (!problem) continue;
    dropped.set(seat, `Your choice “${describeStanding(game, seat)}” no longer stands. ${problem} Choose again.`);
    game.play.choices[seat] = null;
  }
  return dropped;
}

export function askAgain(turn: Turn<ClassicPlay>): void {
  for (const [seat, line] of dropIllegalChoices(turn.game))
    turn.report(holdersOf(turn.game, [seat]), "Choose again", [line]);
}

export function denCount(game: Classic): Count {
  const pack = packOf(game);
  if (!pack.some((seat) => powerOf(game, seat))) return { lines: ["Nobody is attacked tonight."], until: null };
  const victim = victimOf(choicesInOrder(game).flatMap(({ seat, targets }) => (pack.includes(seat) ? targets : [])));
  const lines = pack.map((seat) => `${nameOf(game, seat)}: ${describeStanding(game, seat) ?? "no choice yet"}.`);
  return {
    lines: [
      ...lines,
      victim === null ? "As it stands, nobody is attacked." : `As it stands, the victim is ${nameOf(game, victim)}.`,
    ],
    until: null,
  };
}
