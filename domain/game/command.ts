import type { ListId } from "./channel-id.ts";

/** The letters of the spares. A game has as many of them as its deck lays out. */
export const SPARES = ["A", "B", "C", "D"] as const;

export type TargetKind = "players" | "spares";

/** One form of a night choice: its verb, and how many players or spares follow it. */
export interface Ask {
  readonly verb: string;
  readonly synonyms?: readonly string[];
  /** Further words for it, as patterns of the table of commands. They make a reading likely, and never sure. */
  readonly plainly?: {
    /** Verbs that name the deed, parted by "|". */
    readonly verbs?: string;
    /** Verbs that are also common in talk. */
    readonly loosely?: string;
    /** Whole phrases, in which `<targets>` stands for the targets. */
    readonly forms?: readonly string[];
    readonly hints?: readonly string[];
  };
  /** It cannot be changed, so it is never carried out on a likely reading. */
  readonly final?: true;
  /**
   * A `spare-and-player` has a count of two, and the spare comes first. With `nothing`, which only One Night has, the
   * count is zero and the verb is the whole choice, as in “shift left”.
   */
  readonly of: TargetKind | "spare-and-player" | "nothing";
  readonly count: 0 | 1 | 2;
  /** It matters which of the two comes first. */
  readonly ordered?: true;
  /** Its writer may be the player. */
  readonly self?: true;
  /** Heads the links for it. */
  readonly label: string;
  /** The list on which it is made in bold. It can be sent privately too. */
  readonly list?: ListId;
}

/** `targets` are seats, or indexes into `SPARES`. */
export interface Choice {
  readonly verb: string;
  readonly of: Ask["of"];
  readonly targets: readonly number[];
}

/** What the target at an index is. */
export const kindAt = (of: Ask["of"], index: number): TargetKind =>
  of === "spares" || (of === "spare-and-player" && index === 0) ? "spares" : "players";

/** A step at the table. Without a target it means whoever is in question. */
export type Act =
  | { readonly verb: "nominate" | "second" | "vote" | "spare"; readonly target: number | null }
  | { readonly verb: "no lynch"; readonly target: null }
  | { readonly verb: "unvote" }
  | { readonly verb: "proclaim" }
  | { readonly verb: "defense"; readonly text: string };

export type AimedAct = Exclude<Extract<Act, { target: unknown }>, { verb: "no lynch" }>;

/** Whether a step is aimed at a player, named or not. */
export const isAimed = (act: Act): act is AimedAct => "target" in act && act.verb !== "no lynch";

/** A null `who` or `target` is anyone. */
export type Condition =
  | { readonly event: "nominated" | "accused" | "defended" | "died"; readonly who: number | null }
  | { readonly event: "votes"; readonly who: number | null; readonly target: number | null };

export interface Invitee {
  readonly name: string;
  readonly address: string;
}

/** Someone who is in the game already, and whose address the GM need not know. */
interface Known {
  readonly name: string;
  readonly person: number;
}

export type Nominee = Invitee | Known;

/** A line of a set-up, by the setting's proper name. */
export interface SettingLine {
  readonly key: string;
  readonly value: string;
}

/** What the rules of a game decide on. A `vote` for nobody withdraws it. */
export type Move =
  | { readonly type: "pass" | "orders" | "cancel-orders" }
  | { readonly type: "choice"; readonly choice: Choice }
  | { readonly type: "vote"; readonly target: number | null }
  | { readonly type: "acts"; readonly when: Condition | null; readonly acts: readonly Act[] };

export type Request =
  | { readonly type: "ready" | "status" | "quit" | "confirm" | "decline" | "send-to-gm" }
  /** Its writer may name the `list` to which they expect the words to go. */
  | { readonly type: "post-it"; readonly list?: string }
  /** An offer to agree names the GM's request that its writer has `seen`. */
  | { readonly type: "agree"; readonly seen?: number }
  | { readonly type: "help"; readonly role?: string }
  /** Today's posts, unless it names a day or the last post that was read. */
  | { readonly type: "catch-up"; readonly day?: number; readonly since?: number }
  | { readonly type: "votes" }
  | { readonly type: "count" }
  | { readonly type: "posts-by"; readonly name: string }
  | { readonly type: "join"; readonly name: string | null }
  | { readonly type: "allow"; readonly address: string | null }
  | { readonly type: "digest"; readonly on: boolean }
  | { readonly type: "timezone"; readonly zone: string }
  | { readonly type: "gm"; readonly text: string };

export type ClubRequest = { readonly type: "standings" | "leave-club" };

export type AbsenceRequest = { readonly type: "back" | "activity" } | { readonly type: "away"; readonly until: number };

export type AnyRequest = Request | ClubRequest | AbsenceRequest;

/** The GM's powers that could swing a game. */
export type DecisiveCommand =
  | { readonly type: "advance" }
  | { readonly type: "cancel-game" }
  | { readonly type: "deadline"; readonly at: number }
  | { readonly type: "remove"; readonly seat: number }
  | { readonly type: "replace"; readonly seat: number; readonly by: Nominee }
  | { readonly type: "set"; readonly lines: readonly SettingLine[] };

export type Directive =
  | DecisiveCommand
  | { readonly type: "start" | "pause" | "resume" | "export" }
  /** `changes` are set-up lines, as they were typed. `isPreviewed`: the GM has seen the preview that they ask for. */
  | { readonly type: "rematch"; readonly changes?: string; readonly isPreviewed?: true }
  | { readonly type: "invite" | "spectator" | "substitute" | "co-gm"; readonly invitees: readonly Invitee[] }
  | { readonly type: "invite-again"; readonly who: Known }
  /** Someone else, or a corrected address, for a person without a seat. */
  | { readonly type: "exchange"; readonly who: Known; readonly by: Invitee }
  | { readonly type: "undo"; readonly count: number }
  /** What a `yes` to an undo does: the changes from one turn on, of which the GM has seen `latest` last. */
  | { readonly type: "take-back"; readonly from: number; readonly latest: number }
  /** A null move only acknowledges the role. */
  | { readonly type: "for"; readonly seat: number; readonly move: Move | null }
  | { readonly type: "dismiss"; readonly person: number }
  | { readonly type: "say"; readonly text: string }
  | { readonly type: "tell"; readonly seat: number; readonly text: string }
  | { readonly type: "tell"; readonly person: number; readonly text: string }
  | { readonly type: "extend" | "deadline-in"; readonly length: number }
  | { readonly type: "roles" | "deal"; readonly list: string };

export type Command = { readonly move: Move } | { readonly request: AnyRequest } | { readonly directive: Directive };

export const isSame = (one: object, other: object): boolean => JSON.stringify(one) === JSON.stringify(other);

/** A player's own move, or the one that the GM enters for them. */
export function moveIn(command: Command | { readonly problem: unknown }): Move | null {
  if ("move" in command) return command.move;
  return "directive" in command && command.directive.type === "for" ? command.directive.move : null;
}

/** The steps of the table that a command takes, also those that the GM enters for a player. */
export function actsOf(command: Command | { readonly problem: unknown }): readonly Act[] {
  const move = moveIn(command);
  return move?.type === "acts" ? move.acts : [];
}

/** A move with the words of its defense changed. Null if it has none. */
export function withDefense(move: Move | null, change: (text: string) => string): Move | null {
  if (move?.type !== "acts" || !move.acts.some((act) => "text" in act)) return null;
  return { ...move, acts: move.acts.map((act) => ("text" in act ? { ...act, text: change(act.text) } : act)) };
}

/** A command with its free text changed: a message, a defense, an intro or a list of cards. Null if it has none. */
export function withText(command: Command, change: (text: string) => string): Command | null {
  if ("request" in command)
    return command.request.type === "gm" ? { request: { type: "gm", text: change(command.request.text) } } : null;
  if ("move" in command) {
    const move = withDefense(command.move, change);
    return move && { move };
  }
  const { directive } = command;
  if ("text" in directive) return { directive: { ...directive, text: change(directive.text) } };
  if ("list" in directive) return { directive: { ...directive, list: change(directive.list) } };
  if (directive.type === "for") {
    const move = withDefense(directive.move, change);
    return move && { directive: { ...directive, move } };
  }
  const last = directive.type === "set" ? directive.lines.at(-1) : undefined;
  if (directive.type !== "set" || last?.key !== "intro") return null;
  return { directive: { ...directive, lines: directive.lines.with(-1, { ...last, value: change(last.value) }) } };
}
