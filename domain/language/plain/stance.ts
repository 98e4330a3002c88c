import type { Vocabulary } from "../../game/vocabulary.ts";
import { parseCommand } from "../parse.ts";
import { actsOf } from "../parsed.ts";
import { type Clause, clausesOf, has, isAll, type Word, wordsIn } from "./clauses.ts";
import {
  ASKING,
  CONDITIONS,
  CONJUNCTIONS,
  DENIALS,
  DOUBTS,
  FILLERS,
  GREETINGS,
  INTERJECTIONS,
  LATER,
  LESSONS,
  MANNERS,
  OTHERS,
  REPORTS,
} from "./lexicon.ts";
import { mentionAt } from "./mentions.ts";
import { retracts } from "./retraction.ts";

/**
 * How a writer stands to a command in bold. `does`: they do it now. `unclear`: they may. `mentions`: it stands in a
 * question, a denial, a report or a lesson.
 */
export type Stance = "does" | "unclear" | "mentions";

const CONTEXT = 300;

/** Mail clients wrap a line at about 70 columns. */
const WRAPPED =
  /(?:^|\n)[^\n]{55,}[\p{L},]\n$|(?:\b(?:not|never|to|will|would|should|could|might|if|I)|n['’]t) *\n$|(?:\b(?:said|wrote|says)|:) *\n+$|\b[Ii]f [^\n.]*, *\n$/u;

/** The sentence as far as the span. */
function leadOf(before: string): string {
  const lineStart = before.lastIndexOf("\n") + 1;
  const above = before.slice(0, lineStart);
  const text = WRAPPED.test(above)
    ? `${above.trimEnd().split("\n").at(-1)} ${before.slice(lineStart)}`
    : before.slice(lineStart);
  return text.split(/[.!?]+\s/).at(-1) ?? "";
}

const SUBJECTS =
  /^(?:i|he|she|you|they|we|it|this|that|there|my|his|her|their|nobody|and|or|sorry|obviously|sadly|anyway|for|too|instead|now|today|tonight|then|again)$/;

function stanceBefore(lead: string, typed: string, vocabulary: Vocabulary): Stance {
  const clauses = clausesOf([`${lead} x`]);
  const whole = (clauses.at(-1) ?? []).slice(0, -1);
  const own = whole.slice(whole.findLastIndex(({ key }) => key === "and" || key === "then") + 1);
  const above = isAll(whole, MANNERS) ? (clauses.at(-2) ?? []) : [];
  const introduces = /:\s*$/.test(lead) ? above : above.slice(-1);
  if (has(own, DENIALS, REPORTS, LESSONS) || has(introduces, REPORTS, LESSONS) || /["“‘]$/.test(lead))
    return "mentions";
  // "Dan: vote Bob" is in a tally, and "Everyone, vote Bob" is said to others.
  const isName =
    above.length === 1 &&
    mentionAt(above, 0, false, vocabulary)?.guessed === false &&
    !wordsIn(typed).some(({ key }) => key === above[0]?.key);
  const isSomeone = above.length === 1 && !/^I\b/.test(typed) && (has(above, OTHERS) || isName);
  const keys = clauses.map((clause) => clause.map(({ key }) => key).join(" "));
  // "I will not give in and", "Never, ever,", "To hang him," and "Should we do this:" all govern what follows.
  const governed =
    has(whole, DENIALS) ||
    above[0]?.key === "to" ||
    keys.some(
      (clause, index) =>
        (/(?:^| )never$/.test(clause) && index >= keys.length - 3) ||
        /^(?:should|shall|do|can|could|would) (?:i|we)\b/.test(clause),
    );
  // As a noun it counts only where it is handed in: "here is my defense".
  if (
    /^(?:my|a|the)$/.test(own.at(-1)?.key ?? "") &&
    !isSomeone &&
    !governed &&
    !clauses.some((clause) => has(clause, CONDITIONS))
  )
    return /^(?:(?:so|ok|okay|now) )?(?:(?:here|this) (?:is|'s) |i (?:make|post|give|present) )?my$/.test(
      own.map(({ key }) => key).join(" "),
    )
      ? "does"
      : "unclear";
  if (
    isSomeone ||
    governed ||
    clauses.some((clause) => has(clause, CONDITIONS)) ||
    has([...whole, ...(above.length < 3 ? above : [])], DOUBTS, LATER) ||
    has(whole, LESSONS)
  )
    return "unclear";
  // "One more joke and I vote Bob" is a threat, and so is whatever else has no subject before its "and".
  const opening =
    whole.length - own.length > 1 ? whole.find((word) => !isAll([word], CONJUNCTIONS, INTERJECTIONS)) : undefined;
  const hasSubject =
    !opening ||
    /^(?:i|he|she|they|it|that|this|his|her|their)$/.test(opening.key) ||
    actsOf(
      parseCommand(
        whole
          .slice(0, -own.length - 1)
          .map(({ key }) => key)
          .join(" "),
        vocabulary,
      ),
    ).length > 0 ||
    vocabulary.names.some(({ key }) => key === opening.key);
  if (!hasSubject || has(whole.slice(0, whole.length - own.length), new Set(["again", "more"]))) return "unclear";
  if (/^I\b/.test(typed)) return has(own, OTHERS) ? "unclear" : "does";
  const fromSubject = own.slice(
    Math.max(
      0,
      own.findLastIndex(({ key }) => key === "i"),
    ),
  );
  const names = (word: Word): boolean => vocabulary.names.some(({ key }) => key === word.key) && has(own, GREETINGS);
  return fromSubject.every(
    (word) =>
      isAll([word], FILLERS, MANNERS, INTERJECTIONS, CONJUNCTIONS) ||
      word.key === "sorry" ||
      word.key === "say" ||
      names(word),
  ) && !has(fromSubject, new Set(["we", "is", "are"]))
    ? "does"
    : "unclear";
}

function stanceAfter(tail: string, byNight: boolean, vocabulary: Vocabulary): Stance {
  const sentence = /^[^.!?\n]*/.exec(tail)?.[0] ?? "";
  const clauses = clausesOf([`x ${sentence}`]);
  const [own, next] = [(clauses[0] ?? []).slice(1), clauses[1] ?? []];
  const [first] = own;
  if (/^[ !]*[?？]/.test(tail) || /^["”’]/.test(tail)) return "mentions";
  const aside = first ? own : next;
  if (aside.length <= 3 && has(aside, new Set(["said", "says", "wrote"]))) return "mentions";
  if ((aside.length <= 2 && tail.startsWith("?", sentence.length)) || (first && !first.capital && has(own, CONDITIONS)))
    return "unclear";
  const putsOff = (words: Clause): boolean =>
    words.length < 6 && (has(words, LATER) || (!byNight && has(words, new Set(["tonight"]))));
  const opens = (words: Clause): string => words.find(({ key }) => !/^(?:but|only)$/.test(key))?.key ?? "";
  if (putsOff(own) || [opens(own), first ? "" : opens(next)].some((key) => CONDITIONS.has(key) || DOUBTS.has(key)))
    return "unclear";
  if (!first) return putsOff(next) ? "unclear" : "does";
  return first.capital ||
    SUBJECTS.test(first.key) ||
    MANNERS.has(first.key) ||
    mentionAt(own, 0, false, vocabulary)?.guessed === false
    ? "does"
    : "unclear";
}

/** `start` and `end` are those of the span in `text`. */
export function stanceOf(text: string, start: number, end: number, byNight: boolean, vocabulary: Vocabulary): Stance {
  const typed = text.slice(start, end).trim();
  const lead = leadOf(text.slice(Math.max(0, start - CONTEXT), start));
  const tail = /[.!]$/.test(typed) ? "" : text.slice(end, end + CONTEXT);
  const asked = ASKING.has(wordsIn(lead)[0]?.key ?? "") && /^[^.!\n]*\?/.test(tail);
  const stances = [stanceBefore(lead, typed, vocabulary), stanceAfter(tail, byNight, vocabulary)];
  if (asked || stances.includes("mentions")) return "mentions";
  const [rest = "", next = ""] = text
    .slice(end, end + CONTEXT)
    .split(/[.!?\n]+/)
    .filter((each, index) => index === 0 || each.trim() !== "");
  return stances.includes("unclear") || retracts(rest) || retracts(next) ? "unclear" : "does";
}
