import { keyOf } from "../language/tokens.ts";
import { CLASSIC_SETTINGS, COMMON_SETTINGS } from "./settings.ts";

export const ROSTERS: readonly string[] = ["players", "spectators", "substitutes"];
export const LISTS = ["roles", "deal"];
export const KEYS = [
  "name",
  "seats",
  ...ROSTERS,
  ...LISTS,
  ...Object.keys(COMMON_SETTINGS),
  ...Object.keys(CLASSIC_SETTINGS),
];

const OTHER_SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    title: "name",
    "game name": "name",
    "time zone": "timezone",
    defence: "defense",
    "deadline at": "deadlines at",
    deadlines: "deadlines at",
    roster: "players",
    player: "players",
    spectator: "spectators",
    substitute: "substitutes",
    subs: "substitutes",
    deck: "roles",
  }),
);

const LABELLED = /^\P{L}{0,4}(\p{L}[\p{L} _-]{1,30}?)(?: ?\([^()]{0,30}\))?\s?[:：]\s*(.*)$/u;

export interface Labelled {
  readonly label: string;
  /** A setting's proper name, or else the label's words. */
  readonly key: string;
  readonly value: string;
}

export function labelOf(text: string): Labelled | null {
  const [, label, value = ""] = LABELLED.exec(text) ?? (/^(players|spectators|substitutes)$/i.exec(text) || []);
  if (label === undefined) return null;
  const typed = keyOf(label);
  // "Here are the substitutes:"
  const heading = value === "" ? ROSTERS.find((roster) => typed.endsWith(` ${roster}`)) : undefined;
  return { label, key: heading ?? OTHER_SPELLINGS.get(typed) ?? typed, value };
}

/** A signature may have a job's "Title:". */
export function isSetting(text: string): boolean {
  const labelled = labelOf(text);
  return labelled !== null && KEYS.includes(labelled.key) && !/^title$/i.test(labelled.label);
}
