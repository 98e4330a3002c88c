import type { Act, Choice, Command } from "../game/command.ts";
import type { Parsed } from "../game/vocabulary.ts";

export const isCommand = (parsed: Parsed | null): parsed is Command => parsed !== null && !("problem" in parsed);

export const choiceOf = (parsed: Parsed | null): Choice | null =>
  parsed !== null && "move" in parsed && parsed.move.type === "choice" ? parsed.move.choice : null;

export const isChoice = (parsed: Parsed | null): boolean => choiceOf(parsed) !== null;

/** A night choice, or what was surely meant as one or as a `gm:`. */
export const isSecret = (parsed: Parsed | null): boolean =>
  isChoice(parsed) || (parsed !== null && "secret" in parsed && parsed.doubt === "slip");

/** A command, or what may have been meant as one. */
export const isMeant = (parsed: Parsed | null): parsed is Parsed =>
  parsed !== null && !("problem" in parsed && parsed.doubt === "talk");

/** The steps of a move, also of one that the GM makes for a player. */
export function actsOf(parsed: Parsed | null): readonly Act[] {
  const move =
    !isCommand(parsed) || "request" in parsed
      ? null
      : "move" in parsed
        ? parsed.move
        : "move" in parsed.directive
          ? parsed.directive.move
          : null;
  return move?.type === "acts" ? move.acts : [];
}

/** The command with its free text changed, or null if it has none. */
export function withText(parsed: Parsed | null, change: (text: string) => string): Command | null {
  if (!isCommand(parsed)) return null;
  if ("request" in parsed) {
    return parsed.request.type === "gm" ? { request: { type: "gm", text: change(parsed.request.text) } } : null;
  }
  if ("directive" in parsed) {
    const { directive } = parsed;
    if (directive.type === "set") {
      const last = directive.lines.at(-1);
      return last?.key === "intro"
        ? { directive: { ...directive, lines: directive.lines.with(-1, { ...last, value: change(last.value) }) } }
        : null;
    }
    if (directive.type === "for") {
      const spoken = directive.move && withText({ move: directive.move }, change);
      return spoken && "move" in spoken ? { directive: { ...directive, move: spoken.move } } : null;
    }
    if ("list" in directive) return { directive: { ...directive, list: change(directive.list) } };
    return "text" in directive ? { directive: { ...directive, text: change(directive.text) } } : null;
  }
  const last = actsOf(parsed).at(-1);
  if (parsed.move.type !== "acts" || last?.verb !== "defense") return null;
  return { move: { ...parsed.move, acts: parsed.move.acts.with(-1, { ...last, text: change(last.text) }) } };
}

export const typeOf = (parsed: Parsed | null): string =>
  !isCommand(parsed)
    ? ""
    : "request" in parsed
      ? parsed.request.type
      : "directive" in parsed
        ? parsed.directive.type
        : parsed.move.type;
