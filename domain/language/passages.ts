import { nth } from "../game/arrays.ts";
import { actsOf, type Command } from "../game/command.ts";
import { isCommand, type Problem, type Vocabulary } from "../game/vocabulary.ts";
import { correctionAt } from "./corrections.ts";
import { parseLength } from "./lengths.ts";
import { CONDITIONS, isFiller, SEQUELS } from "./lexicon.ts";
import { isListed, isSignOff } from "./manners.ts";
import { findName } from "./names.ts";
import { isBareCondition, type Order, orderIn } from "./orders.ts";
import { Reader, type Reading } from "./reader.ts";
import { keyOf } from "./tokens.ts";
import { unreadClauses } from "./unread.ts";
import { endsClause, endsSentence, endsUnfinished, has, startOf, wordsIn } from "./words.ts";

// A command may take several lines, wrapped by a mail app or broken by its writer. Lines that belong together are read
// together, so that half an order is never carried out as if it were the whole.

/** Mail apps wrap a line at about 70 columns. A shorter one was ended by its writer. */
export const WRAPPED_AT = 55;

/** No command is longer, so neither is a passage that is put together. */
export const LONGEST_COMMAND = 400;
const MOST_LINES = 10;

/** A mail of more lines than this is never terse. */
export const MOST_TERSE_ROWS = 8;

/** One line of a private mail, or several that read as one. */
export class Row {
  readonly text: string;
  /** It follows a blank line. */
  readonly isParted: boolean;
  readonly reader: Reader;
  #readings: Reading[] | undefined;
  #setting: Command | Problem | null | undefined;

  constructor(text: string, isParted: boolean, vocabulary: Vocabulary) {
    this.text = text;
    this.isParted = isParted;
    // A line that its writer has set as a quote never acts.
    this.reader = new Reader({ text, words: text.startsWith(">") ? [] : wordsIn(text) }, vocabulary);
  }

  get words(): Reader["passage"]["words"] {
    return this.reader.passage.words;
  }

  get readings(): readonly Reading[] {
    this.#readings ??= this.reader.readings();
    return this.#readings;
  }

  /** It holds only manners, or the writer's name. */
  get isCourtesy(): boolean {
    return (
      unreadClauses(this.reader, 0, this.words.length, []).length === 0 &&
      !this.readings.some(({ kind, meaning }) => kind !== "answers" && isCommand(meaning))
    );
  }

  get order(): Order | null {
    return orderIn(this.reader, 0, this.words.length, this.readings);
  }

  /** What it says as a set-up line of the GM's. That loses to a move, so "vote: 24h" is a length and "vote: Bob" a vote. */
  get setting(): Command | Problem | null {
    if (this.#setting !== undefined) return this.#setting;
    const { writer, settingIn } = this.reader.vocabulary;
    const isMessage = this.speech?.isSure && this.speech.entry.runsOn === "to the end";
    const setting = writer.isGm && !isMessage ? settingIn(this.text) : null;
    const isOther = ({ meaning, entry }: Reading): boolean =>
      isCommand(meaning) || (entry.who === "player" && writer.seat !== null && meaning.doubt !== "talk");
    const loses =
      setting &&
      !isCommand(setting) &&
      this.readings.some(isOther) &&
      parseLength(this.text.slice(this.text.indexOf(":") + 1)) === null;
    this.#setting = loses ? null : setting;
    return this.#setting;
  }

  /** It is commands that are said now, and nothing else. */
  get isWhole(): boolean {
    const { readings, words, reader, order } = this;
    if (order) return isCommand(order.meaning);
    return (
      readings.length > 0 &&
      readings.every(({ mood, meaning, isInDoubt }) => mood === "now" && isCommand(meaning) && !isInDoubt) &&
      unreadClauses(reader, 0, words.length, readings).length === 0
    );
  }

  get hasStep(): boolean {
    return this.readings.some(({ meaning, kind }) => kind === "spellings" && actsOf(meaning).length > 0);
  }

  /** Its last words are free text, as those of a `gm:` are. */
  get speech(): Reading | undefined {
    return this.readings.find(({ entry, parts }) => entry.runsOn && parts.text !== undefined);
  }
}

/** What stands before a "tell Bob:" or a "for Bob:" that opens a clause, or before the "tell Bob" of a "Then tell Bob". */
const BEFORE_A_WORD_FOR_ONE =
  /(?:(?<=[.!?]) +|[,;] +(?:(?:and|then) ){0,2}| (?:(?:and|then) ){1,2})(?=(tell|for) ([^:.!?]{1,40}):)|(?<=[.!?]) +(?:and|then|also) (?=tell (\p{L}{1,40}))/giu;

/** A GM's words for one player get a line of their own, so that they never go on as part of a `say` or of another's move. */
const withWordsForOneApart = (line: string, { people }: Vocabulary): string[] =>
  line
    .replace(BEFORE_A_WORD_FOR_ONE, (gap: string, verb = "", name?: string, first?: string) => {
      const isKnown = typeof findName(keyOf(name ?? first ?? ""), people) === "number";
      // Within a sentence, "for Bob:" begins a move only after another move.
      const isMeant = isKnown && (verb.toLowerCase() !== "for" || /^\s*for /i.test(line));
      return isMeant || (gap.trim() === "" && name) ? "\n" : gap;
    })
    .split("\n");

export const textOfRows = (rows: readonly Row[]): string =>
  rows.map(({ isParted, text }) => `${isParted ? "\n\n" : "\n"}${text}`).join("");

export function rowsOf(text: string, vocabulary: Vocabulary): Row[] {
  const lines = text
    .split("\n")
    .flatMap((line) => (vocabulary.writer.isGm ? withWordsForOneApart(line, vocabulary) : line))
    .map((line) => line.trim());
  return lines.flatMap((line, index) => (line === "" ? [] : new Row(line, lines[index - 1] === "", vocabulary)));
}

/** Whether a line breaks off in the middle of its sentence. */
export function breaksOff({ words, text }: Row): boolean {
  return words.at(-1)?.end === text.length && endsUnfinished(words);
}

const opensWithCondition = ({ words }: Row): boolean =>
  CONDITIONS.has(words.find(({ key }) => !isFiller(key) && key !== "only")?.key ?? "");

/** Whether the last sentence has a condition, and nothing yet that depends on it. */
export function awaitsConsequence({ words }: Row): boolean {
  const last = words.findLastIndex((word) => !endsClause(word) && word.key !== "then");
  return !endsSentence(words.at(-1)) && has(words.slice(startOf(words, last, endsClause), last), CONDITIONS);
}

function join(above: Row, below: Row): Row {
  const isOwnStep = below.isWhole && !breaksOff(above) && !endsClause(above.words.at(-1)) && above.hasStep;
  const text = below.text.slice(isListed(below.text) ? below.words[0]?.start : 0);
  return new Row(
    `${above.text.replace(/\.$/, ",")}${isOwnStep ? ", " : " "}${text}`,
    above.isParted,
    above.reader.vocabulary,
  );
}

function goesOn(above: Row, below: Row, afterwards: Row | undefined, isUnderHeading: boolean): boolean {
  if (
    above.speech ||
    below.isCourtesy ||
    isSignOff(below.text) ||
    above.text.length + below.text.length > LONGEST_COMMAND
  )
    return false;
  const isAdjacent = !below.isParted;
  // A condition with steps of its own begins a new order.
  if (
    opensWithCondition(below) &&
    (below.hasStep || (afterwards?.hasStep && !afterwards.isParted && awaitsConsequence(below)))
  )
    return false;
  if (isAdjacent && breaksOff(above)) return true;
  if (awaitsConsequence(above) && !above.isWhole) return isAdjacent || (below.hasStep && isBareCondition(above.reader));
  const isOrder = has(above.words, CONDITIONS) && above.hasStep;
  if (isOrder && SEQUELS.has(below.words[0]?.key ?? "")) return true;
  if (isUnderHeading && (isListed(below.text) || (isOrder && isAdjacent && below.hasStep))) return true;
  if (!isAdjacent || endsSentence(above.words.at(-1))) return false;
  const correction = above.isWhole && correctionAt(below.reader, 0, null, false);
  if (correction && correction.type !== "conditional") return false;
  const isLowerCase = /^\p{Ll}/u.test(below.text);
  if (
    isLowerCase &&
    !below.isWhole &&
    (above.text.length >= WRAPPED_AT ||
      isOrder ||
      above.words.at(-1)?.key === "a" ||
      ["is", "was", "would", "tomorrow", "later"].includes(below.words[0]?.key ?? ""))
  )
    return true;
  // Otherwise the two lines are one only if that makes one command of what were not two.
  const joined = join(above, below);
  const isOne = joined.isWhole && (joined.readings.length === 1 || has(joined.words, CONDITIONS));
  const areTwo = [above, below].every((row) => row.isWhole && row.readings.every(({ isOpen }) => isOpen));
  return isOne && !(areTwo && below.readings[0]?.kind !== "answers");
}

/** The row at a place together with those that must be read as one with it, and where they end. */
export function passageAt(
  rows: readonly Row[],
  at: number,
  standsApart: (row: Row) => boolean,
): { passage: Row; end: number } {
  let [passage, end] = [nth(rows, at), at + 1];
  const isHeading = awaitsConsequence(passage) && !passage.hasStep;
  for (
    let row = rows[end];
    row && end - at < MOST_LINES && !standsApart(row) && goesOn(passage, row, rows[end + 1], isHeading);
    row = rows[++end]
  )
    passage = join(passage, row);
  return { passage, end };
}
