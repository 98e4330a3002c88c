import { nth } from "../people.ts";
import type { Cause, Deed } from "../record/deed.ts";
import type { Power, Village } from "./role.ts";

type Chosen = Pick<Extract<Deed, { type: "night" }>, "round" | "choices" | "wordless" | "unfilled">;

export interface Dawn {
  /** In the order of the seats, which tells nothing of the causes. */
  readonly deaths: readonly { readonly seat: number; readonly cause: Cause }[];
  readonly attacked: number | null;
  readonly findings: readonly { readonly facts: string[]; readonly lines: string[] }[];
  readonly memory: (readonly number[])[];
}

export function powerOn({ roles }: Pick<Village, "roles">, seat: number, round: number): Power | null {
  const power = roles[seat]?.power;
  return power && round >= power.firstNight && round <= (power.lastNight ?? round) ? power : null;
}

export function targetProblem(village: Village, power: Power, seat: number, targets: readonly number[]): string | null {
  if (new Set(targets).size < targets.length) return "Choose two different players.";
  for (const target of targets) {
    if (target === seat) return "You cannot choose yourself.";
    const problem = village.alive[target]
      ? power.forbids?.(village, seat, target)
      : `${village.names[target]} is dead.`;
    if (problem) return problem;
  }
  return null;
}

/** The one most chosen, and on a tie the latest choice among the tied. `attacks` are oldest first. */
export function victimOf(attacks: readonly number[]): number | null {
  const votes = (target: number): number => attacks.filter((each) => each === target).length;
  const most = Math.max(...attacks.map(votes));
  return attacks.findLast((target) => votes(target) === most) ?? null;
}

export function resolveNight(village: Village, { round, choices, wordless, unfilled }: Chosen): Dawn {
  const findings = village.roles.map(() => ({ facts: [] as string[], lines: [] as string[] }));
  const memory = [...village.memory];
  const [attacks, shielded]: [number[], number[]] = [[], []];
  const passing = village.roles.flatMap((_, seat) =>
    choices.some((choice) => choice.seat === seat) ? [] : [{ seat, targets: [] }],
  );
  for (const { seat, targets } of [...passing, ...choices]) {
    if (!village.alive[seat]) continue;
    powerOn(village, seat, round)?.act(
      {
        ...village,
        attack: (target) => void attacks.push(target),
        shield: (target) => void shielded.push(target),
        learn: (fact) => void nth(findings, seat).facts.push(fact),
        note: (line) => void nth(findings, seat).lines.push(line),
        remember: (seats) => {
          memory[seat] = seats;
        },
      },
      seat,
      targets,
    );
  }

  const attacked = victimOf(attacks);
  const causeOf = (seat: number): Cause | null => {
    if (seat === attacked && !shielded.includes(seat)) return "attacked";
    if (village.roles[seat]?.mustSayWolf && wordless.includes(seat)) return "silent";
    return unfilled.includes(seat) ? "unfilled" : null;
  };
  const deaths = village.alive.flatMap((alive, seat) => {
    const cause = alive ? causeOf(seat) : null;
    return cause ? [{ seat, cause }] : [];
  });
  return { deaths, attacked, findings, memory };
}
