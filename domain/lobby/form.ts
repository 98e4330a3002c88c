import type { Invitee } from "../language/command.ts";
import { likeliest } from "../language/likely.ts";
import { isGreeting, isSignOff } from "../language/manners.ts";
import { quoted } from "../language/prose.ts";
import { addressesIn } from "../language/roster.ts";
import { keyOf } from "../language/tokens.ts";
import { isProse, mailLines, type Numbered } from "./lines.ts";
import { CLASSIC_SETTINGS, COMMON_SETTINGS } from "./settings.ts";
import { sheetOf } from "./sheet.ts";
import { withoutSignature } from "./signature.ts";
import { variantIn } from "./variant.ts";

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

export const ROSTERS: readonly string[] = ["players", "spectators", "substitutes"];
const LISTS = ["roles", "deal"];
const KEYS = ["name", "seats", ...ROSTERS, ...LISTS, ...Object.keys(COMMON_SETTINGS), ...Object.keys(CLASSIC_SETTINGS)];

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

const LABELLED = /^(?:[-•] ?)?([\p{L} _-]{2,30}?)(?: ?\([^()]{0,30}\))?\s?[:：]\s*(.*)$/u;
const ASIDE = /^(?:p ?s|n ?b|https?|notes?|fyi|reminder|tel|phone|mobile|web|subject)$/;
const WITHOUT_COLON = new RegExp(
  `^(${KEYS.join("|")})(?: ?= ?| )(\\S+(?: \\S+)?)$|^(skip weekends|early dawn|overtime)$`,
  "i",
);

interface Labelled {
  readonly label: string;
  /** A setting's proper name, or else the label's words. */
  readonly key: string;
  readonly value: string;
}

function labelOf(text: string): Labelled | null {
  const [, label, value = ""] = LABELLED.exec(text) ?? (/^(players|spectators|substitutes)$/i.exec(text) || []);
  if (label === undefined) return null;
  const typed = keyOf(label);
  // "Here are the substitutes:"
  const heading = value === "" ? ROSTERS.find((roster) => typed.endsWith(` ${roster}`)) : undefined;
  return { label, key: heading ?? OTHER_SPELLINGS.get(typed) ?? typed, value };
}

/** A signature may have a job's "Title:". */
function isSetting(text: string): boolean {
  const labelled = labelOf(text);
  return labelled !== null && KEYS.includes(labelled.key) && !/^title$/i.test(labelled.label);
}

/** "nigt: 24h" is a misspelt setting anywhere. "Dan: seer" in a deal and "Dan: dan@example.com" are not `day:`. */
function misspelling({ label, key, value }: Labelled, open: Field | undefined): string | null {
  const likely = likeliest(key, KEYS);
  if (likely === undefined) return null;
  const mayBeName = value.includes("@") || (!/\d/.test(value) && ["intro", ...LISTS].includes(open?.key ?? ""));
  return mayBeName && likely.length <= 5 ? null : `${quoted(label)} is no setting. Did you mean “${likely}:”?`;
}

/** What is wrong with a line that belongs to no field, unless it is only talk. */
function strayProblem({ text }: Numbered, labelled: Labelled | null): string | null {
  const [, key, value, flag] = WITHOUT_COLON.exec(text) ?? [];
  if (key || flag) return `${quoted(text)} needs a colon. Write “${key ?? flag}: ${value ?? "yes"}”.`;
  if (!labelled || labelled.value === "" || ASIDE.test(labelled.key) || isGreeting(labelled.label)) return null;
  if (labelled.key.split(" ").length > 2 || variantIn(text)) return null;
  return `${quoted(labelled.label)} is no setting. The settings are ${KEYS.join(", ")}.`;
}

const GM_LABEL = /^(?:gm|game ?master|host|moderator|from|e-?mail|contact) ?:/i;
const LEADS_TO_ADDRESS = /\b(?:at|to|is|on|me:?) <?[^\s@]{1,80}@/;

/** "Questions to max@example.com" and "GM: Max <max@example.com>" give the GM no seat. */
function listsPeople(text: string, gm: Invitee): boolean {
  if (!text.includes("@")) return sheetOf(text) !== null;
  const aboutGm = addressesIn(text).every((address) => address === gm.address);
  return !aboutGm || !(GM_LABEL.test(text) || LEADS_TO_ADDRESS.test(text));
}

/** Whether a line without an address goes on with the field above it. */
function continues({ key, text, more }: Field, here: Numbered, below: Numbered | undefined): boolean {
  if (key === "intro") return true;
  const last = more.at(-1);
  if (isSignOff(here.text) || WITHOUT_COLON.test(here.text)) return false;
  if (LISTS.includes(key)) {
    const awaited = /^$|[,;]$/.test(last?.text ?? text) || last?.parted === true;
    return (awaited || !here.parted) && (!isProse(here.text) || (/[,=]/.test(here.text) && !here.parted));
  }
  if (!ROSTERS.includes(key) || isProse(here.text) || labelOf(here.text)?.value) return false;
  return !here.parted || below?.text.includes("@") === true || /[<\t]|\w\.\w/.test(here.text);
}

/** Gives a line to a field, which it may open. Returns what is wrong with it. */
function place(fields: Field[], here: Numbered, below: Numbered | undefined, gm: Invitee): string | null {
  const open = fields.at(-1);
  const labelled = labelOf(here.text);
  if (labelled && KEYS.includes(labelled.key)) {
    fields.push({ ...here, key: labelled.key, text: labelled.value, more: [] });
    return null;
  }
  const misspelt = labelled && misspelling(labelled, open);
  if (misspelt) return misspelt;
  if (typeof variantIn(here.text) === "string") return null;

  const inStory = open?.key === "intro" && isProse(here.text) && !here.text.includes("<");
  if (!inStory && listsPeople(here.text, gm)) {
    if (open && ROSTERS.includes(open.key)) open.more.push(here);
    else fields.push({ ...here, key: "players", text: "", more: [here] });
    return null;
  }
  if (here.text.includes("@") && !inStory) return null;
  if (!open || !continues(open, here, below)) return strayProblem(here, labelled);
  open.more.push(here);
  return null;
}

export function readForm(text: string, gm: Invitee): Form {
  const fields: Field[] = [];
  const lines = withoutSignature(mailLines(text), gm, isSetting);
  const problems = lines.flatMap((here, index) => {
    const problem = place(fields, here, lines[index + 1], gm);
    return problem ? { ...here, text: problem } : [];
  });
  return { fields, problems };
}
