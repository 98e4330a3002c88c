import { library } from "../game/late-libraries.ts";
import { keyOf } from "./tokens.ts";

/** A capital can look like one letter and its small form like another, so a name has a shape for each. */
function shapesOf(name: string): string[] {
  const prototypes = library("unhomoglyph/data.json");
  return [name, keyOf(name)].map((each) =>
    each
      .normalize("NFKD")
      .replace(/./gsu, (sign) => prototypes[sign] ?? sign)
      .replace(/[^\p{L}\p{N}\p{M}]|[\u0300-\u036f]/gu, ""),
  );
}

/** Whether a reader could take one name for the other, by Unicode's data on confusable letters. */
export function looksLike(one: string, other: string): boolean {
  const shapes = shapesOf(other);
  return shapesOf(one).some((shape, index) => shape === shapes[index]);
}
