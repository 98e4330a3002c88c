import { nth, present } from "../game/arrays.ts";
import { actsOf, type Command, isSame } from "../game/command.ts";
import type { Turn } from "../game/contract.ts";
import type { Reason } from "../game/reason.ts";
import { done, type Ruling, refuse } from "../game/ruling.ts";
import type { Seat } from "../game/state.ts";
import { type Given, type Item, isGiven } from "../language/items.ts";
import { LONGEST_COMMAND } from "../language/passages.ts";
import type { Incoming } from "./incoming.ts";
import { obey } from "./obey.ts";
import { objectionToOffer, offering } from "./offers.ts";

// The policy for private mail: each command is carried out, offered or refused, by how sure it is and what is at stake.

const MOST_COMMANDS = 40;

/** An answer repeats no more of what it passed over. */
const MOST_SHOWN = 5;

export const counts = (item: Item): item is Given | Extract<Item, { as: "failed" }> =>
  isGiven(item) || item.as === "failed";

export const isOnlyOffered = ({ as, isInDoubt, traits }: Given): boolean =>
  as === "likely" && (isInDoubt || traits.stakes === "binding");

/** In the lobby one command can move the seats that the next one was read against. */
function reseated(command: Command, before: readonly Seat[], now: readonly Seat[]): Command | { problem: Reason } {
  if (
    before.length === now.length &&
    before.every((seat, index) => seat === now[index] || seat.holder === now[index]?.holder)
  )
    return command;
  if ("move" in command) return { problem: { type: "seats-changed" } };
  if (!("directive" in command && "seat" in command.directive)) return command;
  const seat = now.indexOf(nth(before, command.directive.seat));
  return seat < 0 ? { problem: { type: "seat-gone" } } : { directive: { ...command.directive, seat } };
}

function follow(turn: Turn, mail: Incoming, given: Given, seats: readonly Seat[]): Ruling[] {
  const { typed, as, instead } = given;
  const command = reseated(given.command, seats, turn.game.seats);
  const about = (reason: Reason): Reason => ({ type: "about", typed, reason });
  if ("problem" in command) return [refuse(about(command.problem))];
  if (isOnlyOffered(given)) return [offering(turn, mail, { type: "unclear", typed }, { command, list: null })];
  const other = instead && { command: instead, list: null };
  return obey(turn, mail, command).flatMap((ruling) => {
    if ("refused" in ruling)
      return {
        refused: about(ruling.refused),
        offer: other && !objectionToOffer(turn, mail, other) ? other : undefined,
      };
    return as === "likely" && ruling.done ? [ruling, done({ type: "read-as", typed, command })] : ruling;
  });
}

/** The accused has one defense. It must not be spent on the bare word while their case goes unread. */
function keepingTheDefense(items: readonly Item[]): readonly Item[] {
  const isBare = (item: Item): boolean =>
    isGiven(item) && actsOf(item.command).some((act) => act.verb === "defense" && act.text === "");
  if (!items.some(isBare) || !items.some(({ as }) => as === "talk")) return items;
  return items.map((item) =>
    isGiven(item) && actsOf(item.command).length > 0
      ? { typed: item.typed, as: "failed", problem: { type: "defense-without-case" } }
      : item,
  );
}

/** A mail gets each report once, however often it asks, and a line that is typed twice counts once. */
function isRepeat(item: Item, index: number, items: readonly Item[]): boolean {
  if (isSame(item, items[index - 1] ?? {})) return true;
  const isAskedBefore = (earlier: Item): boolean =>
    isGiven(item) && isGiven(earlier) && isSame(earlier.command, item.command);
  return isGiven(item) && item.traits.stakes === "report" && items.slice(0, index).some(isAskedBefore);
}

const isRematch = (item: Item): boolean =>
  isGiven(item) && "directive" in item.command && item.command.directive.type === "rematch";

/** The seats as a mail's names were read, and whether something above its commands is still open. */
export interface Above {
  readonly seats: readonly Seat[];
  readonly isOpen: boolean;
  /** A yes above has been carried out, so the mail gets a receipt. */
  readonly isDone?: boolean;
}

export function followAll(
  turn: Turn,
  mail: Incoming,
  all: readonly Item[],
  above: Above = { seats: [...turn.game.seats], isOpen: false },
): Ruling[] {
  const items = keepingTheDefense(all)
    .filter((item, index, each) => !isRepeat(item, index, each))
    .filter(counts);
  if (items.length > MOST_COMMANDS) return [refuse({ type: "too-many-commands", most: MOST_COMMANDS })];
  const rulings: Ruling[] = [];
  let { isOpen } = above;
  // A rematch comes last, since a line that is refused may have been meant to change whom it invites.
  for (const item of items.toSorted((a, b) => Number(isRematch(a)) - Number(isRematch(b)))) {
    const { typed } = item;
    if (item.as === "failed") rulings.push(refuse({ type: "about", typed, reason: item.problem }));
    else if (isRematch(item) && turn.game.phase.name === "over" && rulings.some((ruling) => "refused" in ruling))
      rulings.push(refuse({ type: "about", typed, reason: { type: "rematch-unsettled" } }));
    else {
      const { who, stakes, asksFirst, endsPhase } = item.traits;
      const waits =
        who === "gm" && stakes !== "report" && (isOpen || (endsPhase && rulings.some((ruling) => "refused" in ruling)));
      rulings.push(
        ...(waits
          ? [refuse({ type: "about", typed, reason: { type: "waits-for-above" } })]
          : follow(turn, mail, item, above.seats)),
      );
      isOpen ||= asksFirst === true || isOnlyOffered(item);
    }
  }
  const shown = (as: "talk" | "overruled" | "words"): Ruling[] => {
    const typed = all.filter((item) => item.as === as).map((item) => item.typed.slice(0, LONGEST_COMMAND));
    return present(typed.length > 0 && done({ type: "passed-over", as, typed: typed.slice(0, MOST_SHOWN) }));
  };
  const hasReceipt = above.isDone || rulings.some((ruling) => "done" in ruling && ruling.done);
  return [...rulings, ...(hasReceipt ? [...shown("overruled"), ...shown("talk")] : []), ...shown("words")];
}
