import { nth } from "../game/arrays.ts";
import type { Directive, Invitee } from "../game/command.ts";
import type { Parsed, Problem, Vocabulary } from "../game/vocabulary.ts";
import { parseMoment } from "./dates.ts";
import { lengthProblem, parseLength } from "./lengths.ts";
import { findName, unseated } from "./names.ts";
import { entriesOf } from "./roster.ts";
import { keyOf } from "./tokens.ts";

export const BARE_DIRECTIVES: ReadonlyMap<string, Directive> = new Map<string, Directive>([
  ["start", { type: "start" }],
  ["start game", { type: "start" }],
  ["start the game", { type: "start" }],
  ["advance", { type: "advance" }],
  ["pause", { type: "pause" }],
  ["pause game", { type: "pause" }],
  ["pause the game", { type: "pause" }],
  ["resume", { type: "resume" }],
  ["resume game", { type: "resume" }],
  ["resume the game", { type: "resume" }],
  ["unpause", { type: "resume" }],
  ["export", { type: "export" }],
  ["cancel game", { type: "cancel-game" }],
  ["cancel the game", { type: "cancel-game" }],
  ["rematch", { type: "rematch" }],
]);

type Reader = (rest: string, vocabulary: Vocabulary) => Directive | Problem;

function inviteesIn(text: string): Invitee[] | Problem {
  const invitees: Invitee[] = [];
  for (const entry of entriesOf(text)) {
    if ("problem" in entry) return { problem: entry.problem, doubt: "unknown" };
    invitees.push({ name: entry.name, address: entry.address });
  }
  return invitees.length > 0 ? invitees : { problem: { type: "needs-someone" }, doubt: "unknown" };
}

export function invitationOf(type: "invite" | "spectator" | "substitute" | "co-gm", rest: string): Directive | Problem {
  const invitees = inviteesIn(rest);
  return Array.isArray(invitees) ? { type, invitees } : invitees;
}

/** Anyone whom the GM can name: a seat's holder, or someone without a seat. */
function findPerson(
  typed: string,
  vocabulary: Vocabulary,
): { seat: number | null; who: { name: string; person: number } } | Problem {
  const { names, holders = [] } = vocabulary;
  const all = [...names.map((name, seat) => ({ ...name, person: holders[seat] ?? -1 })), ...unseated(vocabulary)];
  const found = findName(keyOf(typed), all);
  if (typeof found !== "number") return found;
  const { name, person } = nth(all, found);
  return { seat: found < names.length ? found : null, who: { name, person } };
}

const invite: Reader = (rest, vocabulary) => {
  const typed = rest.replace(/^again | (?:again|back|once more)$/i, "");
  const found = typed.includes("@") ? null : findPerson(typed, vocabulary);
  return found && "who" in found ? { type: "invite-again", who: found.who } : invitationOf("invite", typed);
};

const replace: Reader = (rest, vocabulary) => {
  const [, name, newcomer] = /^(.+?) (?:with|by) (.+)$/i.exec(rest) ?? [];
  if (!name || !newcomer) return { problem: { type: "replace-form" }, doubt: "unknown" };
  const held = findName(keyOf(name), vocabulary.names);
  const old = findPerson(name, vocabulary);
  // An exact name wins, and otherwise a seat's.
  const isGuest =
    "who" in old && old.seat === null && (typeof held !== "number" || keyOf(old.who.name) === keyOf(name));
  const seat = isGuest ? null : held;
  if (seat !== null && typeof seat !== "number") return seat;
  const known = newcomer.includes("@") ? null : findPerson(newcomer, vocabulary);
  if (known && "who" in known && seat !== null) return { type: "replace", seat, by: known.who };
  if (known && "doubt" in known && known.doubt === "slip") return known;
  const invitees = inviteesIn(newcomer);
  if (!Array.isArray(invitees)) return invitees;
  const [first, more] = invitees;
  if (!first || more) return { problem: { type: "one-substitute" }, doubt: "slip" };
  // "replace Bart with Bart <…>" keeps the name Bartholomew.
  const own = seat === null ? undefined : vocabulary.names[seat];
  const by = own && [keyOf(name), own.alsoKey].includes(keyOf(first.name)) ? { ...first, name: own.name } : first;
  if (seat !== null) return { type: "replace", seat, by };
  return "who" in old ? { type: "exchange", who: old.who, by } : old;
};

function lengthy(type: "extend" | "deadline-in", length: number): Directive | Problem {
  const problem = lengthProblem(length);
  return problem ? { problem, doubt: "slip" } : { type, length };
}

const READERS: Readonly<Record<string, Reader>> = {
  invite,
  spectator: (rest) => invitationOf("spectator", rest),
  "co-gm": (rest) => invitationOf("co-gm", rest),
  roles: (list) => ({ type: "roles", list }),
  deal: (list) => ({ type: "deal", list }),
  say: (text) => ({ type: "say", text }),
  tell: (rest, { names, guests = [] }) => {
    const [, name = "", text = ""] = /^([^:]{1,60}):\s*(.*)$/s.exec(rest) ?? [];
    if (name === "") return { problem: { type: "tell-needs-colon" }, doubt: "unknown" };
    const seat = findName(keyOf(name), names);
    // An exact name wins, and otherwise a seat's.
    const found = findName(keyOf(name), [...names, ...guests]);
    const guest = typeof found === "number" ? guests[found - names.length] : undefined;
    if (guest) return { type: "tell", person: guest.person, text };
    return typeof seat === "number" ? { type: "tell", seat, text } : seat;
  },
  extend: (rest) => {
    const length = parseLength(rest.replace(/^(?:(?:the )?(?:deadline|day|night|phase) )?(?:by |for )?/i, ""));
    if (length !== null) return lengthy("extend", length);
    return {
      problem: { type: "no-extension", typed: rest },
      doubt: "unknown",
    };
  },
  deadline: (rest, { now, writer }) => {
    const length = parseLength(rest.replace(/^in | from now\W*$/gi, ""));
    if (length !== null) return lengthy("deadline-in", length);
    const at = parseMoment(rest, now, writer.zone);
    return typeof at === "number" ? { type: "deadline", at } : at;
  },
  remove: (rest, { names, guests = [] }) => {
    const found = findName(keyOf(rest).replace(/ from (?:the|this) game$/, ""), [...names, ...guests]);
    if (typeof found !== "number") return found;
    const guest = guests[found - names.length];
    return guest ? { type: "dismiss", person: guest.person } : { type: "remove", seat: found };
  },
  replace,
};

const SPEECH = /^(?:(say|tell)(?: ?: ?| )|(roles|deal) ?: ?)(.*)$/i;
const DIRECTIVE = /^(invite|spectator|co-gm|extend|deadline|remove|replace)(?: ?: ?| )(.+)$/i;

function read(verb: string, rest: string, vocabulary: Vocabulary): Parsed | null {
  const found = READERS[verb.toLowerCase()]?.(rest, vocabulary);
  if (!found) return null;
  if (!("problem" in found)) return { directive: found };
  // From a player, "deadline is tight" is no failed command.
  return vocabulary.writer.isGm ? found : { ...found, doubt: "talk" };
}

/** The GM's commands that go on with free text. From anyone else these words open a sentence. */
export function parseSpeech(line: string, vocabulary: Vocabulary): Parsed | null {
  const [, verb, setting, rest = ""] = (vocabulary.writer.isGm && SPEECH.exec(line)) || [];
  return read(verb ?? setting ?? "", rest, vocabulary);
}

/** The GM's commands that go on with a name, an address or a time, read from the line as typed. */
export function parseDirective(line: string, vocabulary: Vocabulary): Parsed | null {
  const [, verb = "", rest = ""] = DIRECTIVE.exec(line) ?? [];
  return read(verb, rest, vocabulary);
}
