import type { SettingReader, SettingWords } from "../game/contract.ts";
import { DEFAULT_SETTINGS, type Settings } from "../game/settings.ts";
import { HOUR } from "../game/time.ts";
import { parseLength } from "../language/lengths.ts";
import { flagSetting, isNo, LASTING, lengthSetting } from "../language/setup/settings.ts";

export interface ClassicSettings extends Settings {
  readonly defense: number | "required";
  readonly vote: number;
  readonly reconsider: number;
  readonly overtime: boolean;
  readonly shortLynch: boolean;
  readonly earlyDawn: boolean;
}

export const CLASSIC_DEFAULTS: ClassicSettings = {
  ...DEFAULT_SETTINGS,
  defense: 12 * HOUR,
  vote: 24 * HOUR,
  reconsider: 0,
  overtime: false,
  shortLynch: false,
  earlyDawn: false,
};

const readDefense = lengthSetting<ClassicSettings>((defense) => ({ defense }));
const readReconsider = lengthSetting<ClassicSettings>((reconsider) => ({ reconsider }));

export const CLASSIC_SETTINGS: Readonly<Record<string, SettingReader<ClassicSettings>>> = {
  defense: (value) => (/^required$/i.test(value) ? { defense: "required" } : readDefense(value)),
  vote: lengthSetting((vote) => ({ vote })),
  reconsider: (value) => (isNo(value) || parseLength(value) === 0 ? { reconsider: 0 } : readReconsider(value)),
  overtime: flagSetting((overtime) => ({ overtime })),
  "early dawn": flagSetting((earlyDawn) => ({ earlyDawn })),
  lynch: (value) => {
    if (/^(?:short|long|full|normal|standard)$/i.test(value)) return { shortLynch: value.toLowerCase() === "short" };
    return { problem: { type: "no-option", typed: value, options: ["short", "full"] } };
  },
};

export const CLASSIC_WORDS: Readonly<Record<string, SettingWords>> = {
  defense: { names: ["defense", "defence", "defend"], beside: LASTING },
  vote: { names: ["vote", "voting"], beside: [...LASTING, "stay", "stays", "open"] },
  reconsider: { names: ["reconsider"], beside: LASTING },
  lynch: { names: ["lynch", "lynches", "lynching"] },
};
