import { nth } from "../game/arrays.ts";
import type { Reason } from "../game/reason.ts";
import type { Chosen } from "./play.ts";
import type { Power, Role, Village } from "./roles/role.ts";

export const powerNamed = ({ powers = [] }: Role, verb: string): Power | undefined =>
  powers.find(({ ask }) => ask.verb === verb);

/** Why a seat cannot use one of its role's powers on that night. */
function powerProblem(village: Village, seat: number, power: Power, round: number): Reason | null {
  const { firstNight, lastNight = round } = power;
  if (round < firstNight) return { type: "power-opens", night: firstNight };
  if (round > lastNight) return { type: "power-closed", night: lastNight };
  return power.lacking?.(village, seat) ?? null;
}

export const powersOn = (village: Village, seat: number, round: number): Power[] =>
  (nth(village.roles, seat).powers ?? []).filter((power) => !powerProblem(village, seat, power, round));

export function targetProblem(village: Village, seat: number, power: Power, targets: readonly number[]): Reason | null {
  if (new Set(targets).size < targets.length) return { type: "same-twice", of: "players" };
  for (const target of targets) {
    if (target === seat && !power.onSelf) return { type: "not-yourself" };
    if (!village.alive[target]) return { type: "dead", seat: target };
    const problem = power.forbids?.(village, seat, target);
    if (problem) return problem;
  }
  return null;
}

/** Why a choice is not legal on that night. */
export function choiceProblem(village: Village, { seat, verb, targets }: Chosen, round: number): Reason | null {
  const role = nth(village.roles, seat);
  const power = powerNamed(role, verb);
  if (!role.powers) return { type: "no-power" };
  if (power?.ask.count !== targets.length)
    return { type: "other-power", verbs: role.powers.map(({ ask }) => ask.verb) };
  return powerProblem(village, seat, power, round) ?? targetProblem(village, seat, power, targets);
}
