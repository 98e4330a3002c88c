import type { Invitee } from "../../game/command.ts";
import type { Rules } from "../../game/contract.ts";
import type { Reason } from "../../game/reason.ts";
import { isGreeting, isSignOff } from "../manners.ts";
import { addressesIn } from "../roster.ts";
import { likeliest } from "../slips.ts";
import { CARD_LISTS, keysOf, type Labelled, labelOf, ROSTERS } from "./labels.ts";
import { type Complaint, isProse, mailLines, type Numbered } from "./lines.ts";
import { COMMON_SETTINGS } from "./settings.ts";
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
  readonly problems: Complaint[];
}

/** What reading a set-up depends on. */
interface Context {
  readonly gm: Invitee;
  readonly games: readonly Rules[];
  readonly keys: readonly string[];
}

const ASIDE = /^(?:p ?s|n ?b|https?|notes?|fyi|reminder|tel|phone|mobile|web|subject)$/;

/** The setting that a line would be with a colon. A key that can be switched on needs no value. */
function withoutColon(text: string, { keys, games }: Context): { key: string; value: string } | null {
  const [, key, value] = new RegExp(`^(${keys.join("|")})(?:(?: ?= ?| )(\\S+(?: \\S+)?))?$`, "i").exec(text) ?? [];
  if (key === undefined) return null;
  if (value !== undefined) return { key, value };
  const read = [COMMON_SETTINGS, ...games.map(({ settings }) => settings.readers)].map((readers) =>
    readers[key.toLowerCase()]?.("yes"),
  );
  return read.some((each) => each && Object.values(each).includes(true)) ? { key, value: "yes" } : null;
}

/** "nigt: 24h" is a misspelt setting anywhere. "Dan: seer" in a deal and "Dan: dan@example.com" are not `day:`. */
function misspelling({ label, key, value }: Labelled, open: Field | undefined, { keys }: Context): Reason | null {
  const likely = likeliest(key, keys);
  if (likely === undefined) return null;
  const mayBeName = value.includes("@") || (!/\d/.test(value) && ["intro", ...CARD_LISTS].includes(open?.key ?? ""));
  return mayBeName && likely.length <= 5 ? null : { type: "misspelt-setting", typed: label, likely };
}

/** What is wrong with a line that belongs to no field, unless it is only talk. */
function strayProblem({ text }: Numbered, labelled: Labelled | null, context: Context): Reason | null {
  const setting = withoutColon(text, context);
  if (setting) return { type: "needs-colon", typed: text, ...setting };
  if (!labelled || labelled.value === "" || ASIDE.test(labelled.key) || isGreeting(labelled.label)) return null;
  if (labelled.key.split(" ").length > 2 || variantIn(text, context.games)) return null;
  return { type: "no-setting", typed: labelled.label, keys: context.keys };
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
function continues(open: Field, spot: Spot, context: Context): boolean {
  if (open.key === "intro") return true;
  const adjoins = (open.more.at(-1) ?? open).line === spot.above?.line;
  if (!adjoins || isSignOff(spot.here.text) || withoutColon(spot.here.text, context)) return false;
  return CARD_LISTS.includes(open.key)
    ? continuesList(open, spot)
    : ROSTERS.includes(open.key) && continuesRoster(open, spot);
}

/** Gives a line to a field, which it may open. Returns what is wrong with it. */
function place(fields: Field[], spot: Spot, context: Context): Reason | null {
  const { here } = spot;
  const open = fields.at(-1);
  const labelled = labelOf(here.text);
  if (labelled && context.keys.includes(labelled.key)) {
    fields.push({ ...here, key: labelled.key, text: labelled.value, more: [] });
    return null;
  }
  const misspelt = labelled && misspelling(labelled, open, context);
  if (misspelt) return misspelt;
  if (variantIn(here.text, context.games)?.exact) return null;

  const inStory = open?.key === "intro" && isProse(here.text) && !here.text.includes("<");
  if (!inStory && listsPeople(here.text, context.gm)) {
    if (open && ROSTERS.includes(open.key)) open.more.push(here);
    else fields.push({ ...here, key: "players", text: "", more: [here] });
    return null;
  }
  if (here.text.includes("@") && !inStory) return null;
  if (!open || !continues(open, spot, context)) return strayProblem(here, labelled, context);
  open.more.push(here);
  return null;
}

export function readForm(text: string, gm: Invitee, games: readonly Rules[]): Form {
  const context: Context = { gm, games, keys: keysOf(games) };
  const fields: Field[] = [];
  const lines = withoutSignature(mailLines(text), gm, context.keys);
  const problems = lines.flatMap((here, index) => {
    const problem = place(fields, { above: lines[index - 1], here, below: lines[index + 1] }, context);
    return problem ? { line: here.line, problem } : [];
  });
  return { fields, problems };
}
