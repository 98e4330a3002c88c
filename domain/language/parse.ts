import { nth, present } from "../game/arrays.ts";
import type { Parsed, Vocabulary } from "../game/vocabulary.ts";
import { parseChoice } from "./choices.ts";
import { BARE_DIRECTIVES, parseDirective, parseSpeech } from "./directives.ts";
import { parseFor } from "./for-player.ts";
import { withoutClosing, withoutOpening } from "./manners.ts";
import { MAX_NAME_LENGTH } from "./names.ts";
import { isCommand } from "./parsed.ts";
import { parseReadingBack } from "./reading-back.ts";
import { parseBareRequest, parseMessage, parseRequest } from "./requests.ts";
import { parseRoleHelp } from "./role-help.ts";
import { keyOf, tokensOf } from "./tokens.ts";
import { misspelt } from "./typos.ts";

export const LONGEST_COMMAND = 400;
const LONGEST_ROSTER = 2_000;

const VERB_AND_NAMES = /^\S+(?: (?:and|with|tonight|[^\p{Ll} ]\S*))+$/u;

function ownKeys({ names, writer }: Vocabulary): string[] {
  const own = names[writer.seat ?? -1];
  return present(own?.key, own?.alsoKey);
}

/** "me" is the writer, after a verb that can be aimed at oneself. */
function withSelf(phrase: string, { names, writer: { seat }, openings }: Vocabulary): string {
  const [verb = ""] = phrase.split(" ", 1);
  if (seat === null || !openings.some(({ verbs, among }) => among?.includes(seat) && verbs.startsWith(`${verb}, `)))
    return phrase;
  return phrase.replace(/(?<= )(?:me|myself)(?= |$)/, () => nth(names, seat).key);
}

function parsePhrase(phrase: string, vocabulary: Vocabulary): Parsed | null {
  const request = parseBareRequest(phrase, vocabulary);
  if (request) return { request };
  const directive = BARE_DIRECTIVES.get(phrase);
  if (directive) return { directive };
  const undoing = /^undo(?: (?:the )?last)?(?: ([1-9]\d?))?(?: changes?| moves?)?$/.exec(phrase);
  if (undoing) return { directive: { type: "undo", count: Number(undoing[1] ?? 1) } };
  const move = phrase === "pass" ? ({ type: "pass" } as const) : vocabulary.bareMoves.get(phrase);
  if (move) return { move };
  if (vocabulary.names.some(({ key }) => key === phrase)) return null;
  // "Switch my vote to Bob" and "take back my vote" begin like night choices.
  const choice = / (?:my )?vote\b/.test(phrase) ? null : parseChoice(withSelf(phrase, vocabulary), vocabulary);
  return choice ?? vocabulary.parseMove(phrase, vocabulary);
}

/** Reads a line that has lost its manners. */
function parseBare(line: string, vocabulary: Vocabulary): Parsed | null {
  const worded = /^\w+ my vote$/i.test(line)
    ? null
    : (parseRequest(line) ??
      parseReadingBack(line, vocabulary) ??
      parseRoleHelp(line, vocabulary.cards ?? []) ??
      parseDirective(line, vocabulary));
  if (worded || line.length > LONGEST_COMMAND) return worded;
  const tokens = tokensOf(line);
  const parsed = tokens.includes("?") ? null : parsePhrase(tokens.join(" "), vocabulary);
  // "protect Catherine" gives a role away, although nobody has that name.
  const aimed = parsed && "secret" in parsed && parsed.doubt === "unknown" && VERB_AND_NAMES.test(line);
  return aimed ? { ...parsed, doubt: "slip" } : parsed;
}

/** "see Bob. Thanks, Cat" from Cat. */
function parseSigned(line: string, vocabulary: Vocabulary): Parsed | null {
  const [, body, name = ""] = /^(.*\S ?[,.!–—-]|.* thanks) ?([^,.!–—-]+)$/i.exec(line.slice(0, LONGEST_COMMAND)) ?? [];
  if (body === undefined || !ownKeys(vocabulary).includes(keyOf(name))) return null;
  return parseBare(withoutClosing(body.replace(/ ?[–—-]$/, "")), vocabulary);
}

function parseOpened(opened: string, vocabulary: Vocabulary): Parsed | null {
  const spoken =
    parseMessage(opened, vocabulary) ?? parseSpeech(opened, vocabulary) ?? parseFor(opened, vocabulary, parseCommand);
  if (spoken || opened.length > LONGEST_ROSTER || opened.endsWith("?")) return spoken;
  const line = withoutClosing(opened);
  const parsed = parseBare(line, vocabulary);
  if (isCommand(parsed)) return parsed;
  const reread = (mended: string): Parsed | null => parseBare(mended, vocabulary);
  return parseSigned(line, vocabulary) ?? parsed ?? misspelt(line, vocabulary, reread);
}

/** Reads one line, or one bold span, as a command of this game. Null is talk. */
export function parseCommand(text: string, vocabulary: Vocabulary): Parsed | null {
  const opened = withoutOpening(text.replace(/\s+/g, " ").trim());
  const parsed = parseOpened(opened, vocabulary);
  return vocabulary.parseSetting ? vocabulary.parseSetting(opened, parsed, vocabulary) : parsed;
}

/** The writer's name under a mail. With a surname it can look like a failed command, as "Rob Hall" does. */
export function isSignature(line: string, parsed: Parsed | null, vocabulary: Vocabulary): boolean {
  const keys = ownKeys(vocabulary);
  if (keys.length === 0 || line.length > MAX_NAME_LENGTH) return false;
  const key = keyOf(line);
  return keys.some(
    (own) => key === own || (!isCommand(parsed) && key.startsWith(`${own} `) && !/(?:^| )\p{Ll}/u.test(line)),
  );
}
