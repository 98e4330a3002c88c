import { actsOf, type Command, isSame, moveIn } from "../game/command.ts";
import { type Entry, isCommand, type Problem } from "../game/vocabulary.ts";
import type { Fit } from "./fits.ts";
import { DENIALS, isFiller, MANNERS } from "./lexicon.ts";
import { endOfMatch } from "./pattern.ts";
import type { Reader } from "./reader.ts";
import { partsOf } from "./slots.ts";
import { endOf, endsClause, endsSentence, has, startOf, type Word } from "./words.ts";

// How later words take back an earlier command, or aim it at someone else.

export const CHANGE_OF_MIND = "[i] [have] changed my mind";

/** These take back what was said, and mean nothing else. */
const RETRACTION = [
  "(scratch|scrap|strike|ignore|forget|cancel|disregard) (all [of] [that|this|it]|everything|that|this|it|me|[the] above|what i said|my last (line|bit))",
  `never mind|[i was] [just|only] (kidding|joking)|jk|i did not mean (it|that)|wrong (player|person|name|one)|no [,] wait|wait [,] no|actually [,] (no|wait)|${CHANGE_OF_MIND}|[i] take (that|it) back`,
].join("|");

/** So do these, as a clause of their own. */
const JEST = "not really|not|[that|it] (is|was) [just|only] a joke";

/** In a mail of commands these do too. In talk they may be about anything. */
const HESITATION =
  "hold (on|off)|hang on|on (second (thought|thoughts)|reflection)|not yet|[no [,]] do not [do (that|it)]|[i am] unsure|wait|no|nope|nah";

/** These correct a command only if another follows, or another target. */
const SLIP =
  "[i] (mean|meant) [to say]|[or] rather|correction|typo|edit|make (that|it)|change (that|it) to|[that|it] should (be|have been|say|read)";
const APOLOGY = "actually|sorry|oops|whoops";

/** A condition that has nothing of its own to govern belongs to the command before it. */
const PROVISO = "[but] [only] (if|unless|provided|when|once)|but not|except|otherwise|else|or";

export type Correction =
  /** The command is meant for another target. */
  | {
      readonly type: "aimed";
      readonly to: number;
      readonly entry: Entry;
      readonly command: Command;
      readonly isGuess: boolean;
    }
  /** The command that follows stands in its place. */
  | { readonly type: "replaced"; readonly to: number }
  /** Words that are not understood follow a `doubted` one as second thoughts do. */
  | { readonly type: "stopped" | "conditional" | "doubted"; readonly to: number };

/** "Oops, sorry, no wait" has three. */
const MOST_MARKERS = 4;

/** After "I mean", more words than this are a remark. */
const LONGEST_OTHER = 2;

/** In a post, a longer clause after a marker is new talk. */
const LONGEST_CORRECTION = 5;

const SUBJECTS: ReadonlySet<string> = new Set(["i", "we", "he", "she", "they"]);

const isIdle = (word: Word | undefined): boolean => !!word && (isFiller(word.key) || word.key === "then");

/** Whether the sentence at a place only takes back what came before it. */
export function retractsAt(words: readonly Word[], at: number): boolean {
  // "Hmm, no, I take that back" gets there by way of other small words.
  const last = endOf(
    words,
    at,
    (word) => !word || !(isIdle(word) || endsClause(word) || word.key === "no" || word.key === "wait"),
  );
  return Array.from({ length: last - at + 1 }, (_, more) => endOfMatch(`${RETRACTION}|${JEST}`, at + more, words)).some(
    (to) => to !== null && endsClause(words[endOf(words, to, (word) => !isIdle(word))]),
  );
}

/** The same kind of command, aimed at the targets that fill the rest of a clause. */
function aimedAt(reader: Reader, at: number, entry: Entry, needsInstead: boolean): Correction | null {
  const { topic, targets } = entry;
  const { words } = reader.passage;
  const alike = reader.vocabulary.entries.filter(
    (each) =>
      each === entry ||
      (topic && each.topic === topic && each.list === entry.list && each.targets !== targets && reader.isOpen(each)),
  );
  for (const each of alike)
    for (const { to, values } of each.targets
      ? reader.matches(`[not <former> [,] [but]] [for|to|it is] ${each.targets}`, at)
      : []) {
      const end = endOf(words, to, (word) => !isIdle(word));
      const command = values.some(({ failure }) => failure)
        ? null
        : each.make(partsOf(values), reader.vocabulary, false);
      const saysInstead = words.slice(to, end).some(({ key }) => key === "instead");
      if (!isCommand(command) || !endsClause(words[end]) || (needsInstead && !saysInstead)) continue;
      return words[end]?.key === "?"
        ? { type: "stopped", to: end }
        : { type: "aimed", to: end, entry: each, command, isGuess: values.some(({ isGuess }) => isGuess) };
    }
  return null;
}

/** The seat for which a command votes now, if it does. */
function votedBy(command: Command): number | null {
  const move = moveIn(command);
  if (move?.type === "vote") return move.target;
  const act = move?.type === "acts" && move.when === null ? move.acts.at(-1) : undefined;
  return act?.verb === "vote" ? act.target : null;
}

function isUnvote(command: Command): boolean {
  const move = moveIn(command);
  return move?.type === "vote" ? move.target === null : actsOf(command).some(({ verb }) => verb === "unvote");
}

const MARKERS = { RETRACTION, HESITATION, SLIP, APOLOGY };

/** The kinds of marker that stand in a row at a place. They stop at `end`, and the next words begin at `to`. */
function markersAt(words: readonly Word[], at: number): { seen: ReadonlySet<string>; end: number; to: number } {
  const seen = new Set<string>();
  let [to, end] = [at, at];
  for (let count = 0; count < MOST_MARKERS; count++) {
    const [found] = Object.entries(MARKERS)
      .flatMap(([kind, pattern]) => ({ kind, to: endOfMatch(pattern, to, words) ?? 0 }))
      .sort((a, b) => b.to - a.to);
    if (!found?.to) break;
    seen.add(found.kind);
    end = found.to;
    to = endOf(words, end, (word) => !endsClause(word) || word?.key === "?");
  }
  return { seen, end, to };
}

/** Whether the words straight after a command in a post take it back, or say that something else was meant. */
export function correctsAt(reader: Reader, at: number, entry: Entry, command: Command): boolean {
  const { words } = reader.passage;
  if (!entry.runsOn && (endOfMatch(RETRACTION, at, words) !== null || retractsAt(words, at))) return true;
  // A vote after an unvote is the next step, and no correction.
  if (isUnvote(command)) return false;
  const isPassed = (word: Word | undefined, place: number): boolean =>
    !!word && (endsClause(word) || (isIdle(word) && endOfMatch(APOLOGY, place, words) === null));
  let start = at;
  while (start - at < MOST_MARKERS && isPassed(words[start], start)) start++;
  const { seen, to } = markersAt(words, start);
  const clause = words.slice(to, endOf(words, to, endsClause));
  // At the table, "Look at Gus instead" is advice to the others.
  const saysInstead = clause.at(-1)?.key === "instead" && (entry.list !== "table" || clause.length <= LONGEST_OTHER);
  // "Sorry, Gus" and "No, Gus" are said to him.
  const isMarked = seen.has("SLIP") || seen.has("RETRACTION") || words[start]?.key === "actually" || saysInstead;
  if (!isMarked || clause.length > LONGEST_CORRECTION) return false;
  const isOther = ({ entry: other, meaning }: Fit): boolean =>
    (other === entry || (other.topic !== undefined && other.topic === entry.topic)) &&
    isCommand(meaning) &&
    !isSame(meaning, command);
  return clause.some((_, more) => {
    const aimed = aimedAt(reader, to + more, entry, false);
    return aimed ? aimed.type === "aimed" && !isSame(aimed.command, command) : reader.fitsAt(to + more).some(isOther);
  });
}

/** In "vote Bob, unvote Ann" the unvote only says whom the vote has left, and takes nothing back. */
export function onlyLeaves(reader: Reader, { meaning, from, to }: Fit, earlier: Command | Problem): boolean {
  if (!isCommand(meaning) || !isCommand(earlier) || !isUnvote(meaning)) return false;
  const named = Array.from({ length: to - from }, (_, more) => reader.seatAt(from + more) ?? []).flat();
  const voted = votedBy(earlier);
  return voted !== null && named.length > 0 && !named.includes(voted);
}

/** What the words at a place make of the last command, which is of that entry. `follows`: they come straight after it. */
export function correctionAt(reader: Reader, at: number, entry: Entry | null, follows: boolean): Correction | null {
  const { words } = reader.passage;
  if (endsClause(words[at]) || !(follows || words.slice(startOf(words, at, endsClause), at).every(isIdle))) return null;
  const opensSentence = words
    .slice(startOf(words, at, endsSentence), at)
    .every((word) => isIdle(word) || endsClause(word));
  const sentenceEnd = endOf(words, at, endsSentence);
  const proviso = opensSentence ? endOfMatch(PROVISO, at, words) : null;
  if (
    proviso !== null &&
    (endOf(words, at, endsClause) === sentenceEnd || !["if", "when", "once"].includes(words[at]?.key ?? ""))
  ) {
    // "If he is a wolf I will shout" seems to have a consequence of its own, though no comma shows it.
    const seemsWhole = words[at]?.key === "if" && has(words.slice(proviso + 2, sentenceEnd), SUBJECTS);
    if (!seemsWhole) return { type: "conditional", to: sentenceEnd };
    return entry?.stakes === "changeable" ? null : { type: "doubted", to: at };
  }

  const { seen, end, to } = markersAt(words, at);
  const isApology = seen.size === 1 && words[at]?.key === "sorry" && to === end;
  const aimed = isApology || !entry ? null : aimedAt(reader, to, entry, seen.size === 0);
  const clauseEnd = endOf(words, to, endsClause);
  const saysInstead = words[clauseEnd - 1]?.key === "instead";
  if (aimed || (seen.size === 0 && !saysInstead) || isApology) return aimed;
  const takesBack =
    seen.has("RETRACTION") ||
    (seen.has("HESITATION") &&
      (opensSentence || follows) &&
      endsClause(words[endOf(words, end, (word) => !isIdle(word))]));
  const next = reader.readings(to, clauseEnd)[0];
  if (next?.mood === "now" && isCommand(next.meaning) && next.entry.stakes !== "report" && next.kind !== "answers") {
    // A mere "actually" or "instead" sets a command in place of its like. Night choices are all alike.
    const isAlike =
      (next.entry.secret === "night-choice" && entry?.secret === "night-choice") ||
      (next.entry.topic !== undefined && next.entry.topic === entry?.topic);
    return takesBack || seen.has("SLIP") || isAlike ? { type: "replaced", to } : null;
  }
  if (seen.size === 0) return null;
  // A target that does not fit the command still shows that something else was meant.
  const namesAnother = reader
    .matches("[for|to] (<player>|<spare>)", to)
    .some(
      ({ to: after, values }) =>
        !values[0]?.failure &&
        (endsClause(words[after]) || has(words.slice(after, after + 1), MANNERS, DENIALS) || seen.has("SLIP")),
    );
  // So does "make it 12", although it is not understood.
  const saysOther =
    namesAnother ||
    (seen.has("SLIP") && to === end && clauseEnd > to && clauseEnd - to <= LONGEST_OTHER && words[to]?.key !== "it");
  if (takesBack || saysOther) return { type: "stopped", to: saysOther ? endOf(words, to, endsSentence) : end };
  if (!opensSentence || !seen.has("APOLOGY") || clauseEnd === to || next) return null;
  // "Sorry" mostly opens an excuse, unless it says whom the command was for.
  const isExcuse = words[at]?.key === "sorry";
  const namesOne = words
    .slice(to, clauseEnd - 1)
    .some(({ key }, more) => (!isExcuse || key === "for") && reader.seatAt(to + more + 1) !== undefined);
  if (namesOne) return { type: "stopped", to: endOf(words, to, endsSentence) };
  return isExcuse ? null : { type: "doubted", to: at };
}
