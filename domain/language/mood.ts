import {
  ARTICLES,
  ASKING,
  BEING,
  CONDITIONS,
  CONJUNCTIONS,
  CONTRASTS,
  DENIALS,
  DOUBTS,
  INTENDING,
  isFiller,
  isSmallWord,
  KNOWING,
  LATER,
  LESSONS,
  MANNERS,
  OTHERS,
  PURPOSES,
  QUESTION_WORDS,
  REASONS,
  REPORTS,
  SEQUELS,
  THIRD_PERSONS,
  UNDOING,
  WILLING,
  WRITER,
} from "./lexicon.ts";
import { endOfMatch } from "./pattern.ts";
import { asideAt, endOf, endsClause, endsSentence, has, mayBeName, startOf, type Word } from "./words.ts";

/**
 * How a writer stands to a command's words. Only what is said `now` is done. What is `supposed` is a plan or a
 * possibility, and what is `reported` is past, someone else's, or an example. In `prose` the words are no command at all.
 */
export type Mood = "now" | "supposed" | "conditional" | "asked" | "denied" | "reported" | "prose";

/** What the words around a command make of it. */
export interface Stance {
  readonly mood: Mood;
  /** Some of them are not understood, or waver. */
  readonly isInDoubt: boolean;
  /** They are no more than manners and "I will". */
  readonly isBare: boolean;
  /** They say that the writer is the one who acts. */
  readonly isOwn: boolean;
}

/** A command's place among some words, and what is known of its neighbours. */
export interface Place {
  readonly words: readonly Word[];
  readonly from: number;
  readonly to: number;
  /** The command before it in the same sentence. */
  readonly after: {
    readonly to: number;
    readonly mood: Mood;
    readonly isInDoubt: boolean;
    readonly isGuess: boolean;
  } | null;
  /** Bold sets a command off from words that are not understood, and a forum's spelling from all that do not govern it. */
  readonly setOff: "bold" | "forum" | null;
  /** "Tonight" is now for a night choice, and later for anything else. */
  readonly isOfTheNight: boolean;
  /** It names nobody and is an everyday word, so any word beside it may be part of another sense. */
  readonly isEveryday: boolean;
  /** Free words may follow it, as they follow a defense. */
  readonly opensWords: boolean;
  /** The seat that is named at a place, if one is. */
  seatAt(at: number): number | undefined;
  readonly ownSeat: number | null;
  readonly targets: readonly number[];
  startsCommand(at: number): boolean;
}

type Verdict = Partial<Stance>;

/** From the least against a command to the most. */
const MOODS: readonly Mood[] = ["now", "supposed", "conditional", "prose", "asked", "denied", "reported"];

const SHORT = 3;

/** This "no" answers what came before, and denies nothing that follows. */
const TURNING_ROUND = "nah|nope|(wait|oh|actually) no|no wait";

/** These open a sneer as often as an agreement. */
const SNEERING = "[oh] sure|oh (great|yes|yeah|good)|yeah right";

/** The writer asks to have what follows written down as theirs. */
export const RECORDING = "(put|mark|count|record|list) me [down] (as|to|for) [a|the]";

/** With one of these, what stands before an "and" is likely a threat's condition. */
const REPEATING: ReadonlySet<string> = new Set(["again", "more", "another", "keep"]);

/** After an "and", these begin a clause about someone other than the writer. */
const SUBJECTS: ReadonlySet<string> = new Set(["you", "we", "he", "she", "they", "the"]);

const isJoint = (word: Word | undefined): boolean => SEQUELS.has(word?.key ?? "") || CONJUNCTIONS.has(word?.key ?? "");
const keyOf = (word: Word | undefined): string => word?.key ?? "";

/** In "nobody else" and "I do not know if" the word opens none. */
export const opensCondition = ({ key }: Word, before: Word | undefined): boolean =>
  CONDITIONS.has(key) &&
  (key !== "else" || endsClause(before) || keyOf(before) === "or") &&
  (key !== "if" || !KNOWING.has(keyOf(before)));

function namesIn({ words, seatAt }: Place, from: number, to: number): number[] {
  return words
    .slice(from, to)
    .flatMap((_, offset) => (mayBeName(words, from + offset) ? (seatAt(from + offset) ?? []) : []));
}

/** Where a command's own clause begins, past a "no wait" or a reason such as "because he lied" that has no comma. */
export function ownClauseFrom(words: readonly Word[], start: number, from: number): number {
  const subject = words.slice(start, from).findLastIndex(({ key }) => key === "i");
  const isReason = has(words.slice(Math.max(0, start - 1), start + 1), REASONS) && subject > 1;
  return isReason ? start + subject : (endOfMatch(TURNING_ROUND, start, words) ?? start);
}

/** The words before a command, from the last pause or joint on. */
function judgeLead(place: Place, start: number): Verdict {
  const { words, from, setOff } = place;
  const governing = startOf(words, from, (word) => !word || !(isSmallWord(word.key) || isFiller(word.key)));
  // A greeting or an apology may name the one to whom it is said.
  const greeted =
    ["hi", "hello", "hey", "dear", "sorry", "bye", "goodbye"].includes(keyOf(words[start])) &&
    !isSmallWord(keyOf(words[start + 1]));
  const recorded = endOfMatch(
    RECORDING,
    endOf(words, start, (word) => !isFiller(keyOf(word))),
    words,
  );
  const opened = greeted ? start + 2 : (recorded ?? ownClauseFrom(words, start, from));
  const begins = setOff === "forum" ? Math.max(start, governing) : Math.min(from, opened);
  const lead = words
    .slice(begins, from)
    .filter(({ key }) => !isFiller(key) && key !== "@" && !(key === "tonight" && place.isOfTheNight));
  const [first, second] = lead.map(keyOf);
  const isAllowed = first === "you" && second === "can" && words.slice(from, place.to).some(({ key }) => key === "me");
  const isPolite =
    isAllowed || (["can", "could", "may", "might"].includes(first ?? "") && ["i", "we", "you"].includes(second ?? ""));
  const rest = isPolite ? lead.slice(2) : lead;
  const isOwn = has(lead, WRITER) || recorded !== null;

  if (place.isEveryday && !place.opensWords && keyOf(words[from - 1]) === "a") return { mood: "prose" };
  if (has(rest, DENIALS) || UNDOING.has(keyOf(words[from - 1]))) return { mood: "denied" };
  if (has(rest, REPORTS, LESSONS, OTHERS) || namesIn(place, begins, from).length > 0) return { mood: "reported" };
  const opensQuestion =
    first === "does" || (first !== "which" && QUESTION_WORDS.has(first ?? "") && ASKING.has(second ?? ""));
  if (opensQuestion || (!isPolite && ASKING.has(first ?? "") && WRITER.has(second ?? ""))) return { mood: "asked" };
  // "A wolf would" supposes what someone else does.
  if (ARTICLES.has(first ?? "") && !isOwn && rest.some(({ key }) => key === "would" || key === "want"))
    return { mood: "reported" };
  const isKnown = ({ key }: Word): boolean => WRITER.has(key) || WILLING.has(key) || INTENDING.has(key);
  // "It would be daft to" and "I am proud to" have one shape, so nothing shows which way the writer leans.
  const [governor, last] = rest.slice(-2);
  if (rest.length === 1 && first === "to" && setOff !== "forum") return { mood: "reported" };
  if (keyOf(rest.at(-1)) === "or") return { mood: "conditional" };
  if (setOff === "bold" && governor && last?.key === "to" && !isKnown(governor) && !DOUBTS.has(governor.key))
    return { mood: "reported" };
  if (has(rest, DOUBTS, LATER) || rest.some(({ key }) => key === "tonight")) return { mood: "supposed" };
  const subject = rest.findLastIndex(({ key }) => WRITER.has(key));
  const isUnderstood = rest.slice(Math.max(0, subject)).every(isKnown);
  // "I hate to" governs the command, and "I forgot to" too. What ends in any other word was a remark of its own.
  const isGoverned = setOff === "forum" ? first === "to" && begins > start : isSmallWord(keyOf(rest.at(-1))) || isOwn;
  if (!isUnderstood || (setOff === "forum" && isGoverned))
    return { mood: !setOff ? "prose" : isGoverned || place.isEveryday ? "supposed" : "now", isBare: false };
  return {
    isOwn,
    isInDoubt: setOff ? isPolite : !rest.every(isKnown),
    isBare: !isPolite && rest.every(({ key }) => WILLING.has(key)) && (rest.length === 0 || isOwn),
  };
}

/** What stands before an "and" may govern what follows it: "I will not give in and", "One more joke and I". */
function judgeSequel(place: Place, clause: number, joint: number): Verdict {
  const { words, after } = place;
  // After "so I" or "but I" the writer speaks for themselves again.
  if (CONJUNCTIONS.has(keyOf(words[joint])) && keyOf(words[joint + 1]) === "i") return {};
  if (after && words.slice(after.to, joint).every((word) => isFiller(word.key) || isJoint(word) || endsClause(word)))
    // In "no need to pause, just extend it" the denial ends at the comma, though in a list it would not.
    return after.mood === "denied" && words.slice(after.to, joint).some(endsClause)
      ? { isInDoubt: true, isBare: false }
      : { mood: after.mood === "prose" ? "now" : after.mood, isInDoubt: after.isInDoubt && !after.isGuess };
  const before = words.slice(clause, joint).filter((word) => !isFiller(word.key) && !isJoint(word));
  const earlier = words.slice(startOf(words, joint, endsSentence), clause);
  if (before.length === 0 && keyOf(words[joint]) === "and" && has(earlier, REPEATING)) return { mood: "supposed" };
  if (
    before.length === 0 ||
    !SEQUELS.has(keyOf(words[joint])) ||
    before.every(({ key }) => key === "go" || key === "ahead")
  )
    return {};
  const subject = keyOf(before[0]);
  const hasSubject =
    has(before.slice(0, 1), WRITER, THIRD_PERSONS) ||
    ["it", "that", "this"].includes(subject) ||
    namesIn(place, clause, joint).length > 0;
  const isOwn = WRITER.has(subject) || has(words.slice(joint, place.from), WRITER);
  const isThreat = !hasSubject || has(words.slice(clause, joint), REPEATING);
  return has(before, DENIALS, DOUBTS, REPORTS) || isThreat || !isOwn ? { mood: "supposed" } : { isBare: false };
}

/** The clause before: "Dan said:", "Everyone,", "To hang him,", "Never, ever,". */
function judgeClauseBefore(place: Place, sentence: number, clause: number): Verdict {
  const { words, from, after, targets } = place;
  if (clause <= sentence || (after && after.to >= clause - 1)) return {};
  const start = Math.max(sentence, startOf(words, clause - 1, endsClause));
  const before = words.slice(start, clause - 1).filter(({ key }) => key !== "please");
  const isHeading = keyOf(words[clause - 1]) === ":";
  const introduces = before.slice(isHeading ? -SHORT : -1);
  if (has(introduces, REPORTS, LESSONS)) return { mood: "reported" };
  // "Eve (#3):" heads a line in a list of votes.
  const [heads] = isHeading && before.length === 0 ? namesIn(place, sentence, sentence + 1) : [];
  if (heads !== undefined && heads !== place.ownSeat && !targets.includes(heads)) return { mood: "reported" };
  if (keyOf(before[0]) === "should" && !WRITER.has(keyOf(before[1]))) return { mood: "conditional" };
  if (has(words.slice(clause, from), WRITER) || keyOf(words[from]) === "i") return {};
  const goesOn = keyOf(words[place.to]) === "," && place.setOff === "bold";
  if (goesOn && endOfMatch(SNEERING, start, words) === clause - 1) return { mood: "conditional" };
  const [named, ...more] = namesIn(place, start, clause - 1);
  const isAddressed =
    before.length === 1 &&
    (has(before, OTHERS) ||
      (keyOf(words[clause]) === "please" && !isFiller(keyOf(before[0])) && named === undefined && place.setOff) ||
      (named !== undefined && more.length === 0 && !targets.includes(named)));
  if (isAddressed || (keyOf(before[0]) === "to" && place.setOff !== "forum")) return { mood: "supposed" };
  const nearby = words.slice(Math.max(sentence, clause - 2 * SHORT), clause);
  if (nearby.some(({ key }, at) => key === "never" && endsClause(nearby[at + 1]))) return { mood: "denied" };
  if (ASKING.has(keyOf(before[0])) && WRITER.has(keyOf(before[1]))) return { mood: "supposed" };
  return before.length < SHORT && has(before, DOUBTS, LATER) ? { mood: "supposed" } : {};
}

/** "Vote Bob and we lose" says what would follow if others did so. */
function isWarning({ words, from, setOff, isOfTheNight }: Place, at: number): boolean {
  const isOwn = has(words.slice(startOf(words, from, endsClause), from + 1), WRITER);
  const isConsequence = keyOf(words[at]) === "and" && SUBJECTS.has(keyOf(words[at + 1]));
  return isConsequence && !isOwn && (setOff === "bold" || (setOff === null && !isOfTheNight));
}

/** The words after a command, up to the next pause. */
function judgeTail(place: Place, clauseEnd: number): Verdict {
  const { words, to, setOff } = place;
  const isIdle = ({ key }: Word): boolean => isFiller(key) || (key === "tonight" && place.isOfTheNight);
  const at = Math.min(
    clauseEnd,
    endOf(words, to, (word) => !word || !isIdle(word)),
  );
  if (asideAt(words, at) > 0 && (!place.isEveryday || setOff)) return { isBare: false };
  const tail = words.slice(at, clauseEnd);
  const [first, second] = tail.map(keyOf);
  // In "I can't say no", "no mercy for him" and "undo poison Bob" the last word governs what follows it.
  const governs = ["no", "not", "against"].includes(keyOf(words[to - 1])) || UNDOING.has(keyOf(words[to - 1]));
  if (governs && place.startsCommand(at)) return { mood: "prose" };
  // In "Dan's posts" the name says whose they are.
  if (keyOf(words[to - 1]) === "'s" && first !== undefined && !isSmallWord(first)) return { mood: "prose" };
  const isFollowed = place.startsCommand(at);
  if (first === undefined || isFollowed || has(words.slice(to, at), new Set(["thanks", "cheers"]))) return {};
  // After bold, a capital begins a new sentence.
  if (setOff && tail[0]?.isCapital) return { isInDoubt: place.isEveryday && !place.opensWords };
  const opening =
    first === "but" || first === "only" ? keyOf(tail.find(({ key }) => key !== "but" && key !== "only")) : first;
  if (CONDITIONS.has(opening) || first === "or") return { mood: "conditional" };
  if (isWarning(place, at)) return { mood: "conditional" };
  if (isJoint(tail[0])) return place.seatAt(at + 1) !== undefined && tail.length <= SHORT ? { mood: "prose" } : {};
  const isReason =
    REASONS.has(first) ||
    (THIRD_PERSONS.has(first) && second !== undefined && !isJoint(tail[1])) ||
    first === "i" ||
    (first === "for" && /\w\wing$/.test(second ?? "") && !has(tail, LATER)) ||
    (first === "as" && has(tail.slice(1, 2), THIRD_PERSONS, WRITER));
  if (isReason && !(place.isEveryday && !setOff)) return { isBare: false };
  const isPutOff = has(tail, LATER) || tail.some(({ key }) => key === "tonight");
  if (first === "as" && tail.length <= SHORT && has(tail, DOUBTS, DENIALS)) return { mood: "conditional" };
  if (DOUBTS.has(first) || (isPutOff && tail.length <= 2 * SHORT && !(first === "for" && second === "being")))
    return { mood: "supposed" };
  // In "voting Bob makes no sense" the command's words are the subject.
  const isSubject = BEING.has(first) || (keyOf(words[place.from]).endsWith("ing") && /\w\ws$/.test(first));
  if (isSubject) return { mood: setOff ? "reported" : "prose" };
  if (place.isEveryday && !(setOff && place.opensWords)) return { mood: "prose" };
  // In "vote for Bob to stay" it is Bob who stays, so the rest may turn the vote round.
  const goesOn = first === "to" && (second === "be" || words.slice(place.from, to).some(({ key }) => key === "for"));
  if (goesOn) return { mood: "conditional" };
  // "I vote Bob writes it up" proposes something else.
  if (setOff) return { isInDoubt: keyOf(words[place.from - 1]) === "i" && /\w\ws$/.test(first) };
  // "I am out until Friday, but after that I am in" and "I will join as a spectator" ask for something else.
  const isQualified =
    place.targets.length === 0 &&
    ((first === "as" && ARTICLES.has(second ?? "")) || has(words.slice(at, endOf(words, at, endsSentence)), CONTRASTS));
  return PURPOSES.has(first) && second !== undefined && !isQualified
    ? { isInDoubt: true, isBare: false }
    : { mood: "prose" };
}

/** The clause after: ", said Dan", ", but only if", ", maybe", ", Cat and Dan". */
function judgeClauseAfter(place: Place, clauseEnd: number, sentenceEnd: number): Verdict {
  const { words } = place;
  const start = clauseEnd + 1;
  // "Second, Bob lied" may be the second of two points.
  if (
    place.isEveryday &&
    !place.opensWords &&
    clauseEnd < sentenceEnd &&
    !has(words.slice(start, start + 1), SEQUELS, REASONS, MANNERS)
  )
    return keyOf(words[clauseEnd]) === ":" && start === sentenceEnd
      ? { mood: "prose" }
      : { isInDoubt: true, isBare: false };
  if (start >= sentenceEnd || place.startsCommand(start) || place.startsCommand(place.to)) return {};
  if (isWarning(place, start)) return { mood: "conditional" };
  const next = words.slice(start, endOf(words, start, endsClause)).filter(({ key }) => key !== "but" && key !== "only");
  const first = keyOf(next[0]);
  if (next.length === 2 && THIRD_PERSONS.has(first) && /^sa(?:id|ys?)$/.test(keyOf(next[1])))
    return { mood: "reported" };
  if (REASONS.has(first) || THIRD_PERSONS.has(first) || MANNERS.has(first)) return {};
  if (CONDITIONS.has(first)) return { mood: "conditional" };
  if (next.length > 2 * SHORT) return {};
  if (next.length <= SHORT && has(next, REPORTS) && first !== "i") return { mood: "reported" };
  // "Can't be worse" is a remark, where "not yet" and "maybe not" waver.
  if (["can", "could"].includes(first) && keyOf(next[1]) === "not" && next.length > SHORT) return {};
  if (DOUBTS.has(first) || (next.length <= SHORT && has(next, DOUBTS, LATER))) return { mood: "supposed" };
  const isMoreNames = next.every(
    ({ key }, offset) => key === "and" || ![undefined, place.ownSeat].includes(place.seatAt(start + offset)),
  );
  if (isMoreNames && next.length > 0 && !place.setOff) return { isInDoubt: true, isBare: false };
  return !place.setOff && has(next, DOUBTS, LATER) ? { isInDoubt: true } : {};
}

export function stanceOf(place: Place): Stance {
  const { words, from, to, after } = place;
  const [sentence, clause] = [startOf(words, from, endsSentence), startOf(words, from, endsClause)];
  const joint = Math.max(clause, startOf(words, from, isJoint));
  const [clauseEnd, sentenceEnd] = [endOf(words, to, endsClause), endOf(words, to, endsSentence)];

  const lead = judgeLead(place, Math.max(joint, after?.to ?? 0));
  const isInLastClause = words.slice(clauseEnd, sentenceEnd).length <= SHORT && clauseEnd - to <= 2 * SHORT;
  const isQuestion =
    keyOf(words[sentenceEnd]) === "?" &&
    ((isInLastClause && !(place.setOff && words[to]?.isCapital)) || ASKING.has(keyOf(words[clause])));
  // "Can I see Bob?" asks leave to do it, or asks about the rules. With a "please", or a "can you" about the writer, it
  // can only be the first.
  const asksLeave =
    !place.setOff &&
    lead.mood === undefined &&
    ["can", "could", "may", "might"].includes(keyOf(words.slice(clause, from).find(({ key }) => !isFiller(key))));
  const isPleased =
    words.slice(clause, sentenceEnd).some(({ key }) => key === "please") ||
    (words.slice(clause, from).some(({ key }) => key === "you") &&
      words.slice(from, to).some(({ key }) => key === "me" || key === "my"));
  const verdicts: Verdict[] = [
    lead,
    joint > clause || after ? judgeSequel(place, clause, joint > clause ? joint - 1 : from) : {},
    judgeClauseBefore(place, sentence, clause),
    judgeTail(place, clauseEnd),
    judgeClauseAfter(place, clauseEnd, sentenceEnd),
    words.slice(sentence, from).some((word, at, all) => opensCondition(word, all[at - 1]))
      ? { mood: "conditional" }
      : {},
    asksLeave && (isQuestion || keyOf(words[from - 1]) === "i")
      ? { isInDoubt: !isPleased }
      : isQuestion
        ? { mood: "asked" }
        : {},
  ];
  return {
    mood: MOODS[Math.max(...verdicts.map(({ mood = "now" }) => MOODS.indexOf(mood)))] ?? "now",
    isInDoubt: verdicts.some(({ isInDoubt }) => isInDoubt),
    isBare: verdicts.every(({ isBare = true, isInDoubt }) => isBare && !isInDoubt),
    isOwn: lead.isOwn === true,
  };
}
