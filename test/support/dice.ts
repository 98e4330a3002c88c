import fc from "fast-check";
import { lotOf, shuffled } from "../../domain/game/lot.ts";

export function diceOf(seed: string | number) {
  const below = lotOf(String(seed), "dice");
  return {
    below,
    chance: (percent: number) => below(100) < percent,
    pick: <T>(items: readonly T[]): T => items[below(items.length)],
    shuffle: <T>(items: readonly T[]) => shuffled(items, below),
  };
}

export type Dice = ReturnType<typeof diceOf>;

const SEEDS = fc.noBias(fc.noShrink(fc.nat()));

const runsOf = (runs: number) => ({ seed: 2027, numRuns: runs * Number(process.env.RUNS ?? 1) });

/** Checks a property on games from a fixed run of seeds. `RUNS` multiplies their number. */
export const forSeeds = (runs: number, property: (seed: number) => void) =>
  fc.assert(fc.property(SEEDS, property), runsOf(runs));

export const forSeedsAsync = (runs: number, property: (seed: number) => Promise<void>) =>
  fc.assert(fc.asyncProperty(SEEDS, property), runsOf(runs));
