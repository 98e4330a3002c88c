import type { SettingLine } from "../../game/command.ts";
import type { Rules, SettingReader } from "../../game/contract.ts";
import type { Reason } from "../../game/reason.ts";
import type { Settings } from "../../game/settings.ts";
import type { Parsed, Vocabulary } from "../../game/vocabulary.ts";
import { invitationOf } from "../directives.ts";
import { parseLength } from "../lengths.ts";
import { withoutClosing } from "../manners.ts";
import { isCommand, isMeant } from "../parsed.ts";
import { isTypo } from "../slips.ts";
import { withDigits } from "../spelling.ts";
import { keyOf } from "../tokens.ts";
import { labelOf } from "./labels.ts";
import { COMMON_SETTINGS } from "./settings.ts";

/** The set-up lines that are no field of the settings. */
const OF_THE_LOBBY = ["name", "seats"];
const OF_THE_CLOCK = ["night", "day", "timezone", "deadlines at"];

export const readerOf = (rules: Rules, key: string): SettingReader<Settings> | undefined =>
  [COMMON_SETTINGS, rules.settings.readers].find((readers) => Object.hasOwn(readers, key))?.[key];

const settingKeys = (rules: Rules): string[] => [
  ...OF_THE_LOBBY,
  ...Object.keys({ ...COMMON_SETTINGS, ...rules.settings.readers }),
];

/** A game's own setting is a length if its reader takes one. */
const isOfTheClock = (rules: Rules, key: string): boolean =>
  OF_THE_CLOCK.includes(key) || (Object.hasOwn(rules.settings.readers, key) && takes(rules, key, "1h"));

export const seatsIn = (value: string): number => Number(/^\d+(?=\D*$)/.exec(withDigits(value))?.[0]);

/** What is wrong with a line on its own. */
export function lineProblem(rules: Rules, started: boolean, { key, value }: SettingLine): Reason | null {
  if (started && !isOfTheClock(rules, key)) return { type: "setting-fixed", key };
  if (key === "seats" && Number.isNaN(seatsIn(value))) return { type: "no-number", typed: value };
  const read = readerOf(rules, key)?.(value);
  return read && "problem" in read ? read.problem : null;
}

function takes(rules: Rules, key: string, value: string): boolean {
  const read = readerOf(rules, key)?.(value);
  return read !== undefined && !("problem" in read);
}

const INVITING: Readonly<Record<string, "invite" | "spectator" | "substitute" | "co-gm">> = {
  players: "invite",
  spectators: "spectator",
  substitutes: "substitute",
  "co-gm": "co-gm",
};

/**
 * A set-up line from the GM. `otherwise` is what the line reads as without that, which stands unless the value is
 * plainly the setting's: "vote: 24h" is a length, and "vote: Bob" a vote.
 */
export function parseSetting(
  rules: Rules,
  games: readonly Rules[],
  started: boolean,
  line: string,
  otherwise: Parsed | null,
  { names, writer }: Vocabulary,
): Parsed | null {
  const labelled = writer.isGm && /^\p{L}.*[:：]/u.test(line) ? labelOf(line) : null;
  // A signature may have a job's "Title:".
  if (!labelled || /^title$/i.test(labelled.label)) return otherwise;
  const { key } = labelled;
  const value = key === "intro" ? labelled.value : withoutClosing(labelled.value);
  const inviting = Object.hasOwn(INVITING, key) ? INVITING[key] : undefined;
  if (inviting) {
    const found = invitationOf(inviting, value);
    return "problem" in found ? found : { directive: found };
  }
  if (key === "roles") return { directive: { type: "roles", list: value } };
  if (!settingKeys(rules).includes(key)) {
    const owner = isCommand(otherwise) ? undefined : games.find((game) => takes(game, key, value));
    if (owner) return { problem: { type: "foreign-setting", key, game: owner.name }, doubt: "unknown", setting: true };
    const likely = otherwise ? undefined : settingKeys(rules).find((each) => isTypo(key, each));
    return likely
      ? { problem: { type: "misspelt-setting", typed: key, likely }, doubt: "unknown", setting: true }
      : otherwise;
  }
  const plays = writer.seat !== null && isMeant(otherwise) && !("request" in otherwise);
  if (key !== "intro" && line.endsWith("?")) return otherwise;
  if (plays && names.some((name) => name.key === keyOf(value))) return otherwise;
  const problem = lineProblem(rules, started, { key, value });
  if (!problem) return { directive: { type: "set", lines: [{ key, value }] } };
  return (plays || isCommand(otherwise)) && parseLength(value) === null
    ? otherwise
    : { problem, doubt: "unknown", setting: true };
}
