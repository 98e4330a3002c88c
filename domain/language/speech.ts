import { nth, present } from "../game/arrays.ts";
import { withText } from "../game/command.ts";
import { isCommand } from "../game/vocabulary.ts";
import type { Fit } from "./fits.ts";
import { forLineIn } from "./for-line.ts";
import { ARTICLES, BEING, isFiller, WILLING } from "./lexicon.ts";
import { isGreeting, isListed, isSignOff } from "./manners.ts";
import { awaitsConsequence, breaksOff, type Row } from "./passages.ts";
import { isSignature, remarksBeside } from "./unread.ts";
import { endsClause, endsSentence, has, startOf } from "./words.ts";

// `say`, `tell`, `gm:` and the GM's answer take the lines below them as words. This finds where those words end.

export interface Speech {
  readonly words: readonly Row[];
  /** Those of the words that looked like commands. */
  readonly lookalikes: readonly Row[];
  /** A line that must not be passed on, and cannot be carried out. */
  readonly secret: Row | undefined;
}

const LONGEST_NAME = 3;
/** With these a GM may urge the whole table, as in "Ask Bob about it". */
const ASKING_OF_ALL: ReadonlySet<string> = new Set(["ask", "remind", "warn"]);
const ASKING_LEAVE: ReadonlySet<string> = new Set(["can", "could", "should", "may"]);

/** Whether the sentence of a line goes on in the next. */
function isUnfinished(row: Row): boolean {
  const { words, text } = row;
  if (isSignOff(text) || isGreeting(text) || endsSentence(words.at(-1))) return false;
  const sentence = words.slice(startOf(words, words.length, endsSentence));
  const asks = sentence.some((word, at) => ASKING_LEAVE.has(word.key) && sentence[at + 1]?.key === "i");
  return endsClause(words.at(-1)) || breaksOff(row) || awaitsConsequence(row) || asks;
}

/** The manual's own spelling, with no "I" and no closing punctuation. */
function isBare(row: Row): boolean {
  const { words, text, readings, setting, speech } = row;
  const [first] = readings;
  if (/[.!?…]$/.test(text) || isListed(text)) return false;
  if (setting && !row.isWhole) return isCommand(setting) && !withText(setting, String);
  if (!first || !row.isWhole || !(row.order?.isSure ?? readings.every(({ isSure }) => isSure))) return false;
  // "Say hello to Ann" and "Deadline is Friday" are sentences.
  const isProse = speech
    ? speech.entry.who !== "gm" || /^\p{Lu}\p{Ll}+ /u.test(text)
    : !first.entry.secret && has(words.slice(1, 2), BEING, ARTICLES);
  return (
    !isProse && !has(words.slice(0, first.from), WILLING) && words[first.from]?.key !== "i" && words[0]?.key !== "i"
  );
}

function isManners(row: Row, above: Row | undefined): boolean {
  const isName = row.words.length <= LONGEST_NAME && row.words.every(({ isCapital }) => isCapital);
  return (
    isSignOff(row.text) || isSignature(row.reader, 0, row.words.length) || (isName && isSignOff(above?.text ?? ""))
  );
}

/** Where the bare commands at the very end begin. Those that finish a sentence, or are listed under a colon, are words. */
function tailOf(rows: readonly Row[], head: Row | undefined): number {
  let start = rows.length;
  for (let at = rows.length - 1; at >= 0; at--) {
    const [row, above] = [nth(rows, at), rows[at - 1] ?? head];
    if (isManners(row, above)) continue;
    if (!isBare(row) || (row.speech && row.speech.entry === head?.speech?.entry)) break;
    if (above?.text.endsWith(":")) return rows.length;
    if (above && !row.isParted && isUnfinished(above)) break;
    start = at;
  }
  return start;
}

/** It is `tell Bob:` or `for Bob:`, and so a command wherever it stands. */
function startsAnew(row: Row): boolean {
  const entered = row.reader.vocabulary.writer.isGm ? forLineIn(row) : null;
  const tells = row.speech?.entry.secret === "for-one" && row.speech.isSure;
  return tells || (entered !== null && "row" in entered && !entered.isLoose);
}

function isForNoMove(row: Row): boolean {
  const entered = forLineIn(row);
  return (
    entered !== null &&
    "row" in entered &&
    entered.row.text !== "" &&
    !entered.row.readings.some(({ kind }) => kind !== "answers")
  );
}

/** It is wholly a night choice, or it is meant for one player and not in the words that would send it to them. */
function isSecret(row: Row, head: Row | undefined): boolean {
  const { readings, reader, words } = row;
  const [first] = readings;
  if (first?.mood !== "now" || first.kind === "answers" || first.kind === "hints") return false;
  const { entry, meaning, kind, from } = first;
  if (entry.secret === "for-one") {
    const goesToOthers = head !== undefined && head.speech?.entry.secret !== "for-gm";
    return kind !== "loosely" || (goesToOthers && !ASKING_OF_ALL.has(words[from]?.key ?? ""));
  }
  if (
    entry.secret !== "night-choice" ||
    kind === "loosely" ||
    remarksBeside(reader, { from: 0, to: words.length }, readings).length > 0
  )
    return false;
  return isCommand(meaning) ? first.isGuess || !first.isInDoubt : meaning.doubt === "slip";
}

/** Whether a "tell Bob:" stands within a row's words, where nothing shows how much of them is meant for him. */
function tellsMidway({ reader, words }: Row): boolean {
  const first = words.findIndex(({ key }) => !isFiller(key));
  const isTell = ({ kind, meaning }: Fit): boolean => kind === "spellings" && isCommand(meaning);
  return (
    reader.vocabulary.writer.isGm &&
    words.some(({ key }, at) => key === "tell" && at > first && reader.fitsAt(at).some(isTell))
  );
}

/** Reads the rows below `head`, the row that opens a message. The GM's answer has none. */
export function speechBelow(head: Row | undefined, below: readonly Row[]): Speech {
  const next = below.findIndex(startsAnew);
  const own = next < 0 ? below : below.slice(0, next);
  const words = own.slice(0, tailOf(own, head));
  const isFor = (row: Row): boolean =>
    row.words[0]?.key === "for" && row.reader.vocabulary.writer.isGm && forLineIn(row) !== null;
  return {
    words,
    lookalikes: words.filter(
      (row) => isCommand(row.setting) || (row.isWhole && row.readings.some(({ kind }) => kind === "spellings")),
    ),
    secret:
      words.find((row) => isSecret(row, head) || isFor(row)) ??
      [...present(head), ...words].find(tellsMidway) ??
      // A tally such as "For Bob: Ann" is no move, and the message must not go without it.
      present(below[next]).find(isForNoMove),
  };
}
