import { present } from "../game/arrays.ts";
import type { SettingReader, SettingWords } from "../game/contract.ts";
import type { Reason } from "../game/reason.ts";
import type { Settings } from "../game/settings.ts";
import { DEFAULT_SETTINGS } from "../game/settings.ts";
import { HOUR } from "../game/time.ts";
import { parseLength } from "../language/lengths.ts";
import { flagSetting, isNo, LASTING, lengthSetting } from "../language/setup/settings.ts";
import { keyOf } from "../language/tokens.ts";

/** `full` and `short` are trials. The others are free votes. */
export type LynchRule = "full" | "short" | "plurality" | "majority";

export interface ClassicSettings extends Settings {
  readonly lynch: LynchRule;
  readonly defense: number | "required";
  readonly vote: number;
  readonly reconsider: number;
  readonly overtime: boolean;
  readonly hammer: boolean;
  readonly tie: "nobody" | "lot";
  /** What the living learn of the dead. */
  readonly reveal: "role" | "team" | "none";
  readonly graveyard: boolean;
  readonly earlyDawn: boolean;
}

export const CLASSIC_DEFAULTS: ClassicSettings = {
  ...DEFAULT_SETTINGS,
  lynch: "full",
  defense: 12 * HOUR,
  vote: 24 * HOUR,
  reconsider: 0,
  overtime: false,
  hammer: false,
  tie: "nobody",
  reveal: "role",
  graveyard: false,
  earlyDawn: false,
};

export const votesFreely = (lynch: LynchRule): lynch is "plurality" | "majority" =>
  lynch === "plurality" || lynch === "majority";

/** Reads one of a few values, each with a pattern for its spellings. */
function optionSetting<Key extends "lynch" | "tie" | "reveal">(
  key: Key,
  spellings: Readonly<Record<ClassicSettings[Key], RegExp>>,
): SettingReader<ClassicSettings> {
  return (typed) => {
    const [value] = Object.entries<RegExp>(spellings).find(([, form]) => form.test(keyOf(typed))) ?? [];
    if (!value) return { problem: { type: "no-option", typed, options: Object.keys(spellings) } };
    return { [key]: value } as Partial<ClassicSettings>;
  };
}

const readDefense = lengthSetting<ClassicSettings>((defense) => ({ defense }));
const readReconsider = lengthSetting<ClassicSettings>((reconsider) => ({ reconsider }));

export const CLASSIC_SETTINGS: Readonly<Record<string, SettingReader<ClassicSettings>>> = {
  defense: (value) => (/^required$/i.test(value) ? { defense: "required" } : readDefense(value)),
  vote: lengthSetting((vote) => ({ vote })),
  reconsider: (value) => (isNo(value) || parseLength(value) === 0 ? { reconsider: 0 } : readReconsider(value)),
  overtime: flagSetting((overtime) => ({ overtime })),
  "early dawn": flagSetting((earlyDawn) => ({ earlyDawn })),
  lynch: optionSetting("lynch", {
    short: /^short$/,
    full: /^(?:long|full|normal|standard|default|(?:by )?trials?)$/,
    plurality: /^(?:by )?(?:plurality(?: votes?| voting| rules?)?|(?:the )?most votes)$/,
    majority: /^(?:by )?(?:absolute |strict )?majority(?: votes?| voting| rules?| only)?$/,
  }),
  hammer: flagSetting((hammer) => ({ hammer })),
  tie: optionSetting("tie", {
    nobody: /^(?:(?:nobody|no ?one)(?: dies)?|none|no (?:lynch|death|kill))$/,
    lot: /^(?:(?:drawn? )?(?:by )?lots?|(?:at )?random(?:ly)?|rand|coin(?: ?flip| ?toss)?)$/,
  }),
  reveal: optionSetting("reveal", {
    role: /^(?:(?:full )?roles?|full|all|cards?|yes|on)$/,
    team: /^(?:only )?(?:team|side|alignment|faction)s?(?: only)?$/,
    none: /^(?:none|no|nothing|off|never|hidden|no reveal)$/,
  }),
  graveyard: flagSetting((graveyard) => ({ graveyard })),
};

export const CLASSIC_WORDS: Readonly<Record<string, SettingWords>> = {
  defense: { names: ["defense", "defence", "defend"], beside: LASTING },
  vote: { names: ["vote", "voting"], beside: [...LASTING, "stay", "stays", "open"] },
  reconsider: { names: ["reconsider"], beside: LASTING },
  lynch: { names: ["lynch", "lynches", "lynching"], beside: ["by"] },
  tie: { names: ["tie"], beside: ["on", "by", "broken", "decided", "settled", "break", "kill", "kills"] },
  reveal: { names: ["reveal"], beside: ["on", "death"] },
  graveyard: { names: ["graveyard", "dead chat"] },
};

/** A setting that the chosen way to lynch would ignore is refused. A majority is a hammer already. */
export function conflicts(settings: ClassicSettings): (readonly [key: string, Reason])[] {
  const { lynch, hammer, tie, reconsider, vote } = settings;
  const free = votesFreely(lynch);
  const ofTrials = (["defense", "vote", "reconsider", "overtime"] as const).filter(
    (key) => free && settings[key] !== CLASSIC_DEFAULTS[key],
  );
  const ofPlurality = present(hammer && !free && "hammer", tie === "lot" && lynch !== "plurality" && "tie");
  return present<readonly [string, Reason]>(
    ...ofTrials.map((key) => [key, { type: "needs-trials", key, lynch }] as const),
    ...ofPlurality.map((key) => [key, { type: "needs-plurality", key }] as const),
    !free && reconsider >= vote && ["reconsider", { type: "reconsider-too-long" }],
  );
}
