import type { ListId } from "./channel-id.ts";
import type { Ask, Command, TargetKind } from "./command.ts";
import type { Proposal, RoleFact } from "./fact.ts";
import type { Bar, Flaw } from "./input.ts";
import type { Offer } from "./offer.ts";
import type { PersonId } from "./person.ts";
import type { AddedByGames, Is, VariantId } from "./variant.ts";
import type { Verbatim } from "./verbatim.ts";

/** Why some typed words are no command. */
export type TypingReason =
  | Is<
      | "vote-needs-name"
      | "second-needs-name"
      | "needs-someone"
      | "two-readings"
      | "taken-back"
      | "not-now"
      | "replace-form"
      | "one-substitute"
      | "needs-two-names"
      | "names-split-two-ways"
      | "names-nobody"
      | "no-abstaining"
      | "unread-bold"
      | "name-not-bold"
      | "step-needs-name"
      | "name-holds-address"
      | "no-time-of-day"
      | "zone-abbreviated"
      | "wrong-weekday"
      | "deadline-now"
    >
  | Is<
      | "no-action"
      | "no-table-action"
      | "no-condition"
      | "no-date"
      | "no-extension"
      | "bad-address"
      | "no-address"
      | "name-has-no-letter"
      | "name-is-keyword"
      | "name-taken"
      | "misspelt",
      { typed: string }
    >
  /** Only turns of format 2 hold these. */
  | Is<"tell-needs-colon" | "tangled" | "needs-two-players">
  | Is<"name-too-long", { typed: string; most: number }>
  | Is<"unknown-name" | "ambiguous-name", { typed: string; names: readonly string[] }>
  /** A null name is that of the GM or the service. */
  | Is<"name-looks-like", { typed: string; name: string | null }>
  | Is<"words-after-name", { names: readonly string[] }>
  | Is<"choice-form", { forms: readonly Pick<Ask, "verb" | "of" | "count">[] }>
  | Is<"order-dropped", { reason: Reason }>
  | Is<"length-out-of-range", { shortest: number; longest: number }>
  | Is<"no-zone", { typed: string; likely: string | null }>
  | Is<"time-skipped", { zone: string }>
  | Is<"ambiguous-date", { typed: string; moments: readonly number[]; zone: string }>;

/** Why a set-up, a deck or a deal will not do. Games and cards go by their names, since there is no game yet. */
export type SetupReason =
  | Is<
      | "game-unnamed"
      | "empty-attachment"
      | "gm-as-guest"
      | "deal-needs-players"
      | "deal-against-roles"
      | "playing-gm-deals"
    >
  | Is<"no-game", { typed: string; likely: VariantId | null }>
  | Is<"on-line", { line: number; ofFile: boolean; reason: Reason }>
  | Is<"misspelt-setting", { typed: string; likely: string }>
  | Is<"no-setting", { typed: string; keys: readonly string[] }>
  /** `lines` would each settle it. Older refusals were stored without them. */
  | Is<"unclear-setting", { typed: string; lines?: readonly string[] }>
  | Is<"no-such-way" | "mangled-address", { typed: string }>
  | Is<"labelled-person", { typed: string; label: string }>
  | Is<"not-a-player" | "gm-not-listed", { typed: string }>
  | Is<"foreign-setting", { key: string; game: string }>
  | Is<"given-twice", { key: string }>
  | Is<"no-start" | "start-passed", { typed: string }>
  | Is<"start-too-far", { most: number }>
  | Is<"preview-too-late">
  | Is<"no-length" | "no-flag" | "no-hour" | "no-number" | "too-many-cards" | "deal-form", { typed: string }>
  | Is<"ambiguous-zone", { typed: string; zones: readonly string[] }>
  | Is<"no-option", { typed: string; options: readonly string[] }>
  | Is<"intro-too-long" | "title-too-long" | "too-many-guests", { most: number }>
  | Is<"own-address" | "address-repeated", { address: string }>
  | Is<"rename", { address: string; reason: Reason }>
  | Is<"too-few-seats", { players: number; seats: number }>
  | Is<"wrong-size", { game: string; min: number; max: number; players: number }>
  | Is<"rename-form" | "role-name-is-command", { typed: string }>
  | Is<"role-name-taken", { typed: string; name: string }>
  | Is<"renamed-twice", { role: string }>
  | Is<"wrong-deck-size", { cards: number; players: number; spares: number }>
  | Is<"unfit-deck", { cards: number; reason: Reason }>
  | Is<"no-role", { typed: string; likely: string | null; roles: readonly string[] }>
  | Is<"dealt-twice" | "dealt-nothing", { names: readonly string[] }>
  | Is<"several", { reasons: readonly Reason[] }>;

export type PeopleReason =
  | Is<
      | "gm-joins"
      | "move-lapsed"
      | "gm-declines"
      | "gm-quits"
      | "renamed-after-deal"
      | "declines-after-start"
      | "join-first"
      | "nothing-to-confirm"
      | "sign-up-only-joins"
    >
  | Is<"choose-another-name" | "too-few-joined" | "deck-does-not-fit" | "cannot-start", { reason: Reason }>;

export type GmReason =
  | Is<
      | "not-started"
      | "started-already"
      | "paused-already"
      | "not-paused"
      | "resume-first"
      | "record-closed"
      | "rematch-too-early"
      | "rematched-already"
      | "rematch-unsettled"
      | "rematch-of-other-game"
      | "dealer-cannot-play"
      | "gm-is-out"
      | "nothing-to-say"
      | "nothing-for-gm"
      | "gm-writes-to-gm"
      | "dead-writes-to-gm"
      | "time-passed"
      | "no-proposal"
      | "cannot-agree"
      | "only-gm"
      | "digest-needed"
      | "gm-keeps-address"
      | "asked-before-deal"
      | "only-watching-gm"
    >
  | Is<"setting-fixed", { key: string }>
  | Is<"deck-first", { reason: Reason }>
  | Is<"barred", { bar: Bar }>
  | Is<"too-many-people" | "deadline-too-far", { most: number }>
  | Is<"has-a-part" | "listed-twice", { address: string }>
  | Is<
      | "taken-off"
      | "joined-already"
      | "invited-twice"
      | "out-of-reach"
      | "no-second-invitation"
      | "seated-already"
      | "holds-that-seat"
      | "has-declined"
      | "asked-elsewhere"
      | "cannot-be-told"
      | "only-in-answer"
      | "no-words-for"
      | "not-passed-on",
      { person: PersonId }
    >
  | Is<"knows-secrets", { name: string }>
  | Is<"removed-already", { seat: number }>
  | Is<"proposal-withdrawn" | "proposal-unseen", { proposal: Proposal }>
  | Is<"proposal-stale", { reason: Reason }>;

export type AbsenceReason =
  | Is<"away-needs-time" | "away-needs-seat" | "no-day-yet">
  | Is<"no-return", { typed: string }>
  | Is<"away-too-long", { most: number }>;

export type ClubReason =
  Is<"no-club"> | Is<"bad-club-name", { most: number }> | Is<"club-full", { newcomers: number; placesLeft: number }>;

export type RepairReason =
  | Is<"for-needs-move" | "gm-has-no-move">
  | Is<"nothing-to-undo", { most: number }>
  | Is<"seat-is-empty", { seat: number }>
  | Is<"refused-for", { seat: number; reasons: readonly Reason[] }>;

/** What a post that is held back reads as. */
export type Catch = "for-gm" | "for-one" | "night-choice" | "standing-order" | "private-command";

/** Why a mail, a post or a move did not count. */
export type TableReason =
  | Is<
      | "game-over"
      | "game-paused"
      | "no-seat"
      | "dead-do-not-act"
      | "past-deadline"
      | "overtaken"
      | "closed-while-held"
      | "service-late"
      | "not-handled"
      | "phase-ended"
      | "seats-changed"
      | "seat-gone"
      | "defense-without-case"
      | "empty-mail"
      | "empty-post"
      | "only-players-post"
      | "dead-cannot-post"
      | "not-on-list"
      | "no-longer-in"
      | "substitute-reads-later"
      | "nothing-held"
      | "must-choose"
      | "not-yourself"
    >
  | Is<"dead", { seat: number }>
  | Is<"no-such-spare", { spare: number }>
  | Is<"same-twice", { of: TargetKind }>
  | Is<"too-many-mails" | "too-many-commands" | "too-many-actions" | "too-many-addresses", { most: number }>
  | Is<"flawed", { flaw: Flaw }>
  | Is<"nothing-read", { reason: Reason }>
  | Is<"no-command", { asking: readonly PersonId[] }>
  | Is<"post-after-end", { tableOpen: boolean }>
  | Is<"no-such-day" | "no-such-post", { last: number }>
  | Is<"thread-closed", { list: ListId; phase: "night" | "day"; round: number; anotherOpen: boolean }>
  | Is<"allow-which", { addresses: readonly string[] }>
  | Is<"about" | "not-counted" | "relayed-as-talk", { typed: string; reason: Reason }>
  | Is<"held-back", { typed: string; as: Catch }>
  | Is<"also-held", { typed: string; as: Catch | "real-name" }>
  | Is<"held-back-slip", { typed: string; reason: Reason }>
  | Is<"not-bold" | "hedged", { typed: string; list: ListId; command: Command }>
  | Is<"vote-in-post" | "order-in-post" | "command-in-post", { typed: string }>;

/** Why words that may have been a move were not carried out. */
export type ReadingReason =
  | Is<
      | "offer-lapsed"
      | "yes-to-what"
      | "yes-unclear"
      | "other-name"
      | "waits-for-above"
      | "choice-wanted"
      | "choice-amid-words"
      | "no-post-held"
      | "sent-on-already"
      | "which-words"
      | "not-for-gm"
      | "name-not-for-gm"
      | "setup-astray"
    >
  | Is<"unclear", { typed: string }>
  | Is<"signed", { typed: string }>
  | Is<"offer", Offer>
  | Is<"cannot-post-now", { list: ListId }>
  /** `access` says when their writer can post on the list for which the words are kept. */
  | Is<"kept", { list: ListId; access: "now" | "later" | "never"; mayGoToGm: boolean }>
  | Is<"would-fail", { command: Command; reason: Reason }>;

/** Why something was refused. */
export type Reason =
  | TypingReason
  | SetupReason
  | PeopleReason
  | GmReason
  | ClubReason
  | AbsenceReason
  | RepairReason
  | TableReason
  | ReadingReason
  | RoleFact
  | Verbatim
  | AddedByGames<"reason">;

/** Says how these asks are written. */
export const choiceForms = (asks: readonly Ask[]): Reason => ({
  type: "choice-form",
  forms: asks.map(({ verb, of, count }) => ({ verb, of, count })),
});
