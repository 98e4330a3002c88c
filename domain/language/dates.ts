import type { ParsedResult } from "chrono-node/en";
import { DateTime, FixedOffsetZone } from "luxon";
import { library } from "../game/late-libraries.ts";
import type { Reason } from "../game/reason.ts";
import type { Problem } from "../game/vocabulary.ts";
import { parseZone } from "./zones.ts";

const LONGEST_DATE = 80;
const STATED_ZONE = / ((?:utc|gmt)(?: ?[+-][\d:]+)?|[+-]\d\d:?\d\d|[a-z]+\/[a-z_/-]+|[a-z]+ time)$/i;

const slip = (problem: Reason): Problem => ({ problem, doubt: "slip" });

/** "8" may be morning or evening. */
function hoursOf(hour: number, typed: string): number[] {
  const clear = hour > 12 || /\d[:.]\d\d|\d ?[ap]\.?m|noon|night|morning|evening/i.test(typed);
  return clear ? [hour] : [hour % 12, (hour % 12) + 12];
}

/** The days that a reading can mean. Without a date it is the first that fits, and "next Friday" also the second. */
function daysOf({ start }: ParsedResult, typed: string, now: DateTime, hour: number): DateTime[] {
  const [year, month, day] = (["year", "month", "day"] as const).map((unit) => start.get(unit) ?? 0);
  if (start.isCertain("day")) return [DateTime.fromObject({ year, month, day }, { zone: now.zone })];
  const weekday = start.get("weekday");
  const step = { days: weekday === null ? 1 : 7 };
  const nearest = now.startOf("day").plus({ days: weekday === null ? 0 : (weekday - now.weekday + 7) % 7 });
  const first = nearest.set({ hour, minute: start.get("minute") ?? 0 }) > now ? nearest : nearest.plus(step);
  return /\bnext\b/i.test(typed) ? [first, first.plus(step)] : [first];
}

/** The moments that one reading can stand for: none if the clocks skip that time, two if they repeat it. */
function momentsOf(reading: ParsedResult, typed: string, local: DateTime): DateTime[] {
  const { start } = reading;
  const offset = start.isCertain("timezoneOffset") ? start.get("timezoneOffset") : null;
  const now = offset === null ? local : local.setZone(FixedOffsetZone.instance(offset));
  return hoursOf(start.get("hour") ?? 0, typed).flatMap((hour) =>
    daysOf(reading, typed, now, hour)
      .map((day) => day.set({ hour, minute: start.get("minute") ?? 0 }))
      .filter((moment) => moment.hour === hour)
      .flatMap((moment) => moment.getPossibleOffsets()),
  );
}

const fitsWeekday = ({ start }: ParsedResult, moment: DateTime): boolean =>
  !start.isCertain("weekday") || moment.weekday % 7 === start.get("weekday");

/** Every moment that `typed` can mean, with the month first and with the day first. */
function readingsOf(typed: string, local: DateTime): DateTime[] | Problem | null {
  const reference = { instant: local.toJSDate(), timezone: local.offset };
  const { casual, GB } = library("chrono-node/en");
  const readings = [casual, GB]
    .flatMap((reader) => reader.parse(typed, reference, { forwardDate: true }))
    .filter((reading) => !reading.end && /^(?:on|at|by|\s)*$/i.test(typed.replace(reading.text, "")));
  if (readings.length === 0) return null;
  if (!readings.every(({ start }) => start.isCertain("hour"))) return slip({ type: "no-time-of-day" });

  const found = readings.flatMap((reading) => momentsOf(reading, typed, local).map((moment) => ({ reading, moment })));
  if (found.length === 0) return slip({ type: "time-skipped", zone: local.zone.name });
  // IST is India, Ireland or Israel. An abbreviation is taken only for the writer's own zone.
  const foreign = found.some(({ moment }) => moment.offset !== moment.setZone(local.zone).offset);
  if (foreign && / [a-z]+$/i.test(typed)) return slip({ type: "zone-abbreviated" });
  const fitting = found.filter(({ reading, moment }) => fitsWeekday(reading, moment)).map(({ moment }) => moment);
  return fitting.length > 0 ? fitting : slip({ type: "wrong-weekday" });
}

/** The midnight of a named day may begin it or end it. */
function withMidnight(typed: string, local: DateTime): DateTime[] | Problem | null {
  const day = typed.replace(/(?:at )?(?:midnight|24:00)/i, "").trim();
  if (day === typed) return readingsOf(typed, local);
  if (/^(?:tonight|today|)$/i.test(day)) return [local.plus({ days: 1 }).startOf("day")];
  const noons = readingsOf(`${day} 12:00`, local);
  if (!Array.isArray(noons)) return noons;
  const ends = typed.includes("24:00") ? [1] : [0, 1];
  return noons.flatMap((noon) => ends.map((days) => noon.plus({ days }).startOf("day")));
}

/** A date and time to come, typed in `zone`. One that could mean two things is refused with both. */
export function parseMoment(text: string, now: number, zone: string): number | Problem {
  const unread: Problem = { problem: { type: "no-date", typed: text }, doubt: "unknown" };
  if (text.length > LONGEST_DATE || /\b(?:last|ago)\b/i.test(text)) return unread;
  const whole = text.trim().replace(/^(?:to|is|until) |[.!]$/gi, "");
  if (/^now$/i.test(whole)) return slip({ type: "deadline-now" });
  const stated = STATED_ZONE.exec(whole);
  const typedIn = stated?.[1] ? parseZone(stated[1]) : zone;
  if (typeof typedIn !== "string") return typedIn;

  const typed = whole
    .slice(0, stated?.index)
    .replace(/(day|tomorrow),? (\d{1,2})$/i, "$1 at $2")
    .replace(/\b(\d{1,2})h(\d\d)?$/i, (_, hour, minute = "00") => `${hour}:${minute}`);
  const found = withMidnight(typed, DateTime.fromMillis(now, { zone: typedIn })) ?? unread;
  if (!Array.isArray(found)) return found;
  const moments = [...new Set(found.map((moment) => moment.toMillis()))].sort((a, b) => a - b);
  const [first = now, second] = moments;
  return second === undefined ? first : slip({ type: "ambiguous-date", typed: text, moments, zone });
}

/** "20:00", "8pm" or "noon", in minutes after midnight. */
export function parseTimeOfDay(text: string): number | null {
  const typed = text
    .toLowerCase()
    .replace(/(?:12 )?(?:noon|midday)/, "12pm")
    .replace(/(?:12 )?midnight|24:00/, "12am");
  const [, hours, minutes, half] = /^(\d{1,2})(?:[:.h](\d\d))? ?(?:([ap])\.?m\.?|h)?$/.exec(typed) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes ?? 0)];
  if (!(hour <= (half ? 12 : 23) && minute < 60) || (!half && !minutes && hour <= 12)) return null;
  return (half ? (hour % 12) + (half === "p" ? 12 : 0) : hour) * 60 + minute;
}
