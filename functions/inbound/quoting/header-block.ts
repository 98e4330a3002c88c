import { type Line, ownText, seek } from "../lines.ts";
import { addressesIn, isRule, type Stamp, stampOf } from "./clues.ts";
import { titleOf } from "./divider.ts";
import type { Opening } from "./opening.ts";
import { ROLES, type Role } from "./phrases.ts";

const MAX_FIELDS = 10;
const MAX_GAP = 3;
const FIELD = /^\*{0,2}(\p{L}[\p{L}\p{M} .-]{0,24}?)\*{0,2}\s{0,8}[:：](?!\/\/)/u;
const INNER_LABEL = /(?<=[\s>])\p{Lu}\p{L}{0,11}(?= ?:)/gu;
// A set-up mail is a block of labelled lines too, with addresses in it and perhaps a date.
const SETTING = /^(?:name|players?|seats|roles|deal|night|day|time ?zone|deadlines?(?: at)?|intro|gm|mailto)$/;

interface Field {
  readonly label: string;
  readonly role: Role | undefined;
  readonly value: string;
}

function fieldOf(text: string): Field | undefined {
  const match = FIELD.exec(text);
  if (!match?.[1]) return undefined;
  const label = match[1].toLowerCase().trim();
  const role = ROLES.get(label) ?? ROLES.get(label.replaceAll(" ", ""));
  const typed = SETTING.test(label) || (!role && /^\p{Ll}/u.test(match[1]));
  return typed ? undefined : { label, role, value: text.slice(match[0].length, 400) };
}

/** The fields from `start` on, past wrapped values and the blank lines that some clients put between fields. */
function gather(lines: readonly Line[], start: number): { fields: Field[]; end: number } {
  const fields: Field[] = [];
  let end = start;
  let packed = false;
  for (let index = start; index <= end + MAX_GAP && fields.length < MAX_FIELDS; index++) {
    const line = lines[index];
    if (line?.kind !== "own") break;
    const text = line.text.trim();
    const field = fieldOf(text);
    const previous = fields.at(-1);
    if (field) {
      if (fields.some(({ label }) => label === field.label) || (packed && index > end && !fields[0]?.role)) break;
      packed ||= previous !== undefined && index === end;
      fields.push(field);
      end = index + 1;
    } else if (previous && text !== "" && !isRule(text) && index === end && index < start + 3 * MAX_FIELDS) {
      if (previous.value.length < 400)
        fields[fields.length - 1] = { ...previous, value: `${previous.value} ${text.slice(0, 200)}` };
      end = index + 1;
    } else if (text !== "") break;
  }
  return { fields, end };
}

const isMoment = ({ date, time }: Stamp): boolean => date && time;

const hasAddress = ({ value }: Field): boolean => addressesIn(value).size > 0;

function rolesOf(fields: readonly Field[]): Set<Role | undefined> {
  const inner = fields.flatMap(({ role, value }) => (role ? (value.match(INNER_LABEL) ?? []) : []));
  const roles = new Set([...fields.map(({ role }) => role), ...inner.map((label) => ROLES.get(label.toLowerCase()))]);
  roles.delete(undefined);
  return roles;
}

function isHeader(fields: readonly Field[], above: string, oursFollows: boolean): boolean {
  const [first, second] = fields;
  if (!first) return false;
  const ruled = isRule(above) || titleOf(above) !== undefined;
  const address = fields.some(hasAddress);
  const stamps = fields.map(({ value }) => stampOf(value));
  const roles = rolesOf(fields);
  if (first.role) {
    if (roles.size >= 3 && roles.has("from")) return true;
    const pastedRoster = /^players?\s*:$/i.test(above) && !roles.has("date");
    const evidence = address || stamps.some(({ dated }) => dated) || oursFollows;
    if (roles.size >= 3 || (roles.has("from") && (roles.size === 2 || ruled))) return evidence && !pastedRoster;
  }
  // In any language a header starts with its sender or its date, and holds both.
  const leads = ruled || addressesIn(first.value).size === 1 || stamps.slice(0, 2).some(isMoment);
  if (!leads || (!first.role && second?.role === "from")) return false;
  const timed = stamps.some(isMoment);
  if (oursFollows && second) return timed || (address && !fields.every(hasAddress));
  if (fields.length < 3) return timed && address && roles.size === 2;
  return timed && (address || ruled || roles.size > 0);
}

/** Lotus Notes gives the sender and the time on lines of their own, and then labels without colons. */
function notesHeaderAt(lines: readonly Line[], index: number, text: string): Opening | undefined {
  if (text.length > 200 || !/\d:\d\d/.test(text) || !isMoment(stampOf(text))) return undefined;
  const roles = new Set<Role | undefined>();
  for (let at = index + 1; at <= index + 20; at++) {
    roles.add(
      ROLES.get(
        ownText(lines, at)
          .split(/[\t:]| {2}/, 1)[0]
          ?.toLowerCase() ?? "",
      ),
    );
    if (roles.has("from") || roles.has("date")) return undefined;
    if (roles.has("to") && roles.has("subject")) {
      const sender = /[@/]/.test(ownText(lines, index - 1)) ? index - 1 : index;
      return { type: "header", range: [sender, ownText(lines, at + 1) === "" ? at + 1 : at + 2] };
    }
  }
  return undefined;
}

/** A quoted mail's "From: / Sent: / To: / Subject:" in any language, if it begins at `start`. */
export function headerBlockAt(lines: readonly Line[], start: number): Opening | undefined {
  const text = ownText(lines, start);
  if (!/[:：]/.test(text)) return undefined;
  if (!fieldOf(text)) return notesHeaderAt(lines, start, text);
  const { fields, end } = gather(lines, start);
  const above = ownText(lines, seek(lines, start - 1, -1));
  const oursFollows = lines[seek(lines, end)]?.kind === "ours";
  return isHeader(fields, above, oursFollows) ? { type: "header", range: [start, end] } : undefined;
}
