import type { Parsed, Vocabulary } from "../../game/vocabulary.ts";
import { forAnother, forSeat, looseFor, moveAfterName, splitFor } from "../for-player.ts";
import { withoutOpening } from "../manners.ts";
import { parseCommand } from "../parse.ts";
import { isCommand } from "../parsed.ts";
import { readPlainly } from "../plain/reading.ts";
import type { Line } from "./line.ts";

/** A line such as "for Bob: my vote goes to Cat" is Bob's move or fails. It is never read as a command of the GM's own. */
export function forLine(typed: string, parsed: Parsed | null, vocabulary: Vocabulary): Line | null {
  const anothers = forAnother(withoutOpening(typed), vocabulary);
  if (anothers !== null && isCommand(parseCommand(anothers, vocabulary)))
    return { typed, as: "failed", problem: { type: "only-gm" } };
  const parts = splitFor(withoutOpening(typed), vocabulary);
  if (!parts) {
    const opened = withoutOpening(typed);
    const command = isCommand(parsed)
      ? null
      : (looseFor(opened, vocabulary, parseCommand) ??
        (vocabulary.writer.seat === null ? moveAfterName(opened, vocabulary, parseCommand) : null));
    return command && { typed, as: "likely", command, firm: false };
  }
  if (!parsed) return null;
  if (isCommand(parsed)) return { typed, as: "sure", command: parsed };
  const { seat, words, theirs } = parts;
  const likely = readPlainly(words, theirs).at(-1);
  const command = likely && typeof seat === "number" && forSeat(seat, likely.command);
  return command ? { typed, as: "likely", command, firm: false } : { typed, as: "failed", problem: parsed.problem };
}
