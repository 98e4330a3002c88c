import type { Discrepancy } from "../game/discrepancy.ts";

/** A record that does not add up. */
export class Mismatch extends Error {
  readonly discrepancy: Discrepancy;

  constructor(discrepancy: Discrepancy) {
    super(discrepancy.type);
    this.discrepancy = discrepancy;
  }
}

export function placeOf(names: readonly string[], name: string): number {
  const place = names.indexOf(name);
  if (place < 0) throw new Mismatch({ type: "unknown-player", name });
  return place;
}
