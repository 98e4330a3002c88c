import type { Invitee } from "../../game/command.ts";
import type { Rules } from "../../game/contract.ts";
import type { Reason } from "../../game/reason.ts";
import { parseDeck } from "../cards.ts";
import { isGreeting, isSignOff, withoutListMark } from "../manners.ts";
import { addressesIn, flawIn } from "../roster.ts";
import { likeliest } from "../slips.ts";
import { CARD_LISTS, isSetting, keysOf, type Labelled, labelOf, ROSTERS } from "./labels.ts";
import { type Complaint, isProse, type Numbered } from "./lines.ts";
import { looksLikeSetting, plainReader, type Said, type Setting, settingsOf } from "./plain.ts";
import { sheetOf } from "./sheet.ts";
import { withoutSignature } from "./signature.ts";
import { variantIn } from "./variant.ts";

export interface Field extends Numbered {
  readonly key: string;
  /** The lines below it that belong to it. */
  readonly more: Numbered[];
  /** It was said in plain words. */
  readonly plain?: true;
}

/** A set-up mail cut into its fields, none of them checked yet. */
export interface Form {
  /** The first line of a signature that holds an address. */
  readonly signature?: string | undefined;
  readonly fields: Field[];
  readonly problems: Complaint[];
  /** Prose that sets nothing. */
  readonly passedOver: Numbered[];
}

/** What reading a set-up depends on. */
interface Context {
  readonly gm: Invitee;
  readonly games: readonly Rules[];
  readonly keys: readonly string[];
  readonly rules: Rules;
  readonly settings: readonly Setting[];
  readonly settingsIn: (line: string) => Said[] | null;
}

const ASIDE = /^(?:p ?s|n ?b|https?|notes?|fyi|reminder|tel|phone|mobile|web|subject)$/;

const BEFORE_CARDS = /^(?:(?:with|use|using|we|i|want|the|roles|cards|deck|are|is|should|be) ){0,5}/i;

/** The settings or the deck that a line gives in plain words. */
function plainly(text: string, { rules, settingsIn }: Context): Said[] | null {
  if (text.includes("@") || sheetOf(text)) return null;
  const line = withoutListMark(text);
  const list = line.replace(BEFORE_CARDS, "");
  const { value: cards, problems } = parseDeck(list, rules.cards);
  return problems.length === 0 && cards.length > 1 ? [{ key: "roles", value: list }] : settingsIn(line);
}

/** A labelled line is left to its field, unless that would refuse it. Cards go on a deck, and a story names no game. */
function saidIn(text: string, labelled: Labelled | null, open: Field | undefined, context: Context): Said[] | null {
  if (labelled?.key === "players" && /^\d+$/.test(labelled.value)) return [{ key: "seats", value: labelled.value }];
  if (labelled && context.keys.includes(labelled.key)) {
    const read = context.settings.find(({ key }) => key === labelled.key && key !== "name")?.read(labelled.value);
    if (!read || !("problem" in read)) return null;
  }
  const taken = open?.key === "intro" ? ["name", "roles"] : CARD_LISTS.includes(open?.key ?? "") ? ["roles"] : [];
  const said = plainly(text, context);
  return said?.some(({ key }) => taken.includes(key)) ? null : said;
}

/** "nigt: 24h" is a misspelt setting anywhere. "Dan: seer" in a deal and "Dan: dan@example.com" are not `day:`. */
function misspelling({ label, key, value }: Labelled, open: Field | undefined, { keys }: Context): Reason | null {
  const likely = likeliest(key, keys);
  if (likely === undefined) return null;
  const mayBeName = value.includes("@") || (!/\d/.test(value) && ["intro", ...CARD_LISTS].includes(open?.key ?? ""));
  return mayBeName && likely.length <= 5 ? null : { type: "misspelt-setting", typed: label, likely };
}

/** An address without its @, or the half of one that a line break has left. */
const SPELT_ADDRESS =
  /^[a-z0-9]+(?:[._+][a-z0-9]+)*[_+]$|<[\w.+-]*[a-z][\w.+-]*$|<(?!https?:)[^\s<>]{1,80}\.\w+>|(?: at |[([]at[)\]] ?)[\w-]+(?: dot \w+|\.\w+>)|\w[([]at[)\]]\w/i;

/** What is wrong with a line that belongs to no field, unless it is only talk. */
function strayProblem({ text }: Numbered, labelled: Labelled | null, context: Context): Reason | null {
  if (SPELT_ADDRESS.test(text)) return { type: "mangled-address", typed: text };
  const unclear: Reason | null = looksLikeSetting(text, context.settings)
    ? { type: "unclear-setting", typed: text }
    : null;
  if (!labelled || labelled.value === "" || ASIDE.test(labelled.key) || isGreeting(labelled.label)) return unclear;
  if (labelled.key.split(" ").length > 2 || variantIn(text, context.games)) return unclear;
  return unclear ?? { type: "no-setting", typed: labelled.label, keys: context.keys };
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
  if (!adjoins || isSignOff(spot.here.text)) return false;
  if (ROSTERS.includes(open.key) && looksLikeSetting(spot.here.text, context.settings)) return false;
  return CARD_LISTS.includes(open.key)
    ? continuesList(open, spot)
    : ROSTERS.includes(open.key) && continuesRoster(open, spot);
}

/** What is wrong with a line that belongs with the address below it: "dan." is half of it, and "Scribe:" its label. */
function problemAbove({ here: { text }, below }: Spot): Reason | null {
  if (!below?.text.includes("@") || isCourtesy(text)) return null;
  if (/^[a-z0-9.]+\.$/.test(text) && /^\S+@/.test(below.text)) return { type: "mangled-address", typed: text };
  const flaw = /^\S+(?: \S+)?:$/.test(text) ? flawIn(`${text} ${below.text}`) : null;
  return flaw?.type === "labelled-person" ? flaw : null;
}

/** Gives a line to a field, which it may open. Returns what is wrong with it. */
function place({ fields, passedOver }: Form, spot: Spot, context: Context): Reason | null {
  const { here } = spot;
  const open = fields.at(-1);
  const labelled = labelOf(here.text);
  if (labelled?.key === "name" && /mail ?:.*@/i.test(labelled.value))
    return { type: "unclear-setting", typed: here.text };
  const said = saidIn(here.text, labelled, open, context);
  if (said) {
    fields.push(...said.map(({ key, value }): Field => ({ ...here, key, text: value, more: [], plain: true })));
    return null;
  }
  if (labelled && context.keys.includes(labelled.key)) {
    fields.push({ ...here, key: labelled.key, text: labelled.value, more: [] });
    return null;
  }
  const misspelt = labelled && misspelling(labelled, open, context);
  if (misspelt) return misspelt;

  const inStory = open?.key === "intro" && isProse(here.text) && !here.text.includes("<");
  if (!inStory && listsPeople(here.text, context.gm)) {
    // Whoever is listed under a co-GM must not be shown every role by a slip.
    const isNamed = open?.key === "co-gm" && (open.text !== "" || open.more.length > 0);
    if (open && ROSTERS.includes(open.key) && !isNamed) open.more.push(here);
    else fields.push({ ...here, key: "players", text: "", more: [here] });
    return null;
  }
  const aboutGm = here.text.includes("@") && !inStory;
  if (!aboutGm && open && continues(open, spot, context)) {
    open.more.push(here);
    return null;
  }
  const problem = aboutGm ? null : (problemAbove(spot) ?? strayProblem(here, labelled, context));
  if (!problem && !isCourtesy(here.text)) passedOver.push(here);
  return problem;
}

const isCourtesy = (text: string): boolean => isGreeting(text) || isSignOff(text) || !/[\p{L}\p{N}]/u.test(text);

/** `all` is the mail without the words that asked for the game. */
export function readForm(all: readonly Numbered[], rules: Rules, gm: Invitee, games: readonly Rules[]): Form {
  const settings = settingsOf(games);
  const context: Context = { gm, games, rules, keys: keysOf(games), settings, settingsIn: plainReader(settings) };
  const form: Form = { fields: [], problems: [], passedOver: [] };
  const lines = withoutSignature(
    all,
    gm,
    (text) => isSetting(text, context.keys) || (labelOf(text)?.key !== "name" && plainly(text, context) !== null),
  );
  for (const [index, here] of lines.entries()) {
    const problem = place(form, { above: lines[index - 1], here, below: lines[index + 1] }, context);
    if (problem) form.problems.push({ line: here.line, problem });
  }
  form.passedOver.push(
    ...all
      .slice(lines.length)
      .filter(({ text }) => (isProse(text) || looksLikeSetting(text, settings)) && !isCourtesy(text)),
  );
  return {
    ...form,
    signature: all.slice(lines.length).some(({ text }) => text.includes("@")) ? all[lines.length]?.text : undefined,
  };
}
