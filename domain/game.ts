import type { ClassicPlay } from "./classic/play.ts";
import type { Timer } from "./clock/timer.ts";
import type { Invitee, Power } from "./language/command.ts";
import type { OneNightPlay } from "./one-night/play.ts";

export type VariantId = "one-night" | "classic";

/** An index into `Game.people`. */
export type PersonId = number;
export const GM: PersonId = 0;

/** Keeps a game's state small, whoever signs up. */
export const MOST_PEOPLE = 100;

/** Lengths are in milliseconds. One Night uses only the first six. */
export interface Settings {
  readonly zone: string;
  readonly night: number;
  readonly day: number;
  /** Minutes after local midnight. */
  readonly deadlinesAt: number | null;
  readonly skipWeekends: boolean;
  readonly intro: string;
  readonly defense: number | "required";
  readonly vote: number;
  readonly reconsider: number;
  readonly overtime: boolean;
  readonly shortLynch: boolean;
  readonly earlyDawn: boolean;
}

/** Where the cards come from. A chosen deal lists the seats' cards and then the spares. */
export type Source =
  { readonly type: "default" } | { readonly type: "listed" | "chosen"; readonly cards: readonly string[] };

/** A checked set-up mail. */
export interface Setup {
  readonly variant: VariantId;
  readonly title: string;
  readonly settings: Settings;
  readonly source: Source;
  readonly gm: Invitee;
  readonly players: readonly Invitee[];
  readonly spectators: readonly Invitee[];
  readonly substitutes: readonly Invitee[];
  readonly openSeats: number | null;
}

/** A GM who plays needs no invitation. */
export const invitationsIn = ({ gm, players, spectators, substitutes }: Setup): number =>
  [...players, ...spectators, ...substitutes].filter(({ address }) => address !== gm.address).length;

/** Table posts kept back for one reader's next digest, by their serial numbers. */
export interface Gathered {
  readonly since: number;
  readonly turn: number;
  readonly round: number;
  readonly first: number;
  last: number;
}

export interface Rate {
  readonly since: number;
  mails: number;
}

export interface Person {
  name: string;
  key: string;
  /** Mail goes to the first. The others were allowed later. */
  addresses: string[];
  /** Whoever wants to play and has no seat is a substitute. */
  wish: "play" | "watch";
  standing: "invited" | "joined" | "declined" | "gone";
  /** Has held a seat since the deal, and so knows a secret. */
  hasPlayed: boolean;
  /** Let the offer of a seat lapse. */
  passedOver: boolean;
  unreachable: boolean;
  quitting: boolean;
  zone: string | null;
  digest: boolean;
  gathered: Gathered | null;
  /** The turns that opened the last phase in which they wrote at all, and in which they posted. */
  wroteIn: number;
  postedIn: number;
  hour: Rate;
  /** Has written to the GM, and had no answer yet. */
  awaitsAnswer: boolean;
}

export interface Seat {
  /** The last holder, also while the seat is vacant. */
  holder: PersonId;
  alive: boolean;
  /** Only an `open` seat is offered to the substitutes. */
  vacancy: "open" | "removed" | null;
  /** `lapses` is null when the GM chose the substitute. */
  offer: { readonly to: PersonId; readonly lapses: number | null } | null;
}

export interface Lobby {
  readonly name: "lobby";
  /** The game starts by itself once this many have joined and nobody is still to answer. */
  wanted: number;
  nudgeAt: number | null;
}

export interface Running {
  readonly name: "night" | "day";
  readonly round: number;
  timer: Timer;
  pausedAt: number | null;
  /** Counts changes of the deadline, for calendars. */
  revision: number;
}

export interface Over {
  readonly name: "over";
  readonly round: number;
  readonly cancelled: boolean;
  rematched: boolean;
}

/** What the opening mail's hash commits to. */
export interface Deal {
  readonly names: readonly string[];
  readonly deck: readonly string[];
  readonly cards: readonly string[];
  readonly commitment: string;
}

/** A mail from an unknown address. Its text is in that turn's input. */
export interface Held {
  readonly person: PersonId;
  readonly from: string;
  readonly turn: number;
}

export type Play = OneNightPlay | ClassicPlay;

/** The whole state. It holds no history, so it does not grow as a game goes on. */
export interface Game<P extends Play | null = Play | null> {
  readonly id: string;
  readonly variant: VariantId;
  readonly title: string;
  readonly settings: Settings;
  readonly seed: string;
  /** Null without open sign-up. Its address is public, so its mail is counted apart from anyone's own. */
  readonly signUp: { hour: Rate } | null;
  source: Source;
  turn: number;
  gmPlays: boolean;
  people: Person[];
  seats: Seat[];
  phase: Lobby | Running | Over;
  /** The last change of phase: when the old one ended, and when and in which turn that was carried out. */
  change: { readonly ended: number; readonly at: number; readonly turn: number };
  quietPhases: number;
  posts: number;
  /** The latest day, and the turn that opened it. */
  lastDay: { readonly round: number; readonly turn: number } | null;
  held: Held[];
  /** What a playing GM has asked for and nobody has agreed to yet, and how many requests there have been. */
  proposal: Power | null;
  proposals: number;
  deal: Deal | null;
  play: P;
}
