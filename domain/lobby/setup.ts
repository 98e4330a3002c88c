import { deckOf, sizeProblem } from "../deal.ts";
import { MOST_PEOPLE, type Settings, type Setup, type Source, type VariantId } from "../game.ts";
import type { Invitee } from "../language/command.ts";
import { mask } from "../language/mask.ts";
import { MAX_NAME_LENGTH, tidyName } from "../language/names.ts";
import { quoted, withDigits } from "../language/prose.ts";
import { keyOf } from "../language/tokens.ts";
import { lotOf } from "../lot.ts";
import type { Rules } from "../rules.ts";
import { VARIANTS } from "../variants.ts";
import { type Field, readForm } from "./form.ts";
import { ROSTERS } from "./labels.ts";
import { type Numbered, sheetLines } from "./lines.ts";
import { Rosters } from "./rosters.ts";
import { CLASSIC_SETTINGS, COMMON_SETTINGS, DEFAULT_SETTINGS } from "./settings.ts";
import { chosenSource, listedSource } from "./source.ts";

export interface SetupMail {
  readonly gameId: string;
  readonly gm: Invitee;
  readonly text: string;
  /** The text of each attached CSV file. */
  readonly sheets: readonly string[];
  readonly isOurs: (address: string) => boolean;
}

const LONGEST_TITLE = 60;

const PLACES = [
  ["Foggy", "Raven", "Thistle", "Ashen", "Barrow", "Candle", "Elder", "Hazel", "Lantern", "Moss", "Rook", "Willow"],
  ["Hollow", "Fen", "Ford", "Moor", "Cross", "Mere", "Ridge", "Wick", "Dale", "Heath"],
];

function titleFor(gameId: string): string {
  const lot = lotOf(gameId, "title");
  return PLACES.map((words) => words[lot(words.length)]).join(" ");
}

type Complain = (at: Numbered | undefined, ...problems: readonly (string | null)[]) => void;

/** The lines of a field, with the blank ones between them. */
const wholeText = ({ text, more }: Field): string =>
  [text, ...more.map((line) => (line.parted ? `\n${line.text}` : line.text))].join("\n").trim();

const fieldOf = (fields: readonly Field[], key: string): Field | undefined => fields.find((each) => each.key === key);

function readSettings(fields: readonly Field[], rules: Rules, complain: Complain): Settings {
  let settings = DEFAULT_SETTINGS;
  for (const field of fields) {
    const reader = COMMON_SETTINGS[field.key] ?? CLASSIC_SETTINGS[field.key];
    if (!reader) continue;
    const read = reader(field.key === "intro" ? wholeText(field) : field.text.replace(/[.,;]$/, ""));
    if (!rules.trials && field.key in CLASSIC_SETTINGS)
      complain(field, `“${field.key}:” is a setting of Classic. Leave it out.`);
    else if (typeof read === "string") complain(field, read);
    else settings = { ...settings, ...read };
  }
  if (settings.reconsider >= settings.vote) {
    complain(fieldOf(fields, "reconsider"), "“reconsider:” must be shorter than “vote:”.");
  }
  return settings;
}

function readSeats(field: Field | undefined, rules: Rules, invited: number, complain: Complain): number | null {
  if (!field) return null;
  const seats = Number(/^\d+(?=\D*$)/.exec(withDigits(field.text))?.[0]);
  if (Number.isNaN(seats)) {
    complain(field, `${quoted(field.text)} is no number. Write it like “seats: 8”.`);
    return null;
  }
  complain(field, sizeProblem(rules, seats), seats < invited ? `${invited} players do not fit ${seats} seats.` : null);
  return seats;
}

type People = Pick<Setup, "players" | "spectators" | "substitutes">;

/** `complete` is false if the number of players is in doubt. */
function readPeople(fields: readonly Field[], mail: SetupMail, complain: Complain): People & { complete: boolean } {
  const rosters = new Rosters(mail.isOurs);
  const linesOf = (key: string): Numbered[] =>
    fields.filter((field) => field.key === key).flatMap((field) => [field, ...field.more]);
  const attached = mail.sheets.flatMap((sheet) => rosters.read(sheetLines(sheet)));
  // "players: see the attachment"
  const typed = linesOf("players").filter(
    (line) => !("key" in line) || attached.length === 0 || line.text.includes("@"),
  );
  const players = [...rosters.read(typed), ...attached];
  const { complete } = rosters;
  const [spectators, substitutes] = [rosters.read(linesOf("spectators")), rosters.read(linesOf("substitutes"))];
  if (mail.sheets.length > 0 && players.length === 0 && complete)
    complain(undefined, "The attachment lists nobody. Give each player a row with a name and an address.");
  for (const problem of rosters.problems) complain(problem, problem.text);

  const others = [...spectators, ...substitutes];
  if (others.some(({ address }) => address === mail.gm.address))
    complain(undefined, "The GM can be neither a spectator nor a substitute.");
  if (others.length > MOST_PEOPLE / 2)
    complain(undefined, `A game takes ${MOST_PEOPLE / 2} spectators and substitutes at most.`);
  return { players, spectators, substitutes, complete };
}

interface Seating {
  readonly players: readonly Invitee[];
  /** Null while it is not known. */
  readonly size: number | null;
  readonly gmPlays: boolean;
}

function readSource(
  fields: readonly Field[],
  rules: Rules,
  { players, size, gmPlays }: Seating,
  complain: Complain,
): Source {
  const [roles, deal] = [fieldOf(fields, "roles"), fieldOf(fields, "deal")];
  const listed = roles && listedSource(rules, wholeText(roles), size);
  complain(roles, ...(listed?.problems ?? []));
  if (!deal) return listed?.value ?? { type: "default" };

  const names = players.map(({ name }) => ({ name, key: keyOf(name) }));
  const chosen = chosenSource(rules, wholeText(deal), names, gmPlays);
  complain(deal, ...chosen.problems);
  if (size !== null && size !== players.length)
    complain(deal, "A chosen deal needs every player listed. Leave out “seats:”.");
  const deck = (source: Source): string => String(deckOf(rules, source, players.length));
  if (listed?.problems.length === 0 && chosen.problems.length === 0 && deck(listed.value) !== deck(chosen.value))
    complain(deal, "The deal does not use the cards under “roles:”. Keep one of the two.");
  return chosen.value;
}

function readTitle(field: Field | undefined, gameId: string, complain: Complain): string {
  const title = mask(tidyName(field?.text.replace(/^["“](.*)["”]$/, "$1") ?? ""), gameId) || titleFor(gameId);
  if (title.length > LONGEST_TITLE) complain(field, `The name is over ${LONGEST_TITLE} characters long.`);
  return title;
}

function shownAs({ name, address }: Invitee): Invitee {
  const shown = tidyName(name);
  return { address, name: shown.includes("@") || shown.length > MAX_NAME_LENGTH ? "" : shown };
}

const inOrder = (problems: readonly Numbered[]): string[] =>
  problems
    .toSorted((a, b) => Number(a.file ?? 0) - Number(b.file ?? 0) || a.line - b.line)
    .map(({ line, file, text }) => (line === 0 ? text : `Line ${line}${file ? " of the attachment" : ""}: ${text}`));

/** A set-up mail becomes a legal set-up, or the list of all that is wrong with it. */
export function readSetup(variant: VariantId, mail: SetupMail): Setup | string[] {
  const rules = VARIANTS[variant];
  const { fields, problems } = readForm(mail.text, mail.gm);
  const complain: Complain = (at, ...texts) => {
    for (const text of texts) if (text) problems.push({ ...(at ?? { line: 0 }), text });
  };
  const given = new Set<string>();
  for (const each of fields) {
    if (given.has(each.key) && !ROSTERS.includes(each.key)) complain(each, `“${each.key}:” is given twice. Keep one.`);
    given.add(each.key);
  }

  const { complete, ...people } = readPeople(fields, mail, complain);
  const { players } = people;
  const openSeats = readSeats(fieldOf(fields, "seats"), rules, players.length, complain);
  const invited = complete && players.length > 0 && !given.has("seats") ? players.length : null;
  if (invited !== null) complain(fieldOf(fields, "players"), sizeProblem(rules, invited));
  const gmPlays = players.some(({ address }) => address === mail.gm.address);
  const source = readSource(fields, rules, { players, size: openSeats ?? invited, gmPlays }, complain);
  const title = readTitle(fieldOf(fields, "name"), mail.gameId, complain);
  const read = readSettings(fields, rules, complain);
  if (problems.length > 0) return inOrder(problems);

  const settings = { ...read, intro: mask(read.intro, mail.gameId) };
  return { variant, title, settings, source, gm: shownAs(mail.gm), ...people, openSeats };
}
