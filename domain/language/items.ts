import { type Command, isSame, type SettingLine, withText } from "../game/command.ts";
import type { Reason } from "../game/reason.ts";
import type { Entry, Traits } from "../game/vocabulary.ts";
import type { Correction } from "./corrections.ts";
import { LONGEST_COMMAND } from "./passages.ts";

/** A command that a private mail gives. A `likely` one is not in the manual's spelling, or stands amid other words. */
export interface Given {
  readonly as: "sure" | "likely";
  readonly typed: string;
  readonly command: Command;
  readonly traits: Traits;
  /** It may not be what was meant, so it is at most offered. */
  readonly isInDoubt: boolean;
  /** What its words would mean otherwise, to be offered if it is refused. */
  readonly instead?: Command;
}

/** What some words of a private mail come to. */
export type Item =
  | Given
  /** They look like a command, and fail. If that is in doubt, they may have been meant as another. */
  | { readonly as: "failed"; readonly typed: string; readonly problem: Reason; readonly isInDoubt?: boolean }
  /** `talk` may have begun like a command. A later line corrects what is `overruled`. `words` went on as part of a message. */
  | { readonly as: "talk" | "overruled" | "words"; readonly typed: string; readonly problem?: Reason };

export const isGiven = (item: Item | null | undefined): item is Given => item?.as === "sure" || item?.as === "likely";

/** A set-up line and a move for a player have no entry in the table. */
export const OF_THE_GM: Traits = { who: "gm", stakes: "binding" };

/** Reading stops here, far past what a mail may hold. */
const MOST_ITEMS = 200;

/** The last command, which later words may correct. */
export interface Last {
  readonly at: number;
  /** Null if it cannot be aimed at someone else. */
  readonly entry: Entry | null;
  /** The seat for which the GM has given it. */
  readonly seat: number | null;
}

/** A report would go to the player, and not to the GM who asked. */
function forSeat(seat: number, command: Command): Command | null {
  if ("request" in command && command.request.type === "ready") return { directive: { type: "for", seat, move: null } };
  return "move" in command && command.move.type !== "orders"
    ? { directive: { type: "for", seat, move: command.move } }
    : null;
}

const settingsIn = (item: Item | null | undefined): readonly SettingLine[] =>
  item?.as === "sure" && "directive" in item.command && item.command.directive.type === "set"
    ? item.command.directive.lines
    : [];

/** Whether one command says all that another does, as "join as Annie" says "join". */
const includes = (one: Command, other: Command): boolean =>
  isSame(one, other) ||
  ("request" in one && one.request.type === "join" && isSame(other, { request: { type: "join", name: null } }));

/** The items of one mail, in which later words overrule earlier ones. */
export class Items {
  /** A null stands where a command has been said again further down. */
  readonly #all: (Item | null)[] = [];
  #last: Last | null = null;
  /** The next command stands in place of the last. */
  #isReplacing = false;

  get all(): Item[] {
    return this.since(0);
  }

  get count(): number {
    return this.#all.length;
  }

  get isFull(): boolean {
    return this.#all.length >= MOST_ITEMS;
  }

  get latest(): Item | null {
    return this.#all.at(-1) ?? null;
  }

  get last(): Last | null {
    return this.#last;
  }

  add(item: Exclude<Item, Given>): void {
    this.#all.push(item);
  }

  since(at: number): Item[] {
    return this.#all.slice(at).filter((item) => item !== null);
  }

  /** Takes away the items from a place on, and returns them. */
  takeFrom(at: number): Item[] {
    if ((this.#last?.at ?? -1) >= at) this.#last = null;
    return this.#all.splice(at).filter((item) => item !== null);
  }

  /** Adds a command, which the GM may give for a seat. An earlier one on the same topic gives way. */
  give(given: Given, entry: Entry | null, seat: number | null = null): void {
    const command = seat === null ? given.command : forSeat(seat, given.command);
    if (!command) {
      this.add({ as: "failed", typed: given.typed, problem: { type: "for-needs-move" } });
      return;
    }
    const topic = given.traits.topic && `${seat ?? ""}${given.traits.topic}`;
    const item = seat === null ? given : { ...given, command, traits: { ...OF_THE_GM, topic }, instead: undefined };
    const at = this.#isReplacing
      ? (this.#last?.at ?? -1)
      : this.#all.findLastIndex((each) => topic && isGiven(each) && each.traits.topic === topic);
    const earlier = this.#all[at];
    this.#isReplacing = false;
    if (isGiven(earlier)) {
      const isSurer = earlier.as === "sure" || (item.as === "likely" && !earlier.isInDoubt);
      if (includes(earlier.command, command) && (isSurer || !isSame(earlier.command, command))) return;
      this.#all[at] = includes(command, earlier.command) ? null : { as: "overruled", typed: earlier.typed };
    }
    if (given.traits.stakes !== "report") this.#last = entry?.runsOn ? null : { at: this.#all.length, entry, seat };
    this.#all.push(item);
  }

  /** Changes the command that was added last. Returns whether there is one, and no other is to stand in its place. */
  change(changed: (given: Given) => Given): boolean {
    const { latest } = this;
    if (!isGiven(latest) || this.#isReplacing) return false;
    this.#all[this.#all.length - 1] = changed(latest);
    return true;
  }

  /** Adds the lines below a command to its words. They are no corrections of it. */
  addWords(more: string): void {
    this.change((given) => ({
      ...given,
      command: withText(given.command, (text) => (text + more).trim()) ?? given.command,
    }));
    this.#last = null;
  }

  /** Set-up lines in a row are one change, since one may fit only with the next. */
  set(typed: string, command: Command): void {
    const item: Given = { as: "sure", typed, command, traits: OF_THE_GM, isInDoubt: false };
    const [above, own] = [settingsIn(this.latest), settingsIn(item)];
    const lines = [...above.filter(({ key }) => !own.some((each) => each.key === key)), ...own];
    const joined = (earlier: Given): Given => ({
      ...earlier,
      typed: `${earlier.typed}, ${typed}`.slice(0, LONGEST_COMMAND),
      command: { directive: { type: "set", lines } },
    });
    if (above.length === 0 || own.length === 0 || !this.change(joined)) this.give(item, null);
  }

  /** A new target in the same sentence as the old one may be only a remark, so it is `inDoubt`. */
  correct(correction: Correction, typed: string, isInDoubt: boolean): void {
    const last = this.#last;
    if (!last) return;
    this.#isReplacing = correction.type === "aimed" || correction.type === "replaced";
    if (correction.type === "aimed") {
      const { entry, command, isGuess } = correction;
      this.give({ as: "likely", typed, command, traits: entry, isInDoubt: isGuess || isInDoubt }, entry, last.seat);
    } else if (correction.type === "doubted") {
      const item = this.#all[last.at];
      if (isGiven(item)) this.#all[last.at] = { ...item, as: "likely", isInDoubt: true };
    } else if (correction.type !== "replaced") {
      // It is not clear how far back a "never mind" reaches, so it stops every move and all that is the GM's.
      const isStopped = ({ traits }: Given): boolean =>
        correction.type === "stopped" && traits.who !== "anyone" && traits.stakes !== "report";
      const problem: Reason = { type: correction.type === "stopped" ? "taken-back" : "not-now" };
      for (const [at, item] of this.#all.entries())
        if (isGiven(item) && (at === last.at || isStopped(item)))
          this.#all[at] = { as: "failed", typed: at === last.at ? `${item.typed} … ${typed}` : item.typed, problem };
      this.#last = null;
    }
  }
}
