import { casual, GB, type ParsedResult } from "chrono-node/en";
import { DateTime, FixedOffsetZone } from "luxon";
import type { Problem } from "./names.ts";
import { listOf, quoted } from "./prose.ts";
import { describeMoment, describeZone } from "./zones.ts";

const EXAMPLE = "Write it like “deadline Friday 20:00”, “deadline 8 Jan 20:00” or “deadline 6h”.";

/** The moments that one reading can stand for. None if the clocks skip that time. */
function momentsOf({ start }: ParsedResult, typed: string, now: DateTime): DateTime[] {
  const part = (unit: "year" | "month" | "day" | "hour" | "minute"): number => start.get(unit) ?? 0;
  const zone = start.isCertain("timezoneOffset")
    ? FixedOffsetZone.instance(start.get("timezoneOffset") ?? 0)
    : now.zone;
  const dated = start.isCertain("day");
  const weekday = dated ? null : start.get("weekday");
  const hourAlone = part("hour") <= 12 && !/\d[:.]\d\d|\d ?[ap]\.?m|noon|night|morning|evening/i.test(typed);
  const hours = hourAlone ? [part("hour") % 12, (part("hour") % 12) + 12] : [part("hour")];

  return hours.flatMap((hour) => {
    const time = { hour, minute: part("minute") };
    const at = (day: DateTime): DateTime => day.set({ ...time, second: 0, millisecond: 0 });
    const date = { year: part("year"), month: part("month"), day: part("day") };
    const coming = Array.from({ length: 15 }, (_, days) => now.setZone(zone).startOf("day").plus({ days })).filter(
      (day) => at(day) > now && (weekday === null || day.weekday % 7 === weekday),
    );
    const days = dated ? [DateTime.fromObject(date, { zone })] : coming.slice(0, /\bnext\b/i.test(typed) ? 2 : 1);
    const either =
      weekday !== null && /midnight/i.test(typed) ? days.flatMap((day) => [day, day.plus({ days: 1 })]) : days;
    return either
      .map(at)
      .filter((moment) => moment.hour === hour)
      .flatMap((moment) => moment.getPossibleOffsets());
  });
}

/** A date and time to come, typed in `zone`. One that could mean two things is refused with both. */
export function parseMoment(text: string, now: number, zone: string): number | Problem {
  const typed = text
    .trim()
    .replace(/[.!]$/, "")
    .replace(/(day|tomorrow),? (\d{1,2})$/i, "$1 at $2");
  const local = DateTime.fromMillis(now, { zone });
  const reference = { instant: new Date(now), timezone: local.offset };
  const readings = [casual, GB]
    .flatMap((reader) => reader.parse(typed, reference, { forwardDate: true }))
    .filter((reading) => !reading.end && /^(?:on|at|by|\s)*$/i.test(typed.replace(reading.text, "")));
  const refuse = (problem: string): Problem => ({ problem, doubt: "slip" });
  if (readings.length === 0) return { problem: `${quoted(text)} is no date or length. ${EXAMPLE}`, doubt: "unknown" };
  if (!readings.every(({ start }) => start.isCertain("hour"))) return refuse(`That names no time of day. ${EXAMPLE}`);

  const found = readings.flatMap((reading) => {
    const stated = reading.start.isCertain("weekday") ? reading.start.get("weekday") : null;
    return momentsOf(reading, typed, local).map((moment) => ({
      moment,
      fits: stated === null || !reading.start.isCertain("day") || moment.weekday % 7 === stated,
    }));
  });
  if (found.length === 0) return refuse(`The clocks skip that time in ${describeZone(zone)}. Choose another hour.`);
  const fitting = new Map(found.filter(({ fits }) => fits).map(({ moment }) => [moment.toMillis(), moment]));
  const [first, second] = [...fitting.keys()].sort((a, b) => a - b);
  if (first === undefined) return refuse(`That date does not fall on that weekday. ${EXAMPLE}`);
  if (second === undefined) return first;
  const both = [...fitting].map(([at, moment]) => `${describeMoment(at, zone)} (UTC${moment.toFormat("ZZ")})`);
  const exact = fitting.get(first)?.toFormat("yyyy-MM-dd HH:mm ZZ");
  return refuse(`${quoted(text)} could be ${listOf(both, "or")}. Write it in full, as in “deadline ${exact}”.`);
}

/** "20:00", "8pm" or "noon", in minutes after midnight. */
export function parseTimeOfDay(text: string): number | null {
  const typed = text.toLowerCase().replace("noon", "12pm").replace("midnight", "12am");
  const [, hours, minutes, half] = /^(\d{1,2})(?:[:.h](\d\d))? ?(?:([ap])\.?m\.?)?$/.exec(typed) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes ?? 0)];
  if (!(hour <= (half ? 12 : 23) && minute < 60) || (!half && !minutes && hour <= 12)) return null;
  return (half ? (hour % 12) + (half === "p" ? 12 : 0) : hour) * 60 + minute;
}
