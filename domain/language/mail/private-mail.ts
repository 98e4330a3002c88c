import type { Command, SettingLine } from "../../game/command.ts";
import type { Parsed, Vocabulary } from "../../game/vocabulary.ts";
import { isGreeting, isSignOff, withoutOpening } from "../manners.ts";
import { LONGEST_COMMAND, parseCommand } from "../parse.ts";
import { actsOf, isCommand, isMeant, isSecret, typeOf, withText } from "../parsed.ts";
import { has, wordsIn } from "../plain/clauses.ts";
import { openingFor } from "../plain/corrections.ts";
import { LATER, LESSONS, REPORTS } from "../plain/lexicon.ts";
import { readSentence } from "../plain/reading.ts";
import type { Line } from "./line.ts";
import { corrected } from "./overruling.ts";
import { likely, linesOf, type Passage } from "./passage.ts";
import { type LineReading, readLine, rowsOf } from "./rows.ts";
import { joined, type Row, sentencesOf } from "./sentences.ts";
import { type Speech, speechAt, speechBelow } from "./speech.ts";

function readRows(rows: readonly Row[], vocabulary: Vocabulary): LineReading {
  const [first, second] = rows;
  const typed = joined(rows);
  const { parsed, speaks } = first && !second ? first : readLine(typed, vocabulary);
  const tangled = !isMeant(parsed) && rows.some((row) => isCommand(row.parsed) || isSecret(row.parsed));
  return { typed, parsed: tangled ? { problem: { type: "tangled" }, doubt: "unknown" } : parsed, speaks };
}

/** A defense, an intro or a list of cards runs on until the next command. */
function endsText(speaker: Parsed | null, { typed, parsed }: LineReading, [first]: readonly Row[]): boolean {
  if (actsOf(parsed).length > 0 && withoutOpening(typed) !== typed) return false;
  if (parsed && (!("problem" in parsed) || parsed.doubt === "slip" || (parsed.secret && parsed.doubt !== "talk")))
    return true;
  if (typeOf(speaker) === "set") return first !== undefined && (first.signature || isSignOff(first.text));
  const isList = speaker !== null && "directive" in speaker && "list" in speaker.directive;
  return isList && first !== undefined && (first.parted || first.signature || isSignOff(first.text));
}

function passagesOf(rows: readonly Row[], vocabulary: Vocabulary): Passage[] {
  const readings: (LineReading & { readonly more: Row[] } & Pick<Passage, "courtesy" | "tied">)[] = [];
  for (const group of rows.length > 0 ? sentencesOf(rows, vocabulary) : []) {
    const reading = readRows(group, vocabulary);
    const above = readings.at(-1);
    const courtesy =
      group.every(({ signature, text }) => signature || isGreeting(text) || isSignOff(text)) ||
      (above !== undefined &&
        /,$/.test(above.typed) &&
        isSignOff(above.typed) &&
        /^\p{Lu}\S*(?: \p{Lu}\S*)?$/u.test(reading.typed));
    if (above?.speaks && !endsText(above.parsed, reading, group)) above.more.push(...group);
    else readings.push({ more: [], courtesy, tied: group.length > 1, ...reading });
  }
  return readings.map(({ typed, parsed, more, courtesy, tied }) => {
    const rest = more.map((row) => `${row.parted ? "\n\n" : "\n"}${row.text}`).join("");
    return { typed, courtesy, tied, parsed: withText(parsed, (start) => (start + rest).trim()) ?? parsed };
  });
}

/** "Dan said:" and "For example" make a mention of what follows. */
function leadsIn({ as, typed }: Line): boolean {
  const words = as === "talk" ? wordsIn(typed.slice(-LONGEST_COMMAND)) : [];
  return has(typed.endsWith(":") ? words : words.slice(-1), REPORTS, LESSONS, LATER) && !/[.!?]$/.test(typed);
}

/** Commands under a lead-in are only offered, and so is the GM's "I will remove Bob" amid other talk. */
function inContext(lines: readonly Line[]): Line[] {
  const hasTalk = lines.some(({ as }) => as === "talk");
  let led = false;
  return lines.map((line) => {
    if (!("command" in line)) led = leadsIn(line);
    const promised = hasTalk && "command" in line && "directive" in line.command && /^I\b/i.test(line.typed);
    return "command" in line && (led || promised)
      ? { typed: line.typed, as: "likely", command: line.command, firm: false }
      : line;
  });
}

/** Whether two lines may be the halves of one choice. Of two that the writer could each give, the later is a correction. */
function mayBeHalves(said: readonly Passage[], vocabulary: Vocabulary): boolean {
  if (said.length !== 2) return false;
  const commands = said.map(({ parsed }) => parsed).filter(isCommand);
  const isSingle = (command: Command): boolean =>
    "move" in command && command.move.type === "choice" && command.move.choice.targets.length === 1;
  return (
    commands.every(isSingle) &&
    commands.filter((command) => openingFor(command, vocabulary)?.ask?.count === 1).length < 2
  );
}

/** Lines that are no message. */
function commandsIn(rows: readonly Row[], vocabulary: Vocabulary): Line[] {
  const passages = passagesOf(rows, vocabulary);
  const said = passages.filter(({ courtesy }) => !courtesy);
  const lines = inContext(passages.flatMap((passage) => linesOf(passage, said.length === 1, vocabulary)));
  // Two names can come on two lines.
  const halves = mayBeHalves(said, vocabulary)
    ? readSentence(said.map(({ typed }) => typed).join(", "), vocabulary)
    : [];
  const [pair] = halves.filter(
    ({ command, whole, doubt }) =>
      whole &&
      (doubt === 0 || !said.some(({ parsed }) => isCommand(parsed))) &&
      "move" in command &&
      command.move.type === "choice" &&
      command.move.choice.targets.length === 2,
  );
  return pair ? [likely(pair)] : lines;
}

/** What comes of a message's rows but for its words. */
function besideWords({ lookalikes, after }: Speech, vocabulary: Vocabulary): Line[] {
  return [...lookalikes.map(({ text }): Line => ({ typed: text, as: "words" })), ...readAll(after, vocabulary)];
}

const refusal = ({ text }: Row): Line => ({ typed: text, as: "failed", problem: { type: "choice-amid-words" } });

function readAll(rows: readonly Row[], vocabulary: Vocabulary): Line[] {
  const lines: Line[] = [];
  let rest = rows;
  while (rest.length > 0 && lines.length <= MOST_LINES) {
    const at = rest.findIndex((row) => speechAt(row, vocabulary));
    lines.push(...commandsIn(at < 0 ? rest : rest.slice(0, at), vocabulary));
    const head = rest[at];
    const line = head && speechAt(head, vocabulary);
    if (!line || !("command" in line)) break;
    const { text, lookalikes, after, secret } = speechBelow(head, rest.slice(at + 1), vocabulary);
    if (secret) return [refusal(secret)];
    lines.push(
      { ...line, command: withText(line.command, (start) => (start + text).trim()) ?? line.command },
      ...lookalikes.map(({ text: typed }): Line => ({ typed, as: "words" })),
    );
    rest = after;
  }
  return lines;
}

/** Reading stops here, far past what a mail may hold. */
const MOST_LINES = 2_000;

const settingsOn = (line: Line | undefined): readonly SettingLine[] =>
  line?.as === "sure" && "directive" in line.command && line.command.directive.type === "set"
    ? line.command.directive.lines
    : [];

/** Set-up lines in a row are one change, since one may fit only with the next. */
function withSettingsJoined(lines: readonly Line[]): Line[] {
  const result: Line[] = [];
  for (const line of lines) {
    const [above, own] = [settingsOn(result.at(-1)), settingsOn(line)];
    if (above.length === 0 || own.length === 0) result.push(line);
    else {
      const kept = above.filter(({ key }) => !own.some((each) => each.key === key));
      const command: Command = { directive: { type: "set", lines: [...kept, ...own] } };
      result.push({ typed: `${result.pop()?.typed}, ${line.typed}`.slice(0, LONGEST_COMMAND), as: "sure", command });
    }
  }
  return result;
}

/** What each part of a private mail comes to, once later lines have corrected earlier ones. */
export const readPrivateMail = (text: string, vocabulary: Vocabulary): Line[] =>
  withSettingsJoined(corrected(readAll(rowsOf(text, vocabulary), vocabulary), vocabulary));

/** The GM's reply to a `gm:`: the words for the player, and what else it holds. */
export function readAnswer(text: string, vocabulary: Vocabulary): { words: string; lines: Line[] } {
  const rows = rowsOf(text, vocabulary);
  const opensWithSay = /^say\b|^Say ?:/.test(rows[0]?.text ?? "");
  // One line that fails as a command, and is not written as a sentence, is no answer either.
  const fails = rows.length === 1 && isMeant(rows[0]?.parsed ?? null) && /^\p{Ll}.*[^.!?]$/u.test(text);
  const speech = opensWithSay || fails ? null : speechBelow(undefined, rows, vocabulary);
  if (speech?.secret) return { words: "", lines: [refusal(speech.secret)] };
  const lines = (speech ? besideWords(speech, vocabulary) : readAll(rows, vocabulary)).map((line): Line => {
    const command =
      line.as === "words" ? parseCommand(line.typed, vocabulary) : line.as === "sure" ? line.command : null;
    const says = isCommand(command) && "directive" in command && command.directive.type === "say";
    return says ? { typed: line.typed, as: "likely", command, firm: false } : line;
  });
  const words = speech?.text.trim() ?? "";
  return { words: lines.length > 0 && isGreeting(words) ? "" : words, lines };
}
