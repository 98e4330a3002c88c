import type { Rules } from "../../game/contract.ts";
import { keyOf } from "../tokens.ts";
import { COMMON_SETTINGS } from "./settings.ts";

export const ROSTERS: readonly string[] = ["players", "spectators", "substitutes", "co-gm"];
export const CARD_LISTS = ["roles", "deal"];

/** Every key of a set-up, whichever game it belongs to. */
export const keysOf = (games: readonly Rules[]): string[] => [
  "name",
  "seats",
  ...ROSTERS,
  ...CARD_LISTS,
  ...Object.keys(COMMON_SETTINGS),
  ...games.flatMap(({ settings }) => Object.keys(settings.readers)),
];

const OTHER_SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    title: "name",
    "game name": "name",
    "time zone": "timezone",
    defence: "defense",
    alias: "aliases",
    "deadline at": "deadlines at",
    deadlines: "deadlines at",
    roster: "players",
    participants: "players",
    player: "players",
    spectator: "spectators",
    substitute: "substitutes",
    subs: "substitutes",
    ...Object.fromEntries(
      ["co gm", "co gms", "cogm", "second gm", "co host", "cohost", "co mod", "co moderator"].map((spelling) => [
        spelling,
        "co-gm",
      ]),
    ),
    deck: "roles",
    cards: "roles",
    story: "intro",
    introduction: "intro",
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
export function isSetting(text: string, keys: readonly string[]): boolean {
  const labelled = labelOf(text);
  return labelled !== null && keys.includes(labelled.key) && !/^title$/i.test(labelled.label);
}
