import type { Settings } from "../game.ts";
import { parseTimeOfDay } from "../language/dates.ts";
import { describeLength, HOUR, lengthProblem, parseLength } from "../language/lengths.ts";
import { quoted } from "../language/prose.ts";
import { describeZone, parseZone, twoDigits } from "../language/zones.ts";

export const DEFAULT_SETTINGS: Settings = {
  zone: "UTC",
  night: 24 * HOUR,
  day: 48 * HOUR,
  deadlinesAt: null,
  skipWeekends: false,
  intro: "",
  defense: 12 * HOUR,
  vote: 24 * HOUR,
  reconsider: 0,
  overtime: false,
  shortLynch: false,
  earlyDawn: false,
};

const LONGEST_INTRO = 2_000;

/** Reads a setting's value, or says what is wrong with it. */
type Reader = (value: string) => Partial<Settings> | string;

const NO = /^(?:no|n|off|false|none|0)$/i;

const length =
  (key: "night" | "day" | "defense" | "vote" | "reconsider"): Reader =>
  (value) => {
    const parsed = parseLength(value);
    if (parsed === null) return `${quoted(value)} is no length. Write it like 24h or 2 days.`;
    return lengthProblem(parsed) ?? { [key]: parsed };
  };

const flag =
  (key: "skipWeekends" | "overtime" | "earlyDawn"): Reader =>
  (value) => {
    if (/^(?:yes|y|on|true)$/i.test(value)) return { [key]: true };
    return NO.test(value) ? { [key]: false } : `${quoted(value)} should be yes or no.`;
  };

export const COMMON_SETTINGS: Readonly<Record<string, Reader>> = {
  night: length("night"),
  day: length("day"),
  timezone: (value) => {
    const zone = parseZone(value);
    return typeof zone === "string" ? { zone } : zone.problem;
  },
  "deadlines at": (value) => {
    const deadlinesAt = parseTimeOfDay(value);
    return deadlinesAt === null
      ? `${quoted(value)} is no clear time of day. Write it like 20:00 or 8pm.`
      : { deadlinesAt };
  },
  "skip weekends": flag("skipWeekends"),
  intro: (intro) => (intro.length > LONGEST_INTRO ? `The intro is over ${LONGEST_INTRO} characters long.` : { intro }),
};

export const CLASSIC_SETTINGS: Readonly<Record<string, Reader>> = {
  defense: (value) => (/^required$/i.test(value) ? { defense: "required" } : length("defense")(value)),
  vote: length("vote"),
  reconsider: (value) => (NO.test(value) || parseLength(value) === 0 ? { reconsider: 0 } : length("reconsider")(value)),
  overtime: flag("overtime"),
  "early dawn": flag("earlyDawn"),
  lynch: (value) => {
    if (/^(?:short|long|full|normal|standard)$/i.test(value)) return { shortLynch: value.toLowerCase() === "short" };
    return `${quoted(value)} should be short or full.`;
  },
};

export function describeSchedule(settings: Settings, trials: boolean): string[] {
  const { night, day, zone, deadlinesAt, defense, vote, reconsider } = settings;
  const hour =
    deadlinesAt === null ? null : `${twoDigits(Math.floor(deadlinesAt / 60))}:${twoDigits(deadlinesAt % 60)}`;
  const lines = [
    `A night lasts ${describeLength(night)} and a day ${describeLength(day)}.`,
    hour
      ? `Each is rounded to end at ${hour} ${describeZone(zone)}, and lasts 12 hours at least.`
      : `The game keeps ${describeZone(zone)}.`,
    settings.skipWeekends && "No clock runs on Saturday and Sunday.",
    trials &&
      (defense === "required"
        ? "Nobody is lynched without a defense."
        : `The accused has ${describeLength(defense)} for a defense.`),
    trials && `The vote stays open for ${describeLength(vote)} after it.`,
    trials && reconsider > 0 && `No verdict falls until ${describeLength(reconsider)} after the defense.`,
    trials && settings.shortLynch && "A nomination needs no second.",
    trials && settings.overtime && "An open trial is finished before night falls.",
    trials && settings.earlyDawn && "Dawn comes as soon as every choice is in and every role mail has been answered.",
  ];
  return lines.filter((line) => typeof line === "string");
}
