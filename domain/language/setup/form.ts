import type { Invitee, SettingLine } from "../../game/command.ts";
import type { Rules, Setting } from "../../game/contract.ts";
import type { Reason } from "../../game/reason.ts";
import { isGreeting, isSignOff } from "../manners.ts";
import { addressesIn, flawIn } from "../roster.ts";
import { likeliest } from "../slips.ts";
import { withDigits } from "../spelling.ts";
import { type Complaint, isProse, isSetting, type Labelled, labelOf, type Numbered } from "./lines.ts";
import { type Mention, type Prose, readProse } from "./prose.ts";
import { settingsOf, takes } from "./settings.ts";
import { withoutSignature } from "./signature.ts";
import { variantIn } from "./variant.ts";
import { gmNotListed, listsPeople, notAPlayer } from "./who-plays.ts";

export interface Field extends Numbered {
  readonly key: string;
  readonly holds?: Setting["holds"];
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

/** A form while it is being read. Whether a mention refuses it depends on the lines still to come. */
interface Draft extends Form {
  readonly mentions: (Mention & Pick<Numbered, "line">)[];
}

/** What reading a set-up depends on. */
interface Context {
  readonly gm: Invitee;
  readonly games: readonly Rules[];
  readonly rules: Rules;
  readonly settings: readonly Setting[];
}

const ASIDE = /^(?:p ?s|n ?b|https?|notes?|fyi|reminder|tel|phone|mobile|web|subject)$/;

const isCourtesy = (text: string): boolean => isGreeting(text) || isSignOff(text) || !/[\p{L}\p{N}]/u.test(text);

const keysOf = ({ settings }: Context): string[] => settings.map(({ key }) => key);

/** "nigt: 24h" is a misspelt setting anywhere. "Dan: seer" in a deal and "Dan: dan@example.com" are not `day:`. */
function misspelling({ label, key, value }: Labelled, open: Field | undefined, context: Context): Reason | null {
  const likely = likeliest(key, keysOf(context));
  if (likely === undefined) return null;
  const mayBeName = value.includes("@") || (!/\d/.test(value) && (open?.holds === "story" || open?.holds === "cards"));
  return mayBeName && likely.length <= 5 ? null : { type: "misspelt-setting", typed: label, likely };
}

/** An address without its @, or the half of one that a line break has left. */
const SPELT_ADDRESS =
  /^[a-z0-9]+(?:[._+][a-z0-9]+)*[_+]$|<[\w.+-]*[a-z][\w.+-]*$|<(?!https?:)[^\s<>]{1,80}\.\w+>|(?: at |[([]at[)\]] ?)[\w-]+(?: dot \w+|\.\w+>)|\w[([]at[)\]]\w/i;

/** What is wrong with a line that belongs to no field, unless it is only talk. */
function strayProblem({ text }: Numbered, labelled: Labelled | null, context: Context): Reason | null {
  if (SPELT_ADDRESS.test(text)) return { type: "mangled-address", typed: text };
  if (!labelled || labelled.value === "" || ASIDE.test(labelled.key) || isGreeting(labelled.label)) return null;
  if (labelled.key.split(" ").length > 2 || variantIn(text, context.games)) return null;
  return { type: "no-setting", typed: labelled.label, keys: keysOf(context) };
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
  if (labelOf(here.text, [])) return false;
  const amid = below?.text.includes("@") === true;
  if (isProse(here.text)) return / dot /.test(here.text) || (amid && !here.parted && (text !== "" || more.length > 0));
  return !here.parted || amid || BROKEN_ADDRESS.test(here.text);
}

/** Whether a line without an address goes on with the field above it. */
function continues(open: Field, spot: Spot): boolean {
  if (open.holds === "story") return true;
  const adjoins = (open.more.at(-1) ?? open).line === spot.above?.line;
  if (!adjoins || isSignOff(spot.here.text)) return false;
  return open.holds === "cards" ? continuesList(open, spot) : open.holds === "people" && continuesRoster(open, spot);
}

/** What is wrong with a line that belongs with the address below it: "dan." is half of it, and "Scribe:" its label. */
function problemAbove({ here: { text }, below }: Spot): Reason | null {
  if (!below?.text.includes("@") || isCourtesy(text)) return null;
  if (/^[a-z0-9.]+\.$/.test(text) && /^\S+@/.test(below.text)) return { type: "mangled-address", typed: text };
  const flaw = /^\S+(?: \S+)?:$/.test(text) ? flawIn(`${text} ${below.text}`) : null;
  return flaw?.type === "labelled-person" ? flaw : null;
}

/** Cards go on the deck above them, and a story goes on unless a line is wholly settings other than a name or a deck. */
function endsField(open: Field | undefined, { said, mentions, unread }: Prose): boolean {
  const gives = (key: string): boolean => said.some((each) => each.key === key);
  const isWhole = said.length > 0 && mentions.length + unread.length === 0;
  if (open?.holds === "story") return isWhole && !gives("name") && !gives("roles");
  if (open?.holds === "cards" && (gives("roles") || mentions.some(({ key }) => key === "roles"))) return false;
  return said.length + mentions.length > 0;
}

function addProse({ fields, mentions, passedOver }: Draft, here: Numbered, prose: Prose): void {
  for (const { key, value } of prose.said)
    fields.push({ ...here, key, text: value, more: [], plain: true, ...(key === "roles" && { holds: "cards" }) });
  mentions.push(...prose.mentions.map((mention) => ({ ...mention, line: here.line })));
  passedOver.push(...prose.unread.filter((text) => !isCourtesy(text)).map((text) => ({ ...here, text })));
}

const proseOn = ({ text, prose = text }: Numbered, { rules, settings }: Context): Prose =>
  readProse(prose, rules, settings);

/** A way to play in a line that lists several people would be taken for a name or a remark, and lost. */
function wishAmidPeople({ text }: Numbered, { rules, settings }: Context): Reason | null {
  if (!isProse(text) || new Set(addressesIn(text)).size < 2) return null;
  const ways = settings.filter(({ isEveryday }) => !isEveryday);
  const { said, mentions } = readProse(text, rules, ways);
  const lines = [...said.map(({ key, value }) => `${key}: ${value}`), ...mentions.flatMap((each) => each.lines)];
  return lines.length > 0 ? { type: "unclear-setting", typed: text, lines } : null;
}

/** Gives a line to a field, which it may open. Returns what is wrong with it. */
function place(draft: Draft, spot: Spot, context: Context): Reason | null {
  const { fields, passedOver } = draft;
  const { here } = spot;
  const open = fields.at(-1);
  const labelled = labelOf(here.text, context.settings);
  const { setting, value = "" } = labelled ?? {};
  if (setting?.key === "name" && /mail ?:.*@/i.test(value))
    return { type: "unclear-setting", typed: here.text, lines: ["Ann <ann@example.com>"] };

  // A setting's own line is read as prose only if its value would be refused, as in "players: 8" or "vote: plurality".
  const isOwn = setting && takes(setting, value) && !(setting.key === "players" && /^\d+$/.test(value));
  const prose = isOwn || listsPeople(here.text, context.gm) ? null : proseOn(here, context);
  if (prose && endsField(open, prose) && (!setting || prose.mentions.length + prose.unread.length === 0)) {
    addProse(draft, here, prose);
    return null;
  }
  if (setting) {
    fields.push({ ...here, key: setting.key, holds: setting.holds, text: value, more: [] });
    return setting.holds === "people" && value.includes("@") ? wishAmidPeople(here, context) : null;
  }
  const misspelt = labelled && misspelling(labelled, open, context);
  if (misspelt) return misspelt;

  const inStory = open?.holds === "story" && isProse(here.text) && !here.text.includes("<");
  if (!inStory && listsPeople(here.text, context.gm)) {
    // Whoever is listed under a co-GM must not be shown every role by a slip.
    const isNamed = open?.key === "co-gm" && (open.text !== "" || open.more.length > 0);
    if (open?.holds === "people" && !isNamed) open.more.push(here);
    else fields.push({ ...here, key: "players", holds: "people", text: "", more: [here] });
    return (fields.at(-1)?.key === "players" ? notAPlayer(here, spot.above) : null) ?? wishAmidPeople(here, context);
  }
  const aboutGm = here.text.includes("@") && !inStory;
  if (!aboutGm && open && continues(open, spot)) {
    open.more.push(here);
    return null;
  }
  const problem = aboutGm ? null : (problemAbove(spot) ?? strayProblem(here, labelled, context));
  if (!problem && !isCourtesy(here.text)) passedOver.push(here);
  return problem;
}

/** Whether a field has a value, however each of the two is spelt. */
function agrees({ text }: Field, { key, value }: SettingLine, { settings }: Context): boolean {
  const read = settings.find((setting) => setting.key === key)?.read;
  const meaningOf = (typed: string): string => {
    const set = read?.(typed.replace(/[.,;]$/, "")) ?? {};
    return Object.keys(set).length > 0 ? JSON.stringify(set) : withDigits(typed);
  };
  return meaningOf(text) === meaningOf(value);
}

/** Prose may repeat a setting, or talk about one that is given. It refuses the set-up if it may mean anything else. */
function settled({ fields, problems, passedOver, mentions }: Draft, context: Context): Form {
  const given = new Map<string, Field>();
  const kept = fields.filter((field) => {
    const { key, line, text } = field;
    const first = given.get(key);
    if (!first) given.set(key, field);
    if (!first || field.holds === "people") return true;
    if ((first.plain || field.plain) && agrees(first, { key, value: text }, context)) return false;
    problems.push({ line, problem: { type: "given-twice", key } });
    return true;
  });
  for (const { line, typed, key, value, lines } of mentions) {
    const field = given.get(key ?? "");
    if (field && (value === undefined || agrees(field, { key: field.key, value }, context)))
      passedOver.push({ line, text: typed });
    else
      problems.push({
        line,
        problem: key ? { type: "unclear-setting", typed, lines } : { type: "no-such-way", typed },
      });
  }
  const distinct = new Map(passedOver.map((each) => [each.text, each]));
  return { fields: kept, problems, passedOver: [...distinct.values()].sort((a, b) => a.line - b.line) };
}

/** `all` is the mail without the words that asked for the game. `subject` is its subject, unless that asked for it. */
export function readForm(
  all: readonly Numbered[],
  subject: string,
  rules: Rules,
  gm: Invitee,
  games: readonly Rules[],
): Form {
  const settings = settingsOf(...games);
  const context: Context = { gm, games, rules, settings };
  const draft: Draft = { fields: [], problems: [], passedOver: [], mentions: [] };
  const lines = withoutSignature(all, gm, (text) => isSetting(text, settings));
  for (const [index, here] of lines.entries()) {
    const problem = place(draft, { above: lines[index - 1], here, below: lines[index + 1] }, context);
    if (problem) draft.problems.push({ line: here.line, problem });
  }

  draft.problems.push(...gmNotListed(draft.passedOver, lines, gm));

  // A postscript can speak of the game as any line can. The names and titles of a signature do not.
  const signature = all.slice(lines.length);
  for (const here of signature) {
    const prose = proseOn(here, context);
    if (isProse(here.text) || prose.unread.length === 0) addProse(draft, here, prose);
  }
  addProse(draft, { line: 0, text: subject }, { ...readProse(subject, rules, settings), unread: [] });
  const hasAddress = signature.some(({ text }) => text.includes("@"));
  return { ...settled(draft, context), signature: hasAddress ? signature[0]?.text : undefined };
}
