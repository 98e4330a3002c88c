import { type Format1Turn, fromFormat1 } from "./format-1.ts";
import type { Format } from "./items.ts";
import type { StoredTurn } from "./stored-turn.ts";

/** The one step through which a stored turn of any released format becomes today's. */
export function upgrade(format: Format, body: unknown): StoredTurn {
  return format === 1 ? fromFormat1(body as Format1Turn) : (body as StoredTurn);
}
