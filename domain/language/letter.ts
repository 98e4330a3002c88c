import type { Command, Parsed, Vocabulary } from "./command.ts";
import { opensOrder } from "./orders.ts";
import { parseCommand } from "./parse.ts";
import { keyOf } from "./tokens.ts";

export interface Line {
  readonly typed: string;
  readonly parsed: Parsed;
}

const GREETING =
  /^(?:(?:hi|hello|hey|ok|okay|yes|sure|thanks|thank you|all right|alright|got it|sorry|actually)[,.!]+\s+)+/i;
const LIST_MARK = /^(?:\d{1,2}[.)]|[-•])\s+/;
const SPOKEN_DEFENSE = /^(.*?\bdefen[sc]e)\s*[:–—]\s*(.*)$/i;

/** Mail clients wrap a line at about 70 columns. A shorter one was ended by its author. */
const WRAPPED_AT = 55;
const MOST_WRAPS = 5;

const isCommand = (parsed: Parsed | null): parsed is Command => parsed !== null && !("problem" in parsed);

function parseLine(line: string, vocabulary: Vocabulary): Parsed | null {
  const bare = line.replace(LIST_MARK, "").replace(GREETING, "");
  const [, head, text = ""] = (vocabulary.trials && SPOKEN_DEFENSE.exec(bare)) || [];
  const spoken = head === undefined ? null : parseCommand(head, vocabulary);
  if (spoken && "move" in spoken) return withText(spoken, () => text) ?? spoken;
  return parseCommand(bare, vocabulary);
}

/** The command with its free text changed, or null if it has none. */
function withText(command: Command, change: (text: string) => string): Command | null {
  if ("request" in command) {
    return command.request.type === "gm" ? { request: { type: "gm", text: change(command.request.text) } } : null;
  }
  if ("directive" in command) {
    const { directive } = command;
    if ("list" in directive) return { directive: { ...directive, list: change(directive.list) } };
    return "text" in directive ? { directive: { ...directive, text: change(directive.text) } } : null;
  }
  const last = command.move.type === "acts" ? command.move.acts.at(-1) : undefined;
  if (command.move.type !== "acts" || last?.verb !== "defense") return null;
  return { move: { ...command.move, acts: command.move.acts.with(-1, { ...last, text: change(last.text) }) } };
}

/** The lines from `start` that could be one sentence: wrapped by a client, or broken by the author at a joint. */
function sentenceAt(lines: readonly string[], start: number): string[] {
  const sentence = [lines[start] ?? ""];
  for (const next of lines.slice(start + 1, start + MOST_WRAPS)) {
    const last = sentence.at(-1) ?? "";
    const jointed = /(?:[,:<]|\b(?:and|then|will|to|with))$/i.test(last) || /^(?:and|then|but|unless|if|<)/i.test(next);
    const wrapped = (last.length >= WRAPPED_AT || opensOrder(last)) && !/[.!?]$/.test(last);
    if (next === "" || !(jointed || wrapped)) break;
    sentence.push(next);
  }
  return sentence;
}

/** Reads the sentence at `start`, and says how many lines it took. */
function readSentence(lines: readonly string[], start: number, vocabulary: Vocabulary): [Parsed | null, number] {
  const sentence = sentenceAt(lines, start);
  const first = parseLine(sentence[0] ?? "", vocabulary);
  if (sentence.length === 1 || (isCommand(first) && withText(first, String))) return [first, 1];
  const next = sentence[1] ?? "";
  const ownOrder = opensOrder(next) && isCommand(parseLine(next, vocabulary));
  for (let count = ownOrder ? 1 : sentence.length; count > 1; count--) {
    const parsed = parseLine(sentence.slice(0, count).join(" "), vocabulary);
    if (isCommand(parsed)) return [parsed, count];
  }
  // Half an order must not be carried out as if it were the whole.
  const broken = isCommand(first) ? /^(?:and|then|but|unless)\b/i.test(next) : opensOrder(sentence[0] ?? "");
  const whole = broken && vocabulary.trials ? parseLine(sentence.join(" "), vocabulary) : null;
  return whole ? [whole, sentence.length] : [first, 1];
}

/** Finds the commands in a private mail, with the lines that look like one and fail. */
export function readLetter(text: string, vocabulary: Vocabulary): Line[] {
  const lines = text.split("\n").map((line) => line.trim());
  const ownName = vocabulary.names[vocabulary.writer.seat ?? -1]?.key;
  const found: Line[] = [];
  for (let index = 0; index < lines.length; ) {
    const line = lines[index] ?? "";
    const signed = line === "" || (index > 0 && keyOf(line) === ownName);
    let [parsed, count] = signed ? [null, 1] : readSentence(lines, index, vocabulary);
    const typed = lines.slice(index, index + count).join(" ");
    // Free text runs on until the next command, so that a night choice below a `say` is never announced.
    if (isCommand(parsed) && withText(parsed, String) && !("move" in parsed && !SPOKEN_DEFENSE.test(typed))) {
      const rest = lines.slice(index + count);
      const end = rest.findIndex((next) => endsText(parseLine(next, vocabulary)));
      const more = rest.slice(0, end < 0 ? undefined : end);
      parsed = withText(parsed, (start) => [start, ...more].join("\n").trim());
      count += more.length;
    }
    if (parsed) found.push({ typed, parsed });
    index += count;
  }
  return found;
}

const endsText = (parsed: Parsed | null): boolean =>
  parsed !== null && (!("problem" in parsed) || parsed.doubt === "slip" || parsed.secret === true);
