import type { SettingReader } from "../../game/contract.ts";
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
    const deadlinesAt = parseTimeOfDay(value);
    return deadlinesAt === null ? { problem: { type: "no-hour", typed: value } } : { deadlinesAt };
  },
  "skip weekends": flagSetting((skipWeekends) => ({ skipWeekends })),
  intro: (intro) =>
    intro.length > LONGEST_INTRO ? { problem: { type: "intro-too-long", most: LONGEST_INTRO } } : { intro },
};
