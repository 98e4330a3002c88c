import type { Parsed, Vocabulary } from "../../game/vocabulary.ts";
import { parseDirective } from "../directives.ts";
import { withoutOpening } from "../manners.ts";
import { isCommand, isMeant, typeOf } from "../parsed.ts";
import { isAll, sentencesIn, wordsIn } from "../plain/clauses.ts";
import { INTERJECTIONS, MANNERS } from "../plain/lexicon.ts";
import { isSameCommand, type Likely, readPlainly, readSentence } from "../plain/reading.ts";
import { forLine } from "./for-line.ts";
import type { Line } from "./line.ts";
import { questionLine } from "./question-line.ts";

import { readLine } from "./rows.ts";

/** One line, or several that read as one, with the exact parser's result. */
export interface Passage {
  readonly typed: string;
  readonly parsed: Parsed | null;
  /** It is a greeting, a sign-off or the writer's name. */
  readonly courtesy: boolean;
  /** It is several lines that hang together. */
  readonly tied: boolean;
}

export const likely = ({ typed, command, doubt }: Likely, firm = true): Line => ({
  typed,
  as: "likely",
  command,
  firm: firm && doubt === 0,
});

/** A sentence amid others that is a command in the manual's words. */
function buried(typed: string, vocabulary: Vocabulary): Line[] {
  const { parsed } = readLine(typed, vocabulary);
  return isCommand(parsed) && typed.includes(" ") ? [{ typed, as: "likely", command: parsed, firm: false }] : [];
}

/** `alone`: the mail says nothing else, so that a mere name or "yes" can only be the answer to what was asked. */
export function linesOf({ typed, parsed, courtesy, tied }: Passage, alone: boolean, vocabulary: Vocabulary): Line[] {
  const entered = forLine(typed, parsed, vocabulary);
  if (entered) return [entered];
  if (isCommand(parsed)) {
    // A setting that is refused is not offered as a change to this phase.
    const instead =
      typeOf(parsed) === "set"
        ? undefined
        : readPlainly(typed, vocabulary).findLast(
            ({ by, command }) =>
              by === "verb" &&
              !isSameCommand(command, parsed) &&
              !("request" in parsed && typeOf(command) === typeOf(parsed)),
          )?.command;
    return [{ typed, as: "sure", command: parsed, instead }];
  }
  if (parsed?.setting) return [{ typed, as: "failed", problem: parsed.problem }];

  const question = questionLine(typed, vocabulary);
  if (question) return [question];
  const sentences = sentencesIn(typed);
  // Half an order is never offered as if it were the whole.
  const lines = (tied && isMeant(parsed) && sentences.length > 1 ? [] : sentences).flatMap(
    (sentence, index): Line[] => {
      const found = readSentence(sentence, vocabulary, sentences[index - 1]).filter(
        ({ by, doubt }) => (!courtesy || by === "verb") && (by !== "alone" || alone || doubt === 0),
      );
      const exact = sentences.length > 1 && found.length === 0 ? buried(sentence, vocabulary) : [];
      const others = sentences.filter((other) => other !== sentence && !isAll(wordsIn(other), INTERJECTIONS, MANNERS));
      const read = [
        ...found.map((each) => likely(each, each.by !== "alone" || (alone && others.length === 0))),
        ...exact,
      ];
      return read.length > 0 ? read : [{ typed: sentence, as: "talk" }];
    },
  );
  // The GM's "deadline 40d" is a command that fails, and no question about the deadline.
  const isOrder = vocabulary.writer.isGm && isMeant(parseDirective(withoutOpening(typed), vocabulary));
  if (lines.some((line) => "command" in line && !(isOrder && "request" in line.command))) return lines;
  // The list of changes is the answer to "undo Bob's vote", and changes nothing.
  if (vocabulary.writer.isGm && vocabulary.writer.seat === null && /^undo\b/i.test(withoutOpening(typed)))
    return [{ typed, as: "likely", command: { directive: { type: "undo", count: 1 } }, firm: true }];
  if (parsed && parsed.doubt !== "talk") return [{ typed, as: "failed", problem: parsed.problem }];
  return courtesy && !parsed ? [] : [{ typed, as: "talk", problem: parsed?.problem }];
}
