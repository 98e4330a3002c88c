import type { Command } from "../game/command.ts";
import type { Parsed, Problem, Vocabulary } from "../game/vocabulary.ts";
import { findName } from "./names.ts";
import { isCommand, typeOf } from "./parsed.ts";
import { keyOf } from "./tokens.ts";

const FOR = /^(?:for|on behalf of) ([^:]{1,60}?) ?: ?(.*)$/i;

/** Without its colon: "for Bob, vote Cat". */
const LOOSELY = /^(?:for|on behalf of) (.+)$/i;
const LONGEST_NAME = 4;
const LONGEST_LINE = 200;

const vocabularyOf = (seat: number | null, vocabulary: Vocabulary): Vocabulary => ({
  ...vocabulary,
  writer: { ...vocabulary.writer, seat, isGm: false },
  openings: seat === null ? [] : (vocabulary.openingsOf?.(seat) ?? []),
});

/** The seat and the words of a line of the GM's such as "for Bob: vote Cat", with what they are read against. */
export function splitFor(
  line: string,
  vocabulary: Vocabulary,
): { seat: number | Problem; words: string; theirs: Vocabulary } | null {
  const [, name, words = ""] = (vocabulary.writer.isGm && FOR.exec(line)) || [];
  if (name === undefined) return null;
  const seat = findName(keyOf(name), vocabulary.names);
  return { seat, words, theirs: vocabularyOf(typeof seat === "number" ? seat : null, vocabulary) };
}

/** The words after "for Bob:" from a player who is not Bob. Null for any other line. */
export function forAnother(line: string, { names, writer }: Vocabulary): string | null {
  const [, name, words = ""] = (!writer.isGm && FOR.exec(line)) || [];
  const isAnother = name !== undefined && names.some(({ key }, seat) => key === keyOf(name) && seat !== writer.seat);
  return isAnother ? words : null;
}

/** A report would go to the player, and not to the GM who asked. */
export function forSeat(seat: number, command: Command): Command | null {
  if (typeOf(command) === "ready") return { directive: { type: "for", seat, move: null } };
  return "move" in command && command.move.type !== "orders"
    ? { directive: { type: "for", seat, move: command.move } }
    : null;
}

type Read = (words: string, theirs: Vocabulary) => Parsed | null;

/** A player's name and then a move: "Bob, vote Cat", or "Bob votes Cat". */
export function moveAfterName(text: string, vocabulary: Vocabulary, read: Read): Command | null {
  const words = vocabulary.writer.isGm && text.length <= LONGEST_LINE ? text.split(/\s+/) : [];
  for (let cut = 1; cut < words.length && cut <= LONGEST_NAME; cut++) {
    const seat = findName(
      keyOf(
        words
          .slice(0, cut)
          .join(" ")
          .replace(/[,;:]$/, ""),
      ),
      vocabulary.names,
    );
    if (typeof seat !== "number") continue;
    const rest = words
      .slice(cut)
      .join(" ")
      .replace(/^[–—-] /, "");
    for (const phrase of [rest, rest.replace(/^(\p{L}+)s\b/u, "$1")]) {
      const parsed = read(phrase, vocabularyOf(seat, vocabulary));
      if (isCommand(parsed) && "move" in parsed) return forSeat(seat, parsed);
    }
  }
  return null;
}

/** What a line such as "for Bob, vote Cat" likely means. */
export const looseFor = (line: string, vocabulary: Vocabulary, read: Read): Command | null =>
  moveAfterName(LOOSELY.exec(line)?.[1] ?? "", vocabulary, read);

/** Whatever follows a player's name here may be a secret, so a line that fails is never passed on as words. */
export function parseFor(line: string, vocabulary: Vocabulary, read: Read): Parsed | null {
  const parts = splitFor(line, vocabulary);
  if (!parts)
    return looseFor(line, vocabulary, read) && { problem: { type: "for-needs-move" }, doubt: "slip", secret: true };
  const { seat, words, theirs } = parts;
  const parsed = read(words, theirs);
  // "For example: …" names nobody and makes no move.
  if (typeof seat !== "number")
    return isCommand(parsed) && "move" in parsed ? { ...seat, doubt: "slip", secret: true } : null;
  const problem =
    parsed && "problem" in parsed && parsed.doubt !== "talk" ? parsed.problem : ({ type: "for-needs-move" } as const);
  return (isCommand(parsed) && forSeat(seat, parsed)) || { problem, doubt: "slip", secret: true };
}
