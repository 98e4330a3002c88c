import { nth } from "../../game/arrays.ts";
import type { Command } from "../../game/command.ts";
import type { Vocabulary } from "../../game/vocabulary.ts";
import { choiceOf, withText } from "../parsed.ts";
import { sentencesIn } from "../plain/clauses.ts";
import { correctionBy, openingFor, questionOf } from "../plain/corrections.ts";
import { isSameCommand, type Likely } from "../plain/reading.ts";
import { AMENDING, amendedTarget, keysIn } from "../plain/retraction.ts";
import type { Line } from "./line.ts";

const overruled = ({ typed }: Line): Line => ({ typed, as: "overruled" });

const isMessage = (command: Command): boolean => withText(command, String) !== null;

const isAimedChoice = (command: Command): boolean => (choiceOf(command)?.targets.length ?? 0) > 0;

/** The offer for "take A, actually B" names B. */
function selfCorrected(line: Line, vocabulary: Vocabulary): Line {
  if (line.as !== "likely" || line.firm || amendedTarget(keysIn(line.typed), vocabulary) === null) return line;
  const correction = correctionBy(line.typed, openingFor(line.command, vocabulary), vocabulary);
  return correction && correction !== "stopped" ? { ...line, command: correction.command } : line;
}

/** "Sorry, I meant heal Bob" corrects a choice of another verb, which could otherwise stand beside it. */
const displaces = (earlier: Command, later: Command, between: readonly Line[]): boolean =>
  [earlier, later].every(isAimedChoice) &&
  questionOf(earlier) !== questionOf(later) &&
  between.some(({ typed }) => AMENDING.test(keysIn(typed)));

/** A later line that corrects an earlier one wins, or stops it. What is stopped is still offered. */
export function corrected(lines: readonly Line[], vocabulary: Vocabulary): Line[] {
  const result: Line[] = [];
  const answers = new Map<string, number>();
  let last: { readonly at: number; readonly command: Command } | null = null;
  for (const found of lines) {
    let line = selfCorrected(found, vocabulary);
    const amends: boolean = line.as === "talk" || line.as === "failed" || (line.as === "likely" && !line.firm);
    const corrections: (Likely | "stopped" | null)[] = [];
    if (last && amends && !isMessage(last.command))
      for (const sentence of sentencesIn(line.typed))
        corrections.push(correctionBy(sentence, openingFor(last.command, vocabulary), vocabulary));
    const correction = corrections.findLast((each) => each !== null);
    if (last && correction && (correction !== "stopped" || line.as !== "likely")) {
      const earlier = nth(result, last.at);
      result[last.at] =
        correction === "stopped"
          ? { typed: `${earlier.typed} … ${line.typed}`, as: "likely", command: last.command, firm: false }
          : overruled(earlier);
      if (correction === "stopped") {
        // It is not clear how far back it reaches.
        for (const [at, each] of result.entries())
          if (each.as === "sure" && !("request" in each.command))
            result[at] = { typed: each.typed, as: "likely", command: each.command, firm: false };
        last = null;
        continue;
      }
      line = { typed: line.typed, as: "likely", command: correction.command, firm: correction.doubt === 0 };
    }
    if ("command" in line) {
      if (last && displaces(last.command, line.command, [...result.slice(last.at + 1), line]))
        result[last.at] = { typed: nth(result, last.at).typed, as: "likely", command: last.command, firm: false };
      const question = questionOf(line.command);
      const at = question === null ? undefined : answers.get(question);
      const earlier = result[at ?? -1];
      // "join as Annie" loses nothing to a "yes" after it, nor a command to a weaker reading of the same.
      const repeats =
        earlier &&
        "command" in earlier &&
        (isSameCommand(earlier.command, line.command) ||
          (isSameCommand(line.command, JOIN) &&
            "request" in earlier.command &&
            earlier.command.request.type === "join"));
      if (
        repeats &&
        (earlier.as === "sure" ||
          (earlier.as === "likely" && earlier.firm) ||
          !isSameCommand(earlier.command, line.command))
      )
        continue;
      if (earlier && at !== undefined) result[at] = overruled(earlier);
      if (question !== null) answers.set(question, result.length);
      last = { at: result.length, command: line.command };
    }
    result.push(line);
  }
  return result;
}

const JOIN: Command = { request: { type: "join", name: null } };
