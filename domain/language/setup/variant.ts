import type { Rules } from "../../game/contract.ts";
import { withoutManners } from "../manners.ts";
import { likeliest } from "../slips.ts";
import { keyOf } from "../tokens.ts";

/** The game that a "new …" line asks for, or the likely one if it names none. Null if it is no such line. */
export function variantIn(
  line: string,
  games: readonly Rules[],
): { readonly rules: Rules | undefined; readonly exact: boolean } | null {
  if (line.length > 200 || !/new/i.test(line)) return null;
  const [, rest] =
    /^(?:(?:lets )?(?:start|create|host|play) )?(?:a )?new\b(.*)$/.exec(keyOf(withoutManners(line))) ?? [];
  if (rest === undefined) return null;
  const name = rest.replace(/\b(?:game|of|ultimate|werewolf)\b| /g, "");
  const meant =
    likeliest(
      name,
      games.flatMap(({ spellings }) => spellings),
    ) ?? "";
  const rules = games.find(({ spellings }) => spellings.includes(meant));
  return { rules, exact: rules !== undefined && meant === name };
}
