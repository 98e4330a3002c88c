import type { VariantId } from "../game.ts";
import { likeliest } from "../language/likely.ts";
import { quoted } from "../language/prose.ts";
import { isHeading } from "../language/roster.ts";
import { keyOf, withoutManners } from "../language/tokens.ts";
import { CLASSIC_SETTINGS, COMMON_SETTINGS } from "./settings.ts";

export interface Numbered {
  /** Counts from 1. An attachment's lines have a `file` too. */
  readonly line: number;
  readonly file?: true;
  readonly text: string;
}

export interface Field extends Numbered {
  readonly key: string;
  /** The lines below it that belong to it. */
  readonly more: Numbered[];
}

/** A set-up mail cut into its fields, none of them checked yet. */
export interface Form {
  readonly fields: Field[];
  readonly problems: Numbered[];
}

export const ROSTERS = ["players", "spectators", "substitutes"] as const;
const LISTS = ["roles", "deal"];
const KEYS = ["name", "seats", ...ROSTERS, ...LISTS, ...Object.keys(COMMON_SETTINGS), ...Object.keys(CLASSIC_SETTINGS)];

const OTHER_SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    title: "name",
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

/** The game that a "new …" line asks for, "unknown" if it names none, or null if it is no such line. */
export function variantIn(line: string): VariantId | "unknown" | null {
  const words = withoutManners(keyOf(line.slice(0, 200)));
  if (!/^new\b/.test(words)) return null;
  const name = words.replace(/^new|\b(?:game|of|werewolf)\b| /g, "");
  if (name === "onenight" || name === "1night") return "one-night";
  return name === "classic" ? "classic" : "unknown";
}

const isRoster = (key: string): boolean => ROSTERS.some((roster) => roster === key);

export function readForm(text: string): Form {
  const form: Form = { fields: [], problems: [] };
  let open: Field | null = null;
  let parted = false;
  for (const [index, raw] of text.split("\n").entries()) {
    const here = { line: index + 1, text: raw.replace(/^ +|\s+$/g, "") };
    const [, label, value = ""] = /^(?:[-•]\s*)?([\p{L} _-]{2,20}?)\s*[:：]\s*(.*)$/u.exec(here.text) ?? [];
    const typed = keyOf(label ?? "");
    const key = OTHER_SPELLINGS.get(typed) ?? typed;
    const addressed = here.text.includes("@") || isHeading(here.text.split(/[\t,;| ]/));
    const likely = likeliest(key, KEYS);

    if (KEYS.includes(key)) {
      open = { ...here, key, text: value, more: [] };
      form.fields.push(open);
    } else if (open?.key === "intro" && !likely) open.more.push(here);
    else if (here.text === "" || variantIn(here.text) === "classic" || variantIn(here.text) === "one-night") {
      parted = true;
      continue;
    } else if (addressed && !(likely && likely !== "name" && likely.length > 5)) {
      if (!open || !isRoster(open.key)) {
        open = { ...here, key: "players", text: "", more: [] };
        form.fields.push(open);
      }
      open.more.push(here);
    } else if (open && LISTS.includes(open.key) && !parted && !likely) open.more.push(here);
    else if (label !== undefined && (value !== "" || likely) && !/^(?:p ?s|https?|note)$/.test(typed)) {
      const hint = likely ? `Did you mean “${likely}:”?` : `The settings are ${KEYS.join(", ")}.`;
      form.problems.push({ ...here, text: `${quoted(label)} is no setting. ${hint}` });
    } else if (open && isRoster(open.key) && (!parted || open.more.length === 0)) open.more.push(here);
    else if (KEYS.some((each) => new RegExp(`^${each}\\s*[= ]\\s*\\S+(?: \\S+)?$`, "i").test(here.text))) {
      form.problems.push({ ...here, text: `${quoted(here.text)} needs a colon after the setting's name.` });
    } else continue;
    parted = false;
  }
  return form;
}
