import confusables from "unhomoglyph/data.json" with { type: "json" };
import { keyOf } from "./tokens.ts";

/** For each sign, what it can be taken for. */
const PROTOTYPES: Readonly<Record<string, string>> = confusables;

/** A capital can look like one letter and its small form like another, so a name has a shape for each. */
const shapesOf = (name: string): string[] =>
  [name, keyOf(name)].map((each) =>
    each
      .normalize("NFKD")
      .replace(/./gsu, (sign) => PROTOTYPES[sign] ?? sign)
      .replace(/[^\p{L}\p{N}\p{M}]|[\u0300-\u036f]/gu, ""),
  );

/** Whether a reader could take one name for the other, by Unicode's data on confusable letters. */
export function looksLike(one: string, other: string): boolean {
  const shapes = shapesOf(other);
  return shapesOf(one).some((shape, index) => shape === shapes[index]);
}
