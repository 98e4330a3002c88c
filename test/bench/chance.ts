/** Seeded draws, so that every run plays the same games and writes the same posts. */
export function chanceFrom(seed: number) {
  let state = seed;
  const below = (bound: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return {
    below,
    between: (least: number, most: number) => least + below(most - least + 1),
    percent: (share: number) => below(100) < share,
    pick: <T>(items: readonly T[]) => items[below(items.length)],
    hex: () => Array.from({ length: 8 }, () => (2 ** 32 + below(2 ** 32)).toString(16).slice(1)).join(""),
  };
}

export type Chance = ReturnType<typeof chanceFrom>;
