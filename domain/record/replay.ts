import type { Fate } from "./story.ts";

/** A record that does not add up. */
export class Mismatch extends Error {}

export interface Table {
  /** The seats' cards, and then the spares. */
  readonly cards: readonly string[];
  readonly names: readonly string[];
  readonly unfilled: readonly boolean[];
  readonly seed: string;
}

/** Plays a record's moves again on a checked deal. */
export type Replay = (record: unknown, table: Table) => Fate[];

export function placeOf(names: readonly string[], name: string): number {
  const place = names.indexOf(name);
  if (place < 0) throw new Mismatch(`A move names “${name}”, who is not in the game.`);
  return place;
}
