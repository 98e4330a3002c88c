import { createHash } from "node:crypto";
import { TABLE } from "../world/deployment.ts";
import { Failure } from "../world/failure.ts";

/** Every write stamps this as `v`. A change to any stored shape needs a new number, and a step in `upgrade.ts`. */
export const FORMAT = 2;

export type Format = 1 | typeof FORMAT;

export interface Key {
  readonly pk: string;
  readonly sk: string;
}

export const gameKey = (id: string): string => `game#${id}`;
export const gameIdOf = (pk: string): string => pk.slice("game#".length);

/** People's items are found by a hash, so that a key never holds an address. */
export const personKey = (address: string): string => `person#${createHash("sha256").update(address).digest("hex")}`;

/** All that is due shares one partition of the sparse index. */
export const DUE = "due";
export const dueAt = (time: number): Record<string, string | number> => ({
  [TABLE.dueIndex.partitionKey]: DUE,
  [TABLE.dueIndex.sortKey]: time,
});

class UnknownFormat extends Failure {
  override readonly name = "UnknownFormat";
}

export function formatOf({ v }: Record<string, unknown>): Format {
  if (v === 1 || v === FORMAT) return v;
  throw new UnknownFormat(`An item has format ${v}, but this release reads formats 1 to ${FORMAT}.`);
}

/** Resolves to null if the write's condition did not hold. */
export async function conditional<T>(write: Promise<T>): Promise<T | null> {
  try {
    return await write;
  } catch (error) {
    if (error instanceof Error && error.name === "ConditionalCheckFailedException") return null;
    throw error;
  }
}
