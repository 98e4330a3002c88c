import { FixedOffsetZone, IANAZone } from "luxon";
import type { Problem } from "../game/vocabulary.ts";
import { likeliest } from "./slips.ts";
import { capitalised } from "./spelling.ts";

/** Where a city has been renamed. */
const REGIONS = ["Asia", "Europe", "America"];

const cityOf = (zone: string): string => zone.toLowerCase().replace(/^.*\//, "");

let cities: ReadonlyMap<string, string> | undefined;

function zonesByCity(): ReadonlyMap<string, string> {
  cities ??= new Map(Intl.supportedValuesOf("timeZone").map((zone) => [cityOf(zone), zone]));
  return cities;
}

/** The runtime lists some zones only under an old name, Asia/Calcutta for Asia/Kolkata, but takes both. */
function unlistedZone(typed: string): string | undefined {
  const name = typed.replace(/[a-z]{3,}/g, (word) =>
    /^(?:gmt|utc)$/.test(word) ? word.toUpperCase() : capitalised(word),
  );
  const guesses = name.includes("/") ? [name.replace(/^us\//, "US/")] : REGIONS.map((region) => `${region}/${name}`);
  return guesses.find((zone) => IANAZone.isValidZone(zone));
}

/** A zone's name, its city alone, or a fixed offset. An abbreviation such as IST can mean several, and is refused. */
export function parseZone(text: string): string | Problem {
  const typed = text
    .slice(0, 100)
    .normalize("NFKD")
    .toLowerCase()
    .trim()
    .replace(/\p{M}|[.!]$| time$/gu, "")
    .replace(/ ?\/ ?/g, "/")
    .replace(/\s+/g, "_");
  const [, shift] =
    /^(?:utc|gmt|(?=[+-]))([+-]\d\d?(?::?[0-5]\d)?|)$/.exec(typed.replaceAll("_", "").replace("−", "-")) ?? [];
  const offset = shift !== undefined && FixedOffsetZone.parseSpecifier(`UTC${shift.replace(/(\d)(\d\d)$/, "$1:$2")}`);
  if (offset && Math.abs(offset.offset(0)) <= 14 * 60) return offset.name;

  const known = zonesByCity();
  const listed = known.get(cityOf(typed));
  if (listed && (!typed.includes("/") || listed.toLowerCase() === typed)) return listed;
  const unlisted = unlistedZone(typed);
  if (unlisted) return unlisted;

  const likely = known.get(likeliest(cityOf(typed), [...known.keys()]) ?? "");
  return { problem: { type: "no-zone", typed: text, likely: likely ?? null }, doubt: "unknown" };
}
