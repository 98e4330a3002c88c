import { indexesWhere } from "../game/arrays.ts";
import { actsOf, isSame } from "../game/command.ts";
import { type Entry, isCommand } from "../game/vocabulary.ts";
import { CHANGE_OF_MIND, correctsAt, retractsAt } from "./corrections.ts";
import { EXTENT, extentOf, findOf, LONGEST_NOTE, MOST_FINDS, overlaps, type Placed, rangeAround } from "./finds.ts";
import { type Fit, stemsOf } from "./fits.ts";
import { ARTICLES, CONDITIONS, DENIALS, DOUBTS, LATER, REPORTS, SEQUELS } from "./lexicon.ts";
import { answersAnother, isQuoted, mayBeMention } from "./mentions.ts";
import { endOfMatch } from "./pattern.ts";
import type { Reader, Reading } from "./reader.ts";
import { endOf, endsClause, endsSentence, has, mayBeName, startOf } from "./words.ts";

// Judges what is bold in a post. Only that can act.

/** So many plain words may lead up to a bold command as part of its phrase. */
const LONGEST_PHRASE = 4;

/** "Nominate", "nomination" and "nominee" share so many letters. */
const LENGTH_OF_A_ROOT = 5;

/** The longest phrase that ends with a reading's words, begins before them and means the same. */
function fullerFit(all: Reader, { from, to, meaning }: Reading): Fit | undefined {
  const start = Math.max(startOf(all.passage.words, from, endsSentence), from - LONGEST_PHRASE);
  return Array.from({ length: from - start }, (_, more) => all.fitsAt(start + more))
    .flat()
    .find(
      (fit) =>
        fit.to === to &&
        fit.kind !== "answers" &&
        !fit.isGuess &&
        isCommand(fit.meaning) &&
        isSame(fit.meaning, meaning),
    );
}

/** Whether some words hold the verb of the move that they make, as "voting Bob" does and "string him up" does not. */
function namesItsDeed(all: Reader, { entry, meaning, from, to }: Reading): boolean {
  const verbs = [entry.topic, ...actsOf(meaning).map(({ verb }) => verb)];
  const isVerb = (form: string): boolean =>
    verbs.some((verb) => verb && form.startsWith(verb.slice(0, LENGTH_OF_A_ROOT)));
  const isVerdict = (fit: Fit): boolean => fit.entry.isVerdict === true && isSame(fit.meaning, meaning);
  return all.passage.words
    .slice(from, to)
    .some(({ key }, more) => [key, ...stemsOf(key)].some(isVerb) || all.fitsAt(from + more).some(isVerdict));
}

/**
 * Whether bold words can only be a command. The manual's spelling is one anywhere. Other words are one if they name the
 * deed, are a verdict or make the den's own choice, and fill their clause.
 */
function isPlain(all: Reader, reading: Reading, fuller: Fit | undefined, after: Reading | null): boolean {
  const { words } = all.passage;
  const { entry, kind } = fuller ?? reading;
  const { from, to, verb } = reading;
  if (reading.kind === "spellings" || kind === "spellings") return true;
  if (entry.testsAClaim) return false;
  const next = endOf(words, to, (word) => !word || !endsClause(word));
  // A count of the votes has such words for its headings, with numbers or names below them.
  const isHeading =
    (words[to]?.key === ":" && !entry.runsOn) ||
    /^\d/.test(words[next]?.key ?? "") ||
    ![undefined, all.vocabulary.writer.seat].includes(all.seatAt(next));
  const alone = all.stanceOf(fuller ?? reading, after);
  const isPartOfMore =
    (words[from - 1]?.key === ":" && !fuller && reading.kind !== "answers") ||
    (SEQUELS.has(words[to]?.key ?? "") && all.fitsAt(to + 1).length === 0);
  if (isHeading || isPartOfMore || alone.mood !== "now" || alone.isInDoubt || entry.list !== all.vocabulary.list)
    return false;
  if (reading.kind !== "answers")
    return (
      kind === "wordings" &&
      (verb === "exactly" || (reading.isOwn && stemsOf(words[from]?.key ?? "").length > 0)) &&
      (entry.secret === "night-choice" || namesItsDeed(all, reading))
    );
  // A verdict may be on whoever was spoken of last, the writer included.
  const start = startOf(words, Math.max(0, startOf(words, from, endsSentence) - 2), endsSentence);
  const [accused] = actsOf(reading.meaning).map((act) => ("target" in act ? act.target : null));
  const before = words.slice(start, from);
  const isOnAnother =
    (has(before, REPORTS) && before.some(({ key }) => key === "i" || key === "me")) ||
    before.some(
      ({ key }, more) =>
        key === "?" || (mayBeName(words, start + more) && ![undefined, accused].includes(all.seatAt(start + more))),
    );
  const standsAlone = alone.isBare && !alone.isOwn && extentOf(all, reading) >= EXTENT.sentence;
  return reading.entry.isVerdict === true && !isOnAnother && (fuller !== undefined || standsAlone);
}

/** Judges a command that has been found in bold by the words around the bold. Null if it is only emphasis. */
export function judgeBold(all: Reader, reading: Reading, after: Reading | null): Placed | null {
  const { words } = all.passage;
  const { meaning, kind, from, to } = reading;
  const isForum = all.isForums(reading);
  // Plain words may lead up to the bold and say the same, as in "here is my *defense*" or "I find Bob *guilty*".
  const fuller = fullerFit(all, reading);
  const outer = all.stanceOf(
    fuller ?? reading,
    after,
    !fuller && (kind === "answers" || kind === "loosely") ? null : isForum ? "forum" : "bold",
  );
  const next = endOf(words, to, endsClause) + 1;
  const isExplained =
    actsOf(meaning).some(({ verb }) => verb === "unvote") && endOfMatch(CHANGE_OF_MIND, next, words) !== null;
  const isRetracted =
    !isExplained &&
    (retractsAt(words, next) ||
      retractsAt(words, endOf(words, to, endsSentence)) ||
      (isCommand(meaning) && correctsAt(all, to, reading.entry, meaning)));
  const said = reading.mood !== "now" ? reading.mood : isRetracted ? "denied" : outer.mood;
  // Nobody asks a question in a forum's spelling, so it must not pass in silence as a question does. Nor must bold
  // that a question only follows, as in "*nominate Eve* any seconds?".
  const isBeforeQuestion =
    reading.mood === "now" && endsSentence(words[from - 1]) && endOf(words, to, endsClause) - to > 1;
  const meant = said === "asked" && (isForum || isBeforeQuestion) ? "supposed" : said;
  // What is planned for another day is not offered for this one, and nor is what stands in quotation marks.
  const sentence = rangeAround(words, reading, endsSentence);
  const isForLater = meant === "supposed" && has(words.slice(sentence.from, endOf(words, to, endsClause)), LATER);
  const mood = isQuoted(all, reading) ? "reported" : isForLater ? "conditional" : meant;
  // In "I am *innocent*" and "I feel *guilty*" the word is about the writer.
  if (kind === "answers" && ["am", "feel"].includes(words[from - 1]?.key ?? "")) return null;
  if (kind === "answers" && answersAnother(all, reading)) return null;
  // Whoever writes "never" or "said" within the bold knows that it does nothing.
  if (mood === "prose" || reading.mood === "denied" || reading.mood === "reported") return null;

  // The bold may stop short of the name, or of words that turn it round, as in "*vote Ann* not guilty".
  const turnsRound = (other: Entry): boolean =>
    other !== reading.entry && (mood !== "now" || other.topic === reading.entry.topic);
  const whole = all
    .fitsAt(from)
    .find(
      (fit) =>
        fit.to > to &&
        (fit.kind === "spellings" || (fit.kind === "wordings" && turnsRound(fit.entry))) &&
        !fit.entry.runsOn &&
        isCommand(fit.meaning) &&
        !fit.isGuess &&
        !isSame(fit.meaning, meaning),
    );
  if (whole) {
    const longer = all.readingAt(from, after, [whole]);
    if (longer?.mood === "now") return findOf(all, longer, "likely", true);
    if (isCommand(meaning) && reading.parts.players.length === 0 && whole.parts.players.length > 0)
      return {
        ...findOf(all, reading, mood === "now" ? "likely" : mood, true),
        meaning: { problem: { type: "name-not-bold" }, doubt: "slip" },
      };
  }
  if (!isCommand(meaning)) {
    const isMeant =
      meaning.doubt === "slip" ||
      isForum ||
      // "Vote the quiet one" describes a player instead of naming them.
      (reading.entry.topic === "vote" &&
        has(words.slice(from + 1, from + 2), ARTICLES) &&
        extentOf(all, reading) >= EXTENT.line) ||
      (meaning.doubt === "unknown" && (to - from > 1 || extentOf(all, reading) > EXTENT.part));
    return isMeant ? findOf(all, reading, mood === "now" ? "likely" : mood, true) : null;
  }
  if ((kind === "answers" && all.isGainsaid(reading)) || all.mayMeanAnother(reading))
    return { ...findOf(all, reading, "likely", true), meaning: { problem: { type: "two-readings" }, doubt: "slip" } };
  const isInDoubt = reading.isInDoubt || outer.isInDoubt || mayBeMention(all, fuller ?? reading, after);
  const isSure = isPlain(all, reading, fuller, after) && !isInDoubt;
  return findOf(all, reading, mood !== "now" ? mood : isSure ? "sure" : "likely", true);
}

/** Bold sentences in which the writer speaks of their own vote, and in which no command was found. */
export function unreadVotesIn(all: Reader, bold: Reader, finds: readonly Placed[]): Placed[] {
  const { words } = bold.passage;
  const entry = all.vocabulary.entries.find(({ list, topic }) => topic === "vote" && list === all.vocabulary.list);
  const starts = indexesWhere(
    words,
    ({ key }, at) => (key === "i" || key === "my" || key.endsWith("ing")) && endsSentence(words[at - 1]),
  );
  return starts.slice(0, MOST_FINDS).flatMap((from): Placed[] => {
    const to = endOf(words, from, endsSentence);
    const said = words.slice(from, to);
    const isUnread =
      said.length <= LONGEST_NOTE &&
      (said[0]?.key.endsWith("ing")
        ? said.some(({ key }, more) => key === "voting" && all.seatAt(from + more + 1) !== undefined)
        : said.slice(1, 3).some(({ key }) => key === "vote" || key === "voting")) &&
      !has(said, DENIALS, DOUBTS, CONDITIONS, LATER, REPORTS) &&
      endsSentence(all.passage.words[to]) &&
      words[to]?.key !== "?" &&
      !finds.some((find) => overlaps(find, { from, to }));
    const meaning = { problem: { type: "unread-bold" }, doubt: "slip" } as const;
    const find = { as: "likely", isBold: true, isSpelled: false, isOpen: true, extent: EXTENT.sentence } as const;
    return entry && isUnread ? [{ ...find, typed: all.typed(from, to), traits: entry, meaning, from, to }] : [];
  });
}
