import { nth, present } from "../game/arrays.ts";
import type { Command } from "../game/command.ts";
import type { Rules, Turn } from "../game/contract.ts";
import type { Reason } from "../game/reason.ts";
import { done, type Ruling, refuse } from "../game/ruling.ts";
import type { Seat } from "../game/state.ts";
import type { Line } from "../language/mail/line.ts";
import { LONGEST_COMMAND } from "../language/parse.ts";
import { actsOf, typeOf } from "../language/parsed.ts";
import type { Incoming } from "./incoming.ts";
import { obey } from "./obey.ts";
import { objectionToOffer, offering } from "./offers.ts";

const MOST_COMMANDS = 40;

/** An answer repeats no more of what it passed over. */
const MOST_SHOWN = 5;

/** In the lobby one command can move the seats that the next one was read against. */
function reseated(command: Command, before: readonly Seat[], now: readonly Seat[]): Command | { problem: Reason } {
  if (before.length === now.length && before.every((seat, index) => seat === now[index])) return command;
  if ("move" in command) return { problem: { type: "seats-changed" } };
  if (!("directive" in command && "seat" in command.directive)) return command;
  const seat = now.indexOf(nth(before, command.directive.seat));
  return seat < 0 ? { problem: { type: "seat-gone" } } : { directive: { ...command.directive, seat } };
}

/** It is private, is read back, and can still be changed. */
function isHarmless(command: Command, { grammar }: Rules): boolean {
  if ("request" in command) return !/^(?:quit|confirm|agree|gm|allow|post-it)$/.test(command.request.type);
  if (!("move" in command)) return command.directive.type === "undo";
  const { move } = command;
  return move.type === "choice"
    ? !grammar.asks.some(({ verb, final }) => final && verb === move.choice.verb)
    : move.type !== "acts";
}

function follow(
  turn: Turn,
  mail: Incoming,
  line: Extract<Line, { command: Command }>,
  seats: readonly Seat[],
): Ruling[] {
  const { typed } = line;
  const command = reseated(line.command, seats, turn.game.seats);
  const about = (reason: Reason): Reason => ({ type: "about", typed, reason });
  if ("problem" in command) return [refuse(about(command.problem))];
  if (line.as === "likely" && !(line.firm && isHarmless(command, turn.rules)))
    return [offering(turn, mail, { type: "unclear", typed }, { command, list: null })];
  const instead = line.as === "sure" && line.instead ? { command: line.instead, list: null } : undefined;
  return obey(turn, mail, command).flatMap((ruling) => {
    if ("done" in ruling)
      return line.as === "likely" && ruling.done ? [ruling, done({ type: "read-as", typed, command })] : [ruling];
    return [
      {
        refused: about(ruling.refused),
        offer: instead && !objectionToOffer(turn, mail, instead) ? instead : undefined,
      },
    ];
  });
}

const LONGEST_MANNERS = 4;

/** The accused has one defense. It must not be spent on the bare word while their case goes unread. */
function keepingTheDefense(lines: readonly Line[]): readonly Line[] {
  const unread = lines.flatMap(({ as, typed }) => (as === "talk" ? typed.split(/\s+/) : []));
  const isSpent = lines.some((line) => {
    const isBare = "command" in line && actsOf(line.command).some((act) => act.verb === "defense" && act.text === "");
    return isBare && (unread.length > 0 || (line.as === "likely" && line.typed.split(" ").length > LONGEST_MANNERS));
  });
  return lines.map((line) =>
    isSpent && "command" in line && actsOf(line.command).length > 0
      ? { typed: line.typed, as: "failed", problem: { type: "defense-without-case" } }
      : line,
  );
}

export const counts = ({ as }: Line): boolean => as === "sure" || as === "likely" || as === "failed";

/** A mail gets each of these once, however often it asks. */
const isReport = (command: Command): boolean =>
  /^(?:status|help|catch-up|posts-by|votes|export|orders|undo)$/.test(typeOf(command));

export function followAll(turn: Turn, mail: Incoming, all: readonly Line[]): Ruling[] {
  const seen = new Set<string>();
  const lines = keepingTheDefense(all).filter((line, index) => {
    if (
      !counts(line) ||
      (line.as !== "likely" && line.typed === all[index - 1]?.typed && all[index - 1]?.as === line.as)
    )
      return false;
    const report = "command" in line && isReport(line.command) ? JSON.stringify(line.command) : null;
    return report === null || (!seen.has(report) && seen.add(report));
  });
  if (lines.length > MOST_COMMANDS) return [refuse({ type: "too-many-commands", most: MOST_COMMANDS })];
  const seats = [...turn.game.seats];
  const rulings = lines.flatMap((line) =>
    "command" in line
      ? follow(turn, mail, line, seats)
      : present(line.problem && refuse({ type: "about", typed: line.typed, reason: line.problem })),
  );
  const shown = (as: "talk" | "overruled" | "words"): Ruling[] => {
    const typed = all
      .filter((line) => line.as === as)
      .map((line) => line.typed.slice(0, LONGEST_COMMAND))
      .slice(0, MOST_SHOWN);
    return typed.length > 0 ? [done({ type: "passed-over", as, typed })] : [];
  };
  const hasReceipt = rulings.some((ruling) => "done" in ruling && ruling.done);
  return [...rulings, ...(hasReceipt ? [...shown("overruled"), ...shown("talk")] : []), ...shown("words")];
}
