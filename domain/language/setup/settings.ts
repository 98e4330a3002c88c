import type { SettingReader, SettingWords } from "../../game/contract.ts";
import type { Settings } from "../../game/settings.ts";
import { parseTimeOfDay } from "../dates.ts";
import { lengthProblem, parseLength } from "../lengths.ts";
import { parseZone } from "../zones.ts";

const LONGEST_INTRO = 2_000;

export const isNo = (value: string): boolean => /^(?:no|n|off|false|none|0)$/i.test(value);

export const lengthSetting =
  <S>(set: (length: number) => Partial<S>): SettingReader<S> =>
  (value) => {
    const length = parseLength(value);
    if (length === null) return { problem: { type: "no-length", typed: value } };
    const problem = lengthProblem(length);
    return problem ? { problem } : set(length);
  };

export const flagSetting =
  <S>(set: (on: boolean) => Partial<S>): SettingReader<S> =>
  (value) => {
    if (/^(?:yes|y|on|true)$/i.test(value)) return set(true);
    return isNo(value) ? set(false) : { problem: { type: "no-flag", typed: value } };
  };

export const COMMON_SETTINGS: Readonly<Record<string, SettingReader<Settings>>> = {
  night: lengthSetting((night) => ({ night })),
  day: lengthSetting((day) => ({ day })),
  timezone: (value) => {
    const zone = parseZone(value);
    return typeof zone === "string" ? { zone } : zone;
  },
  "deadlines at": (value) => {
    if (/^(?:no|none|off)$/i.test(value)) return { deadlinesAt: null };
    const deadlinesAt = parseTimeOfDay(value);
    return deadlinesAt === null ? { problem: { type: "no-hour", typed: value } } : { deadlinesAt };
  },
  "skip weekends": flagSetting((skipWeekends) => ({ skipWeekends })),
  digest: flagSetting((digest) => ({ digest })),
  aliases: flagSetting((aliases) => ({ aliases })),
  intro: (intro) =>
    intro.length > LONGEST_INTRO ? { problem: { type: "intro-too-long", most: LONGEST_INTRO } } : { intro },
};

const list = (words: string): string[] => words.split(", ");

/** What is said around a length. */
export const LASTING = list(
  "last, lasts, lasting, long, length, duration, phase, phases, period, take, takes, run, runs, of, for, per, game",
);

export const COMMON_WORDS: Readonly<Record<string, SettingWords>> = {
  name: {
    names: list("call it, call this, call the game, called, name, named, title, titled"),
    beside: list("game, of, village"),
    leads: true,
  },
  seats: {
    names: list("seat, place, spot, slot, player, people, of us"),
    beside: list("for, open, room, sign, up, signup, number, of, max, maximum, total, in, game"),
  },
  night: { names: list("night, nighttime"), beside: LASTING },
  day: { names: list("day, daytime"), beside: LASTING },
  timezone: {
    names: list("time zone, timezone, time, zone, tz, were in, are in, all in, based in"),
    beside: list("in, on, my, game, run, runs, everyone"),
  },
  "deadlines at": {
    names: list("deadline, cutoff, days end, day ends, phases end, phase ends, end days, end each day, end phases"),
    beside: list("at, daily, day, evening, morning, time, always, fall, of, for"),
  },
  "skip weekends": { names: ["weekend"], inverse: true },
};
