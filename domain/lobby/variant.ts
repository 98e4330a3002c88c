import type { VariantId } from "../game.ts";
import { likeliest } from "../language/likely.ts";
import { withoutManners } from "../language/manners.ts";
import { keyOf } from "../language/tokens.ts";

const SPELLINGS: ReadonlyMap<string, VariantId> = new Map<string, VariantId>([
  ["onenight", "one-night"],
  ["1night", "one-night"],
  ["classic", "classic"],
]);

/** The game that a "new …" line asks for, or the likely one if it names none. Null if it is no such line. */
export function variantIn(line: string): VariantId | { readonly likely: VariantId | undefined } | null {
  if (line.length > 200 || !/new/i.test(line)) return null;
  const [, rest] =
    /^(?:(?:lets )?(?:start|create|host|play) )?(?:a )?new\b(.*)$/.exec(keyOf(withoutManners(line))) ?? [];
  if (rest === undefined) return null;
  const name = rest.replace(/\b(?:game|of|ultimate|werewolf)\b| /g, "");
  return SPELLINGS.get(name) ?? { likely: SPELLINGS.get(likeliest(name, [...SPELLINGS.keys()]) ?? "") };
}
