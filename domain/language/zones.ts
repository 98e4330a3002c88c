import { DateTime, FixedOffsetZone, IANAZone } from "luxon";
import { likeliest } from "./likely.ts";
import type { Problem } from "./names.ts";
import { quoted } from "./prose.ts";

const cityOf = (zone: string): string => zone.toLowerCase().replace(/^.*\//, "");

/** A zone's name, its city alone, or a fixed offset. An abbreviation such as IST can mean several, and is refused. */
export function parseZone(text: string): string | Problem {
  const typed = text
    .trim()
    .replace(/[.!]$/, "")
    .replace(/ ?\/ ?/g, "/")
    .replace(/\s+/g, "_");
  const offset = FixedOffsetZone.parseSpecifier(typed.replace(/^gmt/i, "UTC").replaceAll("_", ""));
  if (offset && Math.abs(offset.offset(0)) <= 14 * 60) return offset.name;

  const zones = Intl.supportedValuesOf("timeZone");
  const lower = typed.toLowerCase();
  const listed = zones.find((zone) => zone.toLowerCase() === lower || cityOf(zone) === lower);
  if (listed) return listed;
  if (typed.includes("/") && IANAZone.isValidZone(typed)) return typed;

  const city = likeliest(cityOf(typed), zones.map(cityOf));
  const likely = zones.find((zone) => cityOf(zone) === city);
  const hint = likely ? `Did you mean ${likely}?` : "Name it by a city, as in Europe/London or America/New_York.";
  return { problem: `${quoted(text)} is no time zone. ${hint}`, doubt: "unknown" };
}

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
export const twoDigits = (number: number): string => String(number).padStart(2, "0");

/** "Fri 8 Jan, 20:00": the same on every machine, whatever its locale data. */
export function describeMoment(at: number, zone: string): string {
  const { weekday, day, month, hour, minute } = DateTime.fromMillis(at, { zone, locale: "en-US" });
  return `${WEEKDAYS[weekday - 1]} ${day} ${MONTHS[month - 1]}, ${twoDigits(hour)}:${twoDigits(minute)}`;
}

export const describeZone = (zone: string): string =>
  zone.includes("/") ? `${zone.replace(/^.*\//, "").replaceAll("_", " ")} time` : zone;
