import type { Command } from "../game/command.ts";
import type { Parsed, Problem, Vocabulary } from "../game/vocabulary.ts";
import { findName } from "./names.ts";
import { isCommand, typeOf } from "./parsed.ts";
import { keyOf } from "./tokens.ts";

const FOR = /^(?:for|on behalf of) ([^:]{1,60}?) ?: ?(.*)$/i;

/** The seat and the words of a line of the GM's such as "for Bob: vote Cat", with what they are read against. */
export function splitFor(
  line: string,
  vocabulary: Vocabulary,
): { seat: number | Problem; words: string; theirs: Vocabulary } | null {
  const [, name, words = ""] = (vocabulary.writer.isGm && FOR.exec(line)) || [];
  if (name === undefined) return null;
  const seat = findName(keyOf(name), vocabulary.names);
  const own = typeof seat === "number" ? seat : null;
  const openings = own === null ? [] : (vocabulary.openingsOf?.(own) ?? []);
  return { seat, words, theirs: { ...vocabulary, writer: { ...vocabulary.writer, seat: own, isGm: false }, openings } };
}

/** A report would go to the player, and not to the GM who asked. */
export function forSeat(seat: number, command: Command): Command | null {
  if (typeOf(command) === "ready") return { directive: { type: "for", seat, move: null } };
  return "move" in command && command.move.type !== "orders"
    ? { directive: { type: "for", seat, move: command.move } }
    : null;
}

/** Whatever follows a player's name here may be a secret, so a line that fails is never passed on as words. */
export function parseFor(
  line: string,
  vocabulary: Vocabulary,
  read: (words: string, theirs: Vocabulary) => Parsed | null,
): Parsed | null {
  const parts = splitFor(line, vocabulary);
  if (!parts) return null;
  const { seat, words, theirs } = parts;
  const parsed = read(words, theirs);
  // "For example: …" names nobody and makes no move.
  if (typeof seat !== "number")
    return isCommand(parsed) && "move" in parsed ? { ...seat, doubt: "slip", secret: true } : null;
  const problem =
    parsed && "problem" in parsed && parsed.doubt !== "talk" ? parsed.problem : ({ type: "for-needs-move" } as const);
  return (isCommand(parsed) && forSeat(seat, parsed)) || { problem, doubt: "slip", secret: true };
}
