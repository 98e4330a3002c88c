import type { Change } from "./change.ts";
import type { Command, SettingLine } from "./command.ts";
import type { DeadlineChange, Fact, Guest, Proposal } from "./fact.ts";
import type { Mishap } from "./missed.ts";
import type { PersonId } from "./person.ts";
import type { Reason } from "./reason.ts";
import type { AddedByGames, Is } from "./variant.ts";
import type { VerbatimHeadline } from "./verbatim.ts";

/** Why someone is out of a game. */
export type Parting = "declined" | "quit" | "bounced" | "unsubscribed";

export type ClockHeadline =
  | Is<"paused-itself" | "your-game-paused", { phases: number }>
  | Is<"paused" | "resumed">
  | Is<"time-given-back" | "clocks-stood", { length: number }>
  | Is<"turn-damaged", { isStateLost: boolean }>
  | Is<"deadline-moved", { change: DeadlineChange }>
  | Is<"advanced", { phase: "night" | "day" }>;

export type PeopleHeadline =
  | Is<"seated-in-lobby" | "you-are-dismissed" | "you-have-moved">
  | Is<"moved", { person: PersonId }>
  | Is<"withdrew", { person: PersonId; why: Parting; lobby: readonly Fact[] | null }>
  | Is<"seat-turned-down" | "mail-rejected" | "you-are-replaced", { person: PersonId }>
  | Is<"mail-missed", { person: PersonId; cause: Mishap; kept: boolean }>
  | Is<"mail-set-aside", { people: readonly PersonId[] | null; kept: boolean }>
  | Is<"sign-up-full", { unanswered: number }>
  | Is<"not-started", { lobby: readonly Fact[]; startsAt?: number }>
  | Is<"came-late", { person: PersonId }>
  | Is<"starts-without", { people: readonly PersonId[] }>
  | Is<"start-missed", { lobby: readonly Fact[]; reason: Reason }>
  | Is<"seat-on-offer" | "seat-taken", { person: PersonId; former: PersonId }>
  | Is<"seat-opened", { person: PersonId; unfilled: Fact }>
  | Is<"seat-opened-because", { person: PersonId; why: Parting; unfilled: Fact }>;

/**
 * A null person must not be named. A playing GM who is out knows too much, and could pass a message as someone's name.
 */
export type GmHeadline =
  | Is<"gm-said">
  /** `readsReply`: the GM watches, so a plain Reply goes to them. */
  | Is<"gm-wrote", { readsReply?: boolean }>
  | Is<"wrote-to-gm", { person: PersonId; gmPlays: boolean; number: number }>
  | Is<"guests-invited", { guests: readonly Guest[] | null }>
  | Is<"gm-answered", { person: PersonId }>
  | Is<"settings-changed", { lines: readonly SettingLine[] }>
  | Is<"move-asked", { person: PersonId }>
  | Is<"guest-dismissed", { person: PersonId | null }>
  | Is<"substitute-asked", { person: PersonId | null; former: PersonId }>
  | Is<"proposed", { proposal: Proposal; instead: Proposal | null; number: number }>
  | Is<"agreed", { person: PersonId; proposal: Proposal }>
  | Is<"night-report", { facts: readonly Fact[] }>
  | Is<"service-late" | "mail-not-handled", { person: PersonId | null }>;

export type RepairHeadline =
  /** The changes are latest first. `stale`: more have come since the last list. */
  | Is<"undo-offered", { changes: readonly Change[]; count: number; stale: boolean }>
  | Is<"undone", { open: readonly Fact[]; isOffItsHour?: true }>
  /** They are `inherited` if a former holder of the seat made any of them. */
  | Is<"your-moves-undone", { moves: readonly Fact[]; inherited?: boolean }>
  | Is<"moved-for-you", { command: Command; facts: readonly Fact[] }>;

export type TableHeadline =
  | Is<"table-not-open" | "erased">
  | Is<"count", { isOpen: boolean }>
  | Is<"after-talk", { until: number }>
  | Is<"machine-silenced">
  | Is<"machine-found", { person: PersonId | null }>
  | Is<"tail-left-out", { text: string }>
  | Is<"careless-mail", { outsider: boolean; dropped: number; leftOut: readonly string[]; ways?: Reason }>
  | Is<"mail-held", { address: string; why: "unknown" | "suspect" | "unsubscribes" }>;

/** One living player's day at the table. */
export interface Activity {
  readonly seat: number;
  /** Null if they have posted, and the game is older than the counting of posts. */
  readonly posts: number | null;
  readonly lastAt?: number;
  readonly awayUntil?: number;
}

/** The GM's word about silent players. It has links for each of `seats`. */
export interface Silence {
  readonly facts: readonly Fact[];
  readonly seats?: readonly number[];
  readonly gmPlays?: boolean;
}

export type AbsenceHeadline =
  | Is<"is-away", { person: PersonId; until: number }>
  | Is<"is-back", { person: PersonId }>
  | Is<"activity", { round: number; isToday: boolean; players: readonly Activity[] }>
  | Is<"prod", { length: number }>
  | Is<"who-is-silent", Silence>
  | Is<"sat-out", Silence & { round: number }>;

/** Null `people` are the reader. */
export type ClubHeadline = Is<"club-full", { club: string; people: readonly PersonId[] | null }>;

/** What a bulletin tells: a fact that has a mail of its own. */
export type Headline =
  | ClockHeadline
  | PeopleHeadline
  | GmHeadline
  | ClubHeadline
  | AbsenceHeadline
  | RepairHeadline
  | TableHeadline
  | VerbatimHeadline
  | AddedByGames<"headline">;
