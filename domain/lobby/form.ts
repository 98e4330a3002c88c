import type { Invitee } from "../language/command.ts";
import { likeliest } from "../language/likely.ts";
import { isGreeting, isSignOff } from "../language/manners.ts";
import { quoted } from "../language/prose.ts";
import { addressesIn } from "../language/roster.ts";
import { KEYS, type Labelled, LISTS, labelOf, ROSTERS } from "./labels.ts";
import { isProse, mailLines, type Numbered } from "./lines.ts";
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

const ASIDE = /^(?:p ?s|n ?b|https?|notes?|fyi|reminder|tel|phone|mobile|web|subject)$/;
const WITHOUT_COLON = new RegExp(
  `^(${KEYS.join("|")})(?: ?= ?| )(\\S+(?: \\S+)?)$|^(skip weekends|early dawn|overtime)$`,
  "i",
);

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

/** A line and its neighbours. */
interface Spot {
  readonly above: Numbered | undefined;
  readonly here: Numbered;
  readonly below: Numbered | undefined;
}

const BROKEN_ADDRESS = /[<\t]|\s\S*\w\.[a-z]{2}| dot /;

function continuesList({ text, more }: Field, { here }: Spot): boolean {
  const last = more.at(-1);
  if (!here.parted) return !isProse(here.text) || /[,=]|\d/.test(here.text);
  return !isProse(here.text) && (/^$|[,;]$/.test(last?.text ?? text) || last?.parted === true);
}

/** A name without an address stays in its roster, to be refused there and not left out unseen. */
function continuesRoster({ text, more }: Field, { here, below }: Spot): boolean {
  if (labelOf(here.text)) return false;
  const amid = below?.text.includes("@") === true;
  if (isProse(here.text)) return / dot /.test(here.text) || (amid && !here.parted && (text !== "" || more.length > 0));
  return !here.parted || amid || BROKEN_ADDRESS.test(here.text);
}

/** Whether a line without an address goes on with the field above it. */
function continues(open: Field, spot: Spot): boolean {
  if (open.key === "intro") return true;
  const adjoins = (open.more.at(-1) ?? open).line === spot.above?.line;
  if (!adjoins || isSignOff(spot.here.text) || WITHOUT_COLON.test(spot.here.text)) return false;
  return LISTS.includes(open.key)
    ? continuesList(open, spot)
    : ROSTERS.includes(open.key) && continuesRoster(open, spot);
}

/** Gives a line to a field, which it may open. Returns what is wrong with it. */
function place(fields: Field[], spot: Spot, gm: Invitee): string | null {
  const { here } = spot;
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
  if (!open || !continues(open, spot)) return strayProblem(here, labelled);
  open.more.push(here);
  return null;
}

export function readForm(text: string, gm: Invitee): Form {
  const fields: Field[] = [];
  const lines = withoutSignature(mailLines(text), gm);
  const problems = lines.flatMap((here, index) => {
    const problem = place(fields, { above: lines[index - 1], here, below: lines[index + 1] }, gm);
    return problem ? { ...here, text: problem } : [];
  });
  return { fields, problems };
}
