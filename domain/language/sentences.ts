import { actsOf, type Command } from "../game/command.ts";
import { isCommand } from "../game/vocabulary.ts";
import { correctionAt, onlyLeaves } from "./corrections.ts";
import type { Range } from "./fits.ts";
import { type Given, type Item, type Items, isGiven } from "./items.ts";
import { CONDITIONS, DENIALS, DOUBTS, LATER, LESSONS, OTHERS, QUESTION_WORDS, REPORTS } from "./lexicon.ts";
import { isSignOff } from "./manners.ts";
import { ORDER, orderIn } from "./orders.ts";
import { LONGEST_COMMAND, type Row } from "./passages.ts";
import type { Reader, Reading } from "./reader.ts";
import { remarksBeside, unreadClauses } from "./unread.ts";
import { ANY_LENGTH, endOf, endsClause, endsSentence, has, startOf, wordsIn } from "./words.ts";

// Turns the sentences of one passage of a private mail into items.

/** What is known of a passage from the mail around it. */
export interface Setting {
  /** The seat for which the GM writes it. */
  readonly seat: number | null;
  /** Nothing in it is sure, since its place in the mail is not the manual's. */
  readonly isLoose: boolean;
  /** The mail says only one thing, so a mere name in it can only be the answer to what was asked. */
  readonly isTerse: boolean;
  /** The same words, read against what the holder of another seat could do. */
  readerFor(seat: number): Reader;
}

/** So many other words can stand in the sentence of a mere name. */
const MOST_BESIDE_NAME = 4;

/** "Dan said" and "For example" make a mention of the line below them, and "Which of these:" of a whole list. */
function leadsIn(items: readonly Item[]): boolean {
  const at = items.findLastIndex((item) => item.as !== "overruled" && !(isGiven(item) && item.isInDoubt));
  const words = items[at]?.as === "talk" ? wordsIn(items[at].typed) : [];
  return words.at(-1)?.key === ":"
    ? has(words, REPORTS, LESSONS, LATER, QUESTION_WORDS)
    : at === items.length - 1 && has(words.slice(-1), REPORTS, LESSONS, LATER);
}

class Sentence {
  readonly #reader: Reader;
  readonly #items: Items;
  readonly #setting: Setting;
  readonly #range: Range;
  /** The words that have come to something other than talk. */
  readonly #used: Range[] = [];
  /** The reading before, unless a correction has come between. */
  #previous: Reading | null = null;

  constructor(reader: Reader, range: Range, items: Items, setting: Setting) {
    this.#reader = reader;
    this.#range = range;
    this.#items = items;
    this.#setting = setting;
  }

  get #typed(): string {
    const { from, to } = this.#range;
    const isAsked = this.#reader.passage.words[to]?.key === "?";
    return this.#reader.typed(from, to + Number(isAsked)).slice(0, LONGEST_COMMAND);
  }

  /** `isLedIn`: the line above may have made a mention of it. `isAmidTalk`: its passage holds words that are no command. */
  read(readings: readonly Reading[], isLedIn: boolean, isAmidTalk: boolean): void {
    const { from, to } = this.#range;
    const { seat, isLoose } = this.#setting;
    const order = orderIn(this.#reader, from, to, readings);
    const last = this.#items.last;
    if (order && isCommand(order.meaning)) {
      const isSure = order.isSure && !isLedIn && !isLoose && !this.#typed.endsWith("?");
      const given = { typed: this.#typed, command: order.meaning, traits: ORDER, isInDoubt: false };
      this.#items.give({ ...given, as: isSure ? "sure" : "likely" }, null, seat);
    } else if (order && "problem" in order.meaning && !(last && correctionAt(this.#reader, from, last.entry, false)))
      this.#items.add({ as: "failed", typed: this.#typed, problem: order.meaning.problem });
    else this.#readCommands(isLedIn, isAmidTalk);
  }

  #readCommands(isLedIn: boolean, isAmidTalk: boolean): void {
    const { from, to } = this.#range;
    const found = this.#reader.readings(from, to, {
      take: (at) => this.#correct(at),
      found: (reading) => {
        this.#previous = this.#add(reading, isLedIn, isAmidTalk) ? reading : null;
        if (this.#previous) this.#used.push(reading);
      },
    });
    const unread = unreadClauses(this.#reader, from, to, this.#used);
    const [first] = unread;
    // A command that is only planned must not vanish beside one that is given.
    for (const { from: start, to: end, kind, mood } of this.#used.length > 0 ? found : [])
      if (kind === "spellings" && mood === "supposed")
        this.#items.add({
          as: "talk",
          typed: this.#reader.typed(start, endOf(this.#reader.passage.words, end, endsClause)),
        });
    if (first && this.#used.length === 0) {
      const near = found.find(
        ({ kind, meaning, mood }) => kind === "spellings" && (isCommand(meaning) || mood !== "reported"),
      )?.meaning;
      this.#items.add({
        as: "talk",
        typed: this.#typed,
        problem: near && (isCommand(near) ? { type: "not-now" } : near.problem),
      });
    } else if (first && found.every(({ entry, isSure }) => entry.stakes === "report" && isSure)) {
      // Beside any other command in its sentence, a remark is taken for its reason.
      this.#items.add({ as: "talk", typed: this.#reader.typed(first.from, unread.at(-1)?.to ?? first.to) });
    }
  }

  /** Applies the correction at a place, if there is one, and returns where it ends. */
  #correct(at: number): number | null {
    const { last } = this.#items;
    if (!last) return null;
    const reader =
      last.seat === null || last.seat === this.#setting.seat ? this.#reader : this.#setting.readerFor(last.seat);
    const correction = correctionAt(reader, at, last.entry, this.#previous !== null && at - this.#previous.to <= 1);
    if (!correction) return null;
    // Under a move for a player, "I meant for Dan" may name another mover or another target, and a new command on a
    // line of its own may be the player's or the GM's.
    const isUnclear =
      last.seat !== null &&
      (correction.type === "aimed"
        ? reader.passage.words.slice(at, correction.to).some(({ key }) => ["for", "player", "person"].includes(key))
        : correction.type === "replaced" && reader !== this.#reader);
    const meant = isUnclear ? ({ type: "stopped", to: correction.to } as const) : correction;
    this.#items.correct(meant, reader.typed(at, correction.to), this.#previous !== null);
    this.#previous = null;
    if (correction.to === at) return null;
    this.#used.push({ from: at, to: correction.to });
    return correction.to;
  }

  /** Whether a mere name is the answer to what was asked. It may also be who is spoken to, or who signs. */
  #weighName(reading: Reading): "is" | "may be" | "is not" {
    const { passage, vocabulary } = this.#reader;
    const { words } = passage;
    const { players, spares } = reading.parts;
    const before = this.#reader.typed(startOf(words, reading.from, endsSentence), reading.from);
    const isOne = players.length === 1 && spares.length === 0 && words[reading.from]?.isCapital;
    if (this.#previous || (isOne && (players[0] === vocabulary.writer.seat || isSignOff(before)))) return "is not";
    const beside = remarksBeside(this.#reader, this.#range, [reading]).flatMap(({ from, to }) => words.slice(from, to));
    const namesAnother = beside.some((word) => word.isCapital && vocabulary.names.some(({ key }) => key === word.key));
    if (
      namesAnother ||
      beside.length > (this.#setting.isTerse ? MOST_BESIDE_NAME : 0) ||
      has(beside, DENIALS, OTHERS, DOUBTS, LATER, REPORTS, CONDITIONS)
    )
      return "is not";
    const isAskedFor = words.slice(reading.to, this.#range.to).some(({ key }) => key === "please");
    return beside.length === 0 && (this.#setting.isTerse || isAskedFor) ? "is" : "may be";
  }

  /** Returns whether the reading came to anything but talk. */
  #add(reading: Reading, isLedIn: boolean, isAmidTalk: boolean): boolean {
    const { meaning, entry, mood, kind, parts } = reading;
    const { passage, vocabulary } = this.#reader;
    const { seat, isLoose } = this.#setting;
    const { words } = passage;
    const start = Math.max(startOf(words, reading.from, endsClause), this.#used.at(-1)?.to ?? 0);
    const typed = this.#reader.typed(start, reading.to).slice(0, LONGEST_COMMAND);
    if (!isCommand(meaning)) {
      // From a player, "deadline is tight" is no failed command.
      const isMeant =
        meaning.doubt !== "talk" &&
        ["now", "conditional"].includes(mood) &&
        (entry.who !== "gm" || vocabulary.writer.isGm);
      if (isMeant)
        this.#items.add({
          as: "failed",
          typed,
          problem: meaning.problem,
          isInDoubt: meaning.doubt === "unknown" && mood === "now",
        });
      return isMeant;
    }
    if (mood !== "now") {
      const isMeant = mood === "conditional" && kind === "spellings" && entry.who !== "anyone";
      if (isMeant) this.#items.add({ as: "failed", typed: this.#typed, problem: { type: "not-now" } });
      return isMeant;
    }
    const given = this.#items.all.findLast(isGiven);
    if (given && this.#items.last?.seat === seat && onlyLeaves(this.#reader, reading, given.command)) return true;
    const name = kind === "answers" && parts.players.length + parts.spares.length > 0 ? this.#weighName(reading) : "is";
    if (name === "is not") return false;
    const as = reading.isSure && !isAmidTalk && !isLoose && !isLedIn ? "sure" : "likely";
    if (this.#addStep(reading, meaning, as)) return true;
    const isInDoubt = reading.isInDoubt || isLedIn || name === "may be";
    this.#items.give(
      { as, typed, command: meaning, traits: entry, isInDoubt, instead: reading.instead?.command },
      entry,
      seat,
    );
    return true;
  }

  /** Steps of the table in one sentence are one order. */
  #addStep(reading: Reading, command: Command, as: Given["as"]): boolean {
    const { latest } = this.#items;
    if (!this.#previous || !isGiven(latest) || actsOf(latest.command).length === 0 || actsOf(command).length === 0)
      return false;
    const move = { type: "acts", when: null, acts: [...actsOf(latest.command), ...actsOf(command)] } as const;
    return this.#items.change((step) => ({
      ...step,
      as: as === "sure" ? step.as : as,
      typed: this.#reader.typed(this.#range.from, reading.to),
      command:
        "directive" in step.command && step.command.directive.type === "for"
          ? { directive: { ...step.command.directive, move } }
          : { move },
      instead: undefined,
    }));
  }
}

export function readSentences(row: Row, items: Items, setting: Setting): void {
  const { reader, words, readings } = row;
  const isLedIn = leadsIn(items.all);
  const isAmidTalk = unreadClauses(reader, 0, words.length, readings).length > 0;
  for (let from = 0; from < words.length && !items.isFull; ) {
    const stop = endOf(words, from, endsSentence, ANY_LENGTH);
    const own = readings.filter((reading) => reading.from >= from && reading.from < stop);
    // The words of a message run on past the ends of their sentences.
    const to = Math.max(stop, own.at(-1)?.to ?? 0);
    new Sentence(reader, { from, to }, items, setting).read(own, isLedIn, isAmidTalk);
    from = to + 1;
  }
}
