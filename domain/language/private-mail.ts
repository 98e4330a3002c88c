import { nth, present } from "../game/arrays.ts";
import { actsOf, withText } from "../game/command.ts";
import { isCommand, type Vocabulary } from "../game/vocabulary.ts";
import { withAfterthoughts } from "./afterthoughts.ts";
import { assentAt, isMereNod } from "./assent.ts";
import { correctionAt } from "./corrections.ts";
import { type ForLine, forLineIn } from "./for-line.ts";
import { guessIn, hasCloserCue } from "./guess.ts";
import { type Given, type Item, Items, isGiven } from "./items.ts";
import {
  CONDITIONS,
  CONJUNCTIONS,
  DENIALS,
  DOUBTS,
  EXCLUSIONS,
  isFiller,
  LATER,
  REASONS,
  REPORTS,
  THANKS,
  THIRD_PERSONS,
  UNDOING,
  WRITER,
} from "./lexicon.ts";
import { isSignOff } from "./manners.ts";
import { LONGEST_COMMAND, MOST_TERSE_ROWS, passageAt, Row, rowsOf, textOfRows } from "./passages.ts";
import { readSentences, type Setting } from "./sentences.ts";
import { isOnlyThanks } from "./short-assent.ts";
import { speechBelow } from "./speech.ts";
import { isSignature, unreadClauses } from "./unread.ts";
import { endOf, endsClause, endsSentence, has, isBreak, startOf } from "./words.ts";

// Reads a private mail from top to bottom: set-up lines, moves for a player, messages with their words, and sentences.

const LONGEST_SIGNATURE = 3;

/** Whether a line begins a command of its own, whatever stands above it. */
const standsApart = (row: Row): boolean =>
  row.setting !== null || forLineIn(row) !== null || row.speech?.entry.runsOn === "to the end";

/** A defense has steps in its sentences, so only a bare one ends it. */
const endsText = (row: Row): boolean =>
  row.setting !== null ||
  forLineIn(row) !== null ||
  row.order?.isSure === true ||
  row.readings.some(({ from, meaning, isSure, entry, kind, mood }) =>
    isCommand(meaning)
      ? isSure && row.isWhole && (actsOf(meaning).length === 0 || (from === 0 && !endsSentence(row.words.at(-1))))
      : from === 0 && kind === "spellings" && mood === "now" && entry.secret && meaning.doubt === "slip",
  );

/** A correction or a command of its own is no line of a set-up. */
const endsSetup = (row: Row): boolean =>
  row.setting === null &&
  (standsApart(row) ||
    correctionAt(row.reader, 0, null, false) !== null ||
    (row.isWhole && row.readings.every(({ isSure }) => isSure)));

function until(rows: readonly Row[], endsAt: (row: Row) => boolean): readonly Row[] {
  const at = rows.findIndex(endsAt);
  return at < 0 ? rows : rows.slice(0, at);
}

function isSignatureRow(row: Row, above: Row | undefined): boolean {
  const { words, reader, readings } = row;
  if (!above || readings.some(({ isSure, parts }) => isSure && parts.players.length === 0)) return false;
  const isName = words.length <= LONGEST_SIGNATURE && words.every(({ isCapital }) => isCapital);
  return (
    (isSignature(reader, 0, words.length) || (isName && isSignOff(above.text))) &&
    !readings.some(({ isSure }) => isSure)
  );
}

/** "Dear GM," above a command is no message for the GM. */
const onlyGreets = ({ speech }: Row, below: Row | undefined): boolean =>
  speech?.kind === "loosely" &&
  speech.parts.text === "" &&
  speech.entry.secret === "for-gm" &&
  below?.readings.some(({ meaning, mood }) => mood === "now" && "move" in meaning) === true;

class MailReader {
  readonly items = new Items();
  readonly #rows: readonly Row[];
  readonly #isTerse: boolean;

  constructor(rows: readonly Row[]) {
    this.#rows = rows;
    const said = rows
      .slice(0, MOST_TERSE_ROWS)
      .filter((row, at) => !row.isCourtesy && !isSignatureRow(row, rows[at - 1]));
    // A sentence such as "He has lied all day" only gives a reason.
    const sentences = said.flatMap(({ reader, words }) =>
      [
        ...new Set(unreadClauses(reader, 0, words.length, []).map(({ from }) => startOf(words, from, endsSentence))),
      ].filter(
        (from) =>
          !has(words.slice(from, from + 1), THIRD_PERSONS, REASONS) ||
          has(words.slice(from), EXCLUSIONS, UNDOING, DENIALS, DOUBTS),
      ),
    );
    this.#isTerse = sentences.length <= 1 && rows.length <= MOST_TERSE_ROWS;
    for (let at = 0; at < rows.length && !this.items.isFull; ) at = this.#readFrom(at);
  }

  #readSentences(row: Row, { seat = null, isLoose = false }: Partial<ForLine> | Partial<Setting> = {}): void {
    const { vocabulary } = row.reader;
    const readerFor = (other: number): Row["reader"] =>
      new Row(row.text, false, vocabulary.forSeat(other) ?? vocabulary).reader;
    readSentences(row, this.items, { seat, isLoose, isTerse: this.#isTerse || seat !== null, readerFor });
  }

  /** Reads what begins at a row, and returns where the next thing does. */
  #readFrom(at: number): number {
    const row = nth(this.#rows, at);
    const entered = forLineIn(row);
    if (entered && "row" in entered) return this.#readForLine(entered, at);
    // A roster may stand on the lines below its label.
    const roster =
      row.setting && row.text.endsWith(":")
        ? until(this.#rows.slice(at + 1), (each) => !each.text.includes("@") || standsApart(each) || each.isWhole)
        : [];
    if (roster.length > 0 && !isCommand(row.setting)) {
      const line = `${row.text} ${roster.map(({ text }) => text).join(", ")}`;
      const listed = row.reader.vocabulary.settingIn(line);
      if (isCommand(listed)) {
        this.items.set(line.slice(0, LONGEST_COMMAND), listed);
        return at + 1 + roster.length;
      }
    }
    const command = entered ?? row.setting;
    if (command && "problem" in command) {
      this.items.add({ as: "failed", typed: row.text, problem: command.problem });
      // The move below a refused "for Bob:" is not the writer's own.
      if (entered && row.text.endsWith(":")) return at + 1 + until(this.#rows.slice(at + 1), standsApart).length;
    } else if (command) {
      this.items.set(row.text, command);
      // An intro and a list of cards take in the lines below them.
      const isList = "directive" in command && "list" in command.directive;
      if (withText(command, String))
        return (
          at +
          1 +
          this.#addWords(
            until(this.#rows.slice(at + 1), (each) => endsText(each) || each.isCourtesy || (isList && each.isParted)),
          )
        );
    } else if (!isSignatureRow(row, this.#rows[at - 1]) && !onlyGreets(row, this.#rows[at + 1])) {
      const { passage, end } = passageAt(this.#rows, at, standsApart);
      this.#readSentences(passage);
      return this.#readWordsBelow(passage, end + this.#addToRematch(end));
    }
    return at + 1;
  }

  #readForLine(entered: ForLine, at: number): number {
    const { vocabulary } = entered.row.reader;
    const isHeading = entered.row.text === "";
    const below = until(this.#rows.slice(at + 1, at + MOST_TERSE_ROWS), standsApart).map(
      ({ text, isParted }) => new Row(text, isParted, vocabulary),
    );
    const rows = isHeading && below.length > 0 ? below : [entered.row, ...below];
    const { passage, end } = passageAt(rows, 0, standsApart);
    const before = this.items.count;
    this.#readSentences(passage, entered);
    const typed = nth(this.#rows, at).text + (rows === below ? ` ${passage.text}` : "");
    const found = this.items.since(before);
    // Whatever follows a player's name here may be a secret, so it fails rather than pass as talk.
    if (found.every(({ as }) => as === "talk")) {
      const [problem] = this.items.takeFrom(before).flatMap((item) => present("problem" in item && item.problem));
      this.items.add({ as: "failed", typed, problem: problem ?? { type: "for-needs-move" } });
    } else if (found.length === 1) this.items.change((given) => ({ ...given, typed }));
    return this.#readWordsBelow(passage, at + end + Number(rows === below));
  }

  /** Gives a rematch the rows below it as its set-up, and returns how many they are. */
  #addToRematch(at: number): number {
    const { latest } = this.items;
    const directive = isGiven(latest) && "directive" in latest.command ? latest.command.directive : null;
    if (directive?.type !== "rematch") return 0;
    const rows = until(this.#rows.slice(at), endsSetup);
    if (rows.every(({ isCourtesy }) => isCourtesy)) return 0;
    const command = { directive: { ...directive, changes: (directive.changes ?? "") + textOfRows(rows) } };
    return this.items.change((given) => ({ ...given, command })) ? rows.length : 0;
  }

  #addWords(rows: readonly Row[]): number {
    if (rows.length > 0) this.items.addWords(textOfRows(rows));
    return rows.length;
  }

  /** Gives a message or a defense the rows that are its words. */
  #readWordsBelow(head: Row, at: number): number {
    const runsOn = head.speech?.entry.runsOn;
    if (!runsOn) return at;
    const below = this.#rows.slice(at);
    if (runsOn === "to a command") return at + this.#addWords(until(below, endsText));
    const { words, lookalikes, secret } = speechBelow(head, below);
    if (secret) {
      this.items.takeFrom(0);
      this.items.add(amidWords(secret));
      return this.#rows.length;
    }
    this.#addWords(words);
    for (const { text } of lookalikes) this.items.add({ as: "words", typed: text });
    return at + words.length;
  }
}

const amidWords = ({ text }: Row): Extract<Item, { as: "failed" }> => ({
  as: "failed",
  typed: text,
  problem: { type: "choice-amid-words" },
});

const itemsOf = (rows: readonly Row[]): Item[] => withAfterthoughts(new MailReader(rows).items.all, rows);

function orGuess(items: readonly Item[], rows: readonly Row[], vocabulary: Vocabulary): readonly Item[] {
  const givesWay = (item: Item): boolean => item.as === "likely" && item.traits.cues?.givesWay === true;
  const isUnread = (item: Item): boolean => item.as === "talk" || (item.as === "failed" && item.isInDoubt === true);
  if (rows.length > MOST_TERSE_ROWS || !items.every((item) => isUnread(item) || givesWay(item))) return items;
  const said = rows.filter((row, at) => !row.isCourtesy && !isSignatureRow(row, rows[at - 1]) && row.words.length > 0);
  const text = said
    .map((row) => row.text)
    .join("\n")
    .replace(/\n(?=\p{Ll})/gu, " ");
  if (text.length > LONGEST_COMMAND) return items;
  const whole = new Row(text, false, vocabulary);
  if (items.some(givesWay) && !hasCloserCue(whole)) return items;
  const guess = guessIn(whole);
  if (!guess) return items.map((item) => (givesWay(item) ? { as: "talk", typed: item.typed } : item));
  // A report may not be all that was wanted, so the words stay talk beside it, and are kept.
  return guess.traits.stakes === "report" ? [guess, ...items] : [guess];
}

/** Whether the words after a yes take something from it: "yes, but not yet", or "yes" and then "no wait, Dan". */
function wavers(rest: readonly Row[], isSameSentence: boolean): boolean {
  return rest.slice(0, MOST_TERSE_ROWS).some(({ reader, words, speech }, index) => {
    const opening = index === 0 && isSameSentence ? words.slice(0, endOf(words, 0, endsSentence)) : [];
    const isName =
      opening.length > 0 &&
      reader.seatAt(0) !== undefined &&
      opening.length <= 2 &&
      !isSignature(reader, 0, opening.length);
    const isCorrected = words.some(
      (_, at) =>
        isBreak(words[at - 1]) &&
        at < (speech?.from ?? words.length) &&
        correctionAt(reader, at, null, !endsClause(words[at - 1])),
    );
    return isName || isCorrected || has(opening.slice(0, 1), CONJUNCTIONS, DOUBTS) || has(opening, CONDITIONS, LATER);
  });
}

export interface PrivateMail {
  /** How it begins, if it answers an offer. */
  readonly assent: "yes" | "no" | "unsure" | null;
  /** The player whose name is all that follows the yes or no. */
  readonly meant?: number;
  readonly items: readonly Item[];
  /** It is a bare "thanks" or "ok". */
  readonly isThanks: boolean;
}

/** The one player whom a row names, if it is no more than the end of "No, I meant Bob". */
function meantIn({ reader, words }: Row): number | undefined {
  return reader
    .matches("[but] [i (mean|meant)|it is|make (it|that)] <player>", 0)
    .find(
      ({ to, values }) =>
        !values[0]?.isGuess &&
        words.slice(to).every((word) => isFiller(word.key) || (endsClause(word) && word.key !== "?")),
    )
    ?.values.at(0)
    ?.players?.find((seat) => seat !== reader.vocabulary.writer.seat);
}

/** What each part of a private mail comes to, once later lines have corrected earlier ones. */
export function readPrivateMail(text: string, vocabulary: Vocabulary, answersOffer = false): PrivateMail {
  const rows = rowsOf(text, vocabulary);
  const at = answersOffer ? rows.findIndex((row) => !row.isCourtesy || assentAt(row.words, 0)) : -1;
  const first = rows[at];
  const assent = first && assentAt(first.words, 0);
  const isThanks =
    rows.every(({ isCourtesy }) => isCourtesy) &&
    rows.some(({ words }) => has(words, THANKS)) &&
    !/\byes\b/i.test(text);
  // By night, "Got it, thanks" says that a role has been read, which gets a receipt.
  if (!assent && vocabulary.game.phase.name !== "night" && isOnlyThanks(rows.flatMap(({ words }) => words)))
    return { assent: null, items: [], isThanks: true };
  if (!first || !assent) return { assent: null, items: orGuess(itemsOf(rows), rows, vocabulary), isThanks };
  const next = assent.to + Number(first.words[assent.to]?.key !== "i");
  const after = present(
    next < first.words.length && new Row(first.text.slice(first.words[next]?.start), false, vocabulary),
  );
  const meant = after.map(meantIn)[0];
  const rest = [...after, ...rows.slice(at + 1)];
  // Under a yes a name signs the mail, and is the answer to nothing.
  const items = itemsOf(assent.yes ? rest.filter((row) => !isSignatureRow(row, first)) : rest);
  const isNod =
    isMereNod(first.words.slice(0, assent.to)) &&
    items[0]?.as === "talk" &&
    after.some(({ words }) => has(words, WRITER, DENIALS, REPORTS));
  if (meant !== undefined && rest.slice(1).every((row) => row.isCourtesy))
    return { assent: assent.yes ? "yes" : "no", meant, items: [], isThanks };
  const isUnsure = assent.yes && (isNod || wavers(rest, after.length > 0 && !endsSentence(first.words[assent.to])));
  return { assent: isUnsure ? "unsure" : assent.yes ? "yes" : "no", items, isThanks };
}

/** The GM's reply to a `gm:`, or a player's to the GM: the words for the other, and what else it holds. */
export function readAnswer(text: string, vocabulary: Vocabulary): { words: string; items: Item[] } {
  const rows = rowsOf(text, vocabulary);
  const opensWithSay = vocabulary.writer.isGm && /^say\b|^Say ?:/.test(text);
  // One line that fails as a command, and is not written as a sentence, is no answer either.
  const fails = rows.length === 1 && /^\p{Ll}.*[^.!?]$/u.test(text) && itemsOf(rows).some(({ as }) => as === "failed");
  const { words = [], lookalikes = [], secret } = opensWithSay || fails ? {} : speechBelow(undefined, rows);
  if (secret) return { words: "", items: [amidWords(secret)] };
  const isSay = (item: Item): item is Given =>
    isGiven(item) && "directive" in item.command && item.command.directive.type === "say";
  // The player's question is not for everyone, so a `say` in this reply is only offered.
  const items = [
    ...lookalikes.map((row): Item => itemsOf([row]).find(isSay) ?? { as: "words", typed: row.text }),
    ...itemsOf(rows.slice(words.length)),
  ].map((item): Item => (isSay(item) ? { ...item, as: "likely" } : item));
  const isOnlyGreeting =
    items.length > 0 &&
    words.length === 1 &&
    /^(?:hi|hello|hey|dear)\b/i.test(text) &&
    words.every(({ isCourtesy }) => isCourtesy);
  return { words: isOnlyGreeting ? "" : textOfRows(words).trim(), items };
}
