import { indexesWhere } from "../game/arrays.ts";
import { type Command, isSame } from "../game/command.ts";
import { CUED_SLOTS, type Cues, type Entry, isCommand, type Parts } from "../game/vocabulary.ts";
import { type Range, stemsOf } from "./fits.ts";
import type { Given } from "./items.ts";
import {
  ASKING,
  BEING,
  DENIALS,
  DOUBTS,
  EXCLUSIONS,
  isFiller,
  LATER,
  OPINIONS,
  OTHERS,
  REPORTS,
  THIRD_PERSONS,
  UNDOING,
} from "./lexicon.ts";
import { opensCondition } from "./mood.ts";
import type { Row } from "./passages.ts";
import { endOfMatch } from "./pattern.ts";
import { type Part, partsOf } from "./slots.ts";
import { endOf, endsClause, endsSentence, has, isBreak, mayBeName, startOf, type Word } from "./words.ts";

// The last try at a short private mail in which no command was found. A report that it speaks of is sent, and anything
// else is only offered. A vote is never guessed, since a name in a sentence about votes can play many parts.

/** A longer mail is a letter, whose words can be about anything. */
const LONGEST_GUESSED = 30;
const LONGEST_FOR_A_REPORT = 12;
const LONGEST_AFTERTHOUGHT = 3;

const POLITELY = "(can|could|would|may|might) (i|we|you)";

interface Guess {
  readonly entry: Entry;
  readonly command: Command;
}

interface Filled extends Range {
  readonly value: Part;
}

/** The words of the clause at a place, without the "could you" that opens a request. */
function clauseAt(words: readonly Word[], at: number): { clause: readonly Word[]; isAsked: boolean } {
  const [start, to] = [startOf(words, at, isBreak), endOf(words, at, isBreak)];
  const from = endOf(words, start, (word) => !isFiller(word?.key ?? ""));
  const polite = endOfMatch(POLITELY, from, words);
  const opensQuestion =
    endsSentence(words[start - 1]) && has(words.slice(from, from + 1), ASKING) && !mayBeName(words, from);
  const isAsked = words[to]?.key === "?" || opensQuestion;
  return { clause: words.slice(polite ?? from, to), isAsked: isAsked && polite === null };
}

/** Whether the clause at a place is said outright, with nothing in it that denies, doubts, delays or reports. */
function isOutright(words: readonly Word[], at: number): boolean {
  const { clause, isAsked } = clauseAt(words, at);
  // What a newcomer wants is why the GM writes.
  const said = clause.filter(({ key }) => key !== "wants");
  return !isAsked && !has(said, DENIALS, EXCLUSIONS, UNDOING, DOUBTS, LATER, REPORTS);
}

/** "I copied Eve last game" tells what was. */
const isPast = (clause: readonly Word[]): boolean =>
  clause.some(({ key }, at) => key === "last" || (key.endsWith("ed") && clause[at - 1]?.key === "i"));

/** Everything in a mail that fills a slot beyond doubt, the longest at each place. */
function fillingsOf({ reader, words }: Row, slots: string): Filled[] {
  const found: Filled[] = [];
  for (let from = 0; from < words.length; from++) {
    const match = reader.matches(slots, from).find(({ values: [value] }) => !value?.isGuess && !value?.failure);
    if (match?.values[0]?.people && !mayBeName(words, from)) continue;
    if (match?.values[0] && from >= (found.at(-1)?.to ?? 0)) found.push({ from, to: match.to, value: match.values[0] });
  }
  return found;
}

const distinct = (fillings: readonly Filled[]): Part[] => [
  ...new Map(fillings.map(({ value }) => [JSON.stringify(value), value])).values(),
];

/** The commands whose own words stand amid words that are not understood, as in "cop check on Eve". */
function amidOtherWords({ reader, words }: Row): Guess[] {
  return words.flatMap((_, at) => {
    const reading = reader.readingAt(at, null);
    if (!reading?.isOpen || reading.isGuess || reading.kind === "answers" || !isCommand(reading.meaning)) return [];
    const { entry, meaning: command, mood, to } = reading;
    const isDenied = has(clauseAt(words, at).clause, DENIALS);
    if (entry.stakes === "report")
      return words.length <= LONGEST_FOR_A_REPORT && !entry.isEveryday && !entry.asksFirst && !isDenied
        ? { entry, command }
        : [];
    // Unknown words after a command may give it another sense, as in "I'm in Spain".
    const goesOn = !endsClause(words[endOf(words, to, (word) => !isFiller(word?.key ?? ""))]);
    const isPrivate = entry.stakes === "changeable" && entry.secret !== "secret-vote" && entry.list === undefined;
    const isMeant = mood === "prose" && words[at - 1]?.key !== "to" && !goesOn && isOutright(words, at);
    return isPrivate && isMeant ? { entry, command } : [];
  });
}

/** The night choices that take just the targets that are named, whatever the verb, as in "flip A and C". */
function byTargets(row: Row): Guess[] {
  const { reader, words } = row;
  const { vocabulary } = reader;
  const named = fillingsOf(row, "<player>|<spare>").filter(
    ({ from, value: { players } }) => !players || (players[0] !== vocabulary.writer.seat && mayBeName(words, from)),
  );
  const isChosen = ({ from, to }: Filled): boolean => {
    const { clause } = clauseAt(words, from);
    // A clause that begins with a name, or that says what someone is or what the writer makes of them, is a remark.
    const isRemark =
      (clause[0] === words[from] && !isBreak(words[to]) && words[to]?.key !== "and") ||
      has(
        clause.filter(({ key }) => key !== "'s"),
        BEING,
        THIRD_PERSONS,
        OTHERS,
        OPINIONS,
      ) ||
      clause.length <= to - from;
    return !isRemark && !isPast(clause) && isOutright(words, from);
  };
  // "Unblock Bob" is the opposite of the choice that takes his name.
  const isUndone = words.some(({ key }, at) => key.startsWith("un") && reader.fitsAt(at, [key.slice(2)]).length > 0);
  const values = distinct(named);
  if (isUndone || reader.putsOff(0, words.length) || distinct(named.filter(isChosen)).length < values.length) return [];
  return vocabulary.entries.flatMap((entry) => {
    const isAsked = entry.secret === "night-choice" && reader.isOpen(entry) && entry.isAsked?.(vocabulary);
    const command = isAsked ? entry.make(partsOf(values), vocabulary, false) : null;
    return isCommand(command) ? { entry, command } : [];
  });
}

interface Cued {
  readonly entry: Entry;
  readonly cues: Cues;
  readonly places: readonly number[];
  readonly parts: Parts;
}

/** The entries that have a cue in the mail and take just what it names, wherever each of those stands. */
function fittingCues(row: Row): Cued[] {
  const { reader, words } = row;
  const cued = reader.vocabulary.entries.flatMap((entry) => {
    const { cues } = entry;
    if (!cues || !reader.isOpen(entry)) return [];
    const isCue = ({ key }: Word, at: number): boolean =>
      reader.matches(cues.words, at, false, stemsOf(key)).length > 0;
    const places = indexesWhere(words, isCue);
    return places.length > 0 ? { entry, cues, places } : [];
  });
  if (cued.length === 0) return [];
  const named = CUED_SLOTS.flatMap((slot) => distinct(fillingsOf(row, `<${slot}>`)).map((value) => ({ slot, value })));
  const [slots, parts] = [named.map(({ slot }) => slot).join(), partsOf(named.map(({ value }) => value))];
  return cued.flatMap((each) => (each.cues.slots.join() === slots ? { ...each, parts } : []));
}

function byCues(row: Row): Guess[] {
  return fittingCues(row).flatMap(({ entry, cues, places, parts }, _, all) => {
    const isMeant = places.some((at) => isOutright(row.words, at)) && !(cues.givesWay && all.length > 1);
    const command = isMeant ? entry.make(parts, row.reader.vocabulary, false) : null;
    return isCommand(command) ? { entry, command } : [];
  });
}

/** Whether a clause takes something from the rest of its mail: "if he is willing", "not yet", "or maybe not". */
const wavers = (words: readonly Word[]): boolean =>
  words.some((word, at) => {
    const { clause } = clauseAt(words, at);
    const isShort = clause.length <= LONGEST_AFTERTHOUGHT;
    return opensCondition(word, words[at - 1]) || has([word], LATER) || (isShort && has(clause, DENIALS, DOUBTS));
  });

/** Whether a mail has the cue of a command that goes before those that give way, as "only watching" does before "add". */
export function hasCloserCue(row: Row): boolean {
  // An earlier sentence may only tell how things stood: "Zed is done with watching. Invite him."
  const from = startOf(
    row.words,
    row.words.findIndex(({ key }) => key.length > 1 && key.includes("@")),
    endsSentence,
  );
  return fittingCues(row).some(({ cues, places }) => !cues.givesWay && places.some((at) => at >= from));
}

/** The one command that a mail of these words may mean. */
export function guessIn(row: Row): Given | null {
  const { words, text } = row;
  if (words.filter((word) => !endsClause(word)).length > LONGEST_GUESSED || wavers(words)) return null;
  const [guess, ...others] =
    [byCues, amidOtherWords, byTargets].map((way) => way(row)).find(({ length }) => length) ?? [];
  if (!guess || others.some(({ command }) => !isSame(command, guess.command))) return null;
  const { entry, command } = guess;
  return { as: "likely", typed: text, command, traits: entry, isInDoubt: entry.stakes !== "report" };
}
