import { deckOf, sizeProblem } from "../deal.ts";
import { MOST_PEOPLE, type Settings, type Setup, type Source, type VariantId } from "../game.ts";
import type { Invitee } from "../language/command.ts";
import { mask } from "../language/mask.ts";
import { MAX_NAME_LENGTH, tidyName } from "../language/names.ts";
import { quoted } from "../language/prose.ts";
import { keyOf } from "../language/tokens.ts";
import { lotOf } from "../lot.ts";
import type { Rules } from "../rules.ts";
import { VARIANTS } from "../variants.ts";
import { type Field, type Numbered, ROSTERS, readForm } from "./form.ts";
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
const MOST_SHEET_LINES = 300;

const PLACES = [
  ["Foggy", "Raven", "Thistle", "Ashen", "Barrow", "Candle", "Elder", "Hazel", "Lantern", "Moss", "Rook", "Willow"],
  ["Hollow", "Fen", "Ford", "Moor", "Cross", "Mere", "Ridge", "Wick", "Dale", "Heath"],
];

function titleFor(gameId: string): string {
  const lot = lotOf(gameId, "title");
  return PLACES.map((words) => words[lot(words.length)]).join(" ");
}

type Complain = (at: Numbered | undefined, ...problems: readonly (string | null)[]) => void;

const wholeText = ({ text, more }: Field): string => [text, ...more.map((line) => line.text)].join("\n").trim();

/** A client may have wrapped a long list anywhere, so only a list without commas has an item to a line. */
const listText = (field: Field): string =>
  /[,;]/.test(field.text) ? wholeText(field).replace(/\n/g, " ") : wholeText(field);

function readSettings(fields: readonly Field[], rules: Rules, complain: Complain): Settings {
  let settings = DEFAULT_SETTINGS;
  for (const field of fields) {
    const reader = COMMON_SETTINGS[field.key] ?? CLASSIC_SETTINGS[field.key];
    if (!reader) continue;
    const read = reader(field.key === "intro" ? wholeText(field) : field.text.replace(/(?<![ap]\.m)\.$/i, ""));
    if (!rules.trials && field.key in CLASSIC_SETTINGS)
      complain(field, `“${field.key}:” is a setting of Classic. Leave it out.`);
    else if (typeof read === "string") complain(field, read);
    else settings = { ...settings, ...read };
  }
  if (settings.reconsider >= settings.vote) {
    complain(
      fields.find(({ key }) => key === "reconsider"),
      "“reconsider:” must be shorter than “vote:”.",
    );
  }
  return settings;
}

function readSeats(field: Field | undefined, rules: Rules, invited: number, complain: Complain): number | null {
  if (!field) return null;
  const seats = Number(/^\d+(?=\D*$)/.exec(field.text)?.[0]);
  if (Number.isNaN(seats)) {
    complain(field, `${quoted(field.text)} is no number. Write it like “seats: 8”.`);
    return null;
  }
  complain(field, sizeProblem(rules, seats), seats < invited ? `${invited} players do not fit ${seats} seats.` : null);
  return seats;
}

function rosterLines(fields: readonly Field[], key: string): Numbered[] {
  return fields.filter((field) => field.key === key).flatMap((field) => [field, ...field.more]);
}

const sheetLines = (sheet: string): Numbered[] =>
  sheet
    .split(/\r\n?|\n/)
    .map((text, index) => ({ line: index + 1, file: true as const, text: text.slice(0, 2_000) }))
    .filter(({ text }) => /[^\s,;"]/.test(text))
    .slice(0, MOST_SHEET_LINES);

/** A set-up mail becomes a legal set-up, or the list of all that is wrong with it. */
export function readSetup(variant: VariantId, mail: SetupMail): Setup | string[] {
  const rules = VARIANTS[variant];
  const { fields, problems } = readForm(mail.text);
  const complain: Complain = (at, ...texts) => {
    for (const text of texts) if (text) problems.push({ ...(at ?? { line: 0 }), text });
  };
  const field = (key: string): Field | undefined => fields.find((each) => each.key === key);
  for (const each of fields) {
    const repeated = each !== field(each.key) && !ROSTERS.some((key) => key === each.key);
    if (repeated) complain(each, `“${each.key}:” is given twice. Keep one.`);
  }

  const rosters = new Rosters(mail.isOurs);
  const attached = mail.sheets.flatMap((sheet) => rosters.read(sheetLines(sheet)));
  const typed = rosterLines(fields, "players").filter(({ text }) => attached.length === 0 || text.includes("@"));
  const players = [...rosters.read(typed), ...attached];
  const [spectators, substitutes] = [
    rosters.read(rosterLines(fields, "spectators")),
    rosters.read(rosterLines(fields, "substitutes")),
  ];
  problems.push(...rosters.problems);
  const others = [...spectators, ...substitutes];
  if (others.some(({ address }) => address === mail.gm.address))
    complain(undefined, "The GM can be neither a spectator nor a substitute.");
  if (others.length > MOST_PEOPLE / 2)
    complain(undefined, `A game takes ${MOST_PEOPLE / 2} spectators and substitutes at most.`);

  const openSeats = readSeats(field("seats"), rules, players.length, complain);
  const complete = !rosters.problems.length;
  const size = complete ? (openSeats ?? (players.length || null)) : null;
  if (openSeats === null && size !== null) complain(field("players"), sizeProblem(rules, size));

  let source: Source = { type: "default" };
  const [roles, deal] = [field("roles"), field("deal")];
  if (roles) {
    const listed = listedSource(rules, listText(roles), size);
    complain(roles, ...listed.problems);
    source = listed.value;
  }
  if (deal) {
    const names = players.map(({ name }) => ({ name, key: keyOf(name) }));
    const chosen = chosenSource(
      rules,
      listText(deal),
      names,
      players.some(({ address }) => address === mail.gm.address),
    );
    const same = String(deckOf(rules, source, players.length)) === String(deckOf(rules, chosen.value, players.length));
    complain(deal, ...chosen.problems);
    if (openSeats !== null && openSeats !== players.length)
      complain(deal, "A chosen deal needs every player listed. Leave out “seats:”.");
    if (roles && chosen.problems.length === 0 && !same)
      complain(deal, "The deal does not use the cards under “roles:”. Keep one of the two.");
    source = chosen.value;
  }

  const title = mask(tidyName(field("name")?.text ?? ""), mail.gameId) || titleFor(mail.gameId);
  if (title.length > LONGEST_TITLE) complain(field("name"), `The name is over ${LONGEST_TITLE} characters long.`);
  const settings = readSettings(fields, rules, complain);

  if (problems.length > 0) {
    return problems
      .sort((a, b) => Number(a.file ?? 0) - Number(b.file ?? 0) || a.line - b.line)
      .map(({ line, file, text }) => (line === 0 ? text : `Line ${line}${file ? " of the attachment" : ""}: ${text}`));
  }
  const shown = tidyName(mail.gm.name);
  const gm = { address: mail.gm.address, name: shown.includes("@") || shown.length > MAX_NAME_LENGTH ? "" : shown };
  const intro = mask(settings.intro, mail.gameId);
  return { variant, title, settings: { ...settings, intro }, source, gm, players, spectators, substitutes, openSeats };
}
