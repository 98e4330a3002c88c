import { nth } from "./arrays.ts";
import type { Kept } from "./kept.ts";
import type { Missed } from "./missed.ts";
import type { StandingOffer } from "./offer.ts";
import { HOUR } from "./time.ts";

/** An index into `Game.people`. */
export type PersonId = number;
export const GM: PersonId = 0;

/** Keeps a game's state small, whoever signs up. */
export const MOST_PEOPLE = 100;

/** How many addresses one person can write from. */
export const MOST_ADDRESSES = 5;

/** Table posts kept back for one reader's next digest, by their serial numbers. */
interface Gathered {
  readonly since: number;
  readonly turn: number;
  readonly round: number;
  readonly first: number;
  last: number;
}

/** How many mails have come in the hour that began at `since`. */
export interface Rate {
  since: number;
  mails: number;
}

export const MAILS_AN_HOUR = 120;

/** Counts a mail, and says whether it is within the hour's limit. */
export function isWithinRate(rate: Rate, at: number): boolean {
  if (at - rate.since >= HOUR) Object.assign(rate, { since: at, mails: 0 });
  return ++rate.mails <= MAILS_AN_HOUR;
}

export interface Person {
  name: string;
  key: string;
  /** Null unless `name` is an alias. */
  realName: string | null;
  /** Set if this entry is a player's corrected address in a running game: the entry of their old address. */
  formerly: PersonId | null;
  /** How many invitations they have not answered. */
  unanswered: number;
  /** Mail goes to the first. The others were allowed later. */
  addresses: string[];
  /** Whoever wants to play and has no seat is a substitute. A co-GM is there to run the game. */
  wish: "play" | "watch" | "run";
  standing: "invited" | "joined" | "declined" | "gone";
  /** Has held a seat since the deal, and so knows a secret. */
  hasPlayed: boolean;
  /** They were offered a seat and did not answer in time. */
  passedOver: boolean;
  unreachable: boolean;
  /** Mail that did not arrive, to be sent again when they next write, and whether the GM has been told of it. */
  missed: { mails: Missed[]; reported: boolean };
  quitting: boolean;
  hasQuit?: true;
  /** The last turn in which they left the game's club. */
  leftClubIn?: number;
  zone: string | null;
  digest: boolean;
  gathered: Gathered | null;
  /** The last phase in which they sent any mail, and the last in which they posted, each by the turn that opened it. */
  wroteIn: number;
  postedIn: number;
  /** Their posts on the last day on which they posted: how many, and when the last came. */
  posts?: { readonly round: number; readonly count: number; readonly at: number };
  /** When their silence at the table earns them a reminder. */
  prodAt?: number;
  awayUntil?: number;
  hour: Rate;
  /**
   * Mail to the sign-up address is counted apart, because anyone could forge it to use up this person's hourly limit.
   */
  signUpHour: Rate;
  /** The fingerprints of their last few texts, by which an auto-responder is known. One that is, is silenced for a phase. */
  texts?: readonly { readonly key: string; readonly at: number; readonly silencedIn?: number }[];
  /**
   * The fingerprints of the lines that their app is known to add, of those that ended their last post, and of the known
   * ones that they have been told are left out.
   */
  tail?: { readonly known: readonly string[]; readonly last: readonly string[]; readonly told?: readonly string[] };
  /** Has written to the GM, and had no answer yet. */
  awaitsAnswer: boolean;
  /** How many `gm:` mails this GM has received. It numbers their subjects. */
  letters: number;
  offer: StandingOffer | null;
  /** The number of their last offer. */
  offers: number;
  /** The number of the last question about their held mail. */
  questions: number;
  /** Their last few mails whose words reached nobody. */
  kept: Kept[];
}

/** Where their mail goes. */
export const addressOf = ({ addresses }: Person): string => nth(addresses, 0);

export const isPresent = ({ standing }: Person): boolean => standing === "invited" || standing === "joined";
