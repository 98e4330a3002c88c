import { indexesWhere, nth } from "../game/arrays.ts";
import { lotOf } from "../game/lot.ts";
import type { Pile } from "../game/pile.ts";
import type { Village } from "./roles/role.ts";
import { weightOf } from "./roles/role.ts";
import type { ClassicSettings } from "./settings.ts";

/** A null target is “no lynch”. */
export interface FreeVote {
  readonly seat: number;
  readonly target: number | null;
}

export interface Poll {
  /** The highest first, and then by seat. */
  readonly piles: readonly Pile[];
  readonly undecided: readonly number[];
  /** More than half of the votes of the living. */
  readonly majority: number;
}

export interface Verdict {
  /** Who is lynched. */
  readonly seat: number | null;
  readonly by: "majority" | "most" | "lot" | "tie" | "no-majority" | "no-votes";
}

export type PollRules = Pick<ClassicSettings, "lynch" | "hammer" | "tie">;

export function pollOf(village: Village, votes: readonly FreeVote[]): Poll {
  const living = indexesWhere(village.alive, (alive) => alive);
  const piles = [...living, null].flatMap((target) => {
    const voters = votes.filter((vote) => vote.target === target).map(({ seat }) => seat);
    return voters.length > 0 ? { target, voters, votes: weightOf(village, voters) } : [];
  });
  return {
    piles: piles.sort((a, b) => b.votes - a.votes),
    undecided: living.filter((seat) => !votes.some((vote) => vote.seat === seat)),
    majority: Math.floor(weightOf(village, living) / 2) + 1,
  };
}

export const endsByMajority = ({ lynch, hammer }: PollRules): boolean => lynch === "majority" || hammer;

/** The verdict that ends a day before its deadline, if there is one. */
export const earlyVerdict = ({ piles: [top], majority }: Poll, rules: PollRules): Verdict | null =>
  top && top.votes >= majority && endsByMajority(rules) ? { seat: top.target, by: "majority" } : null;

/** The verdict once a day is over. “No lynch” can tie, and be drawn, like a player. */
export function finalVerdict(poll: Poll, rules: PollRules, seed: string, round: number): Verdict {
  const [early, [top]] = [earlyVerdict(poll, rules), poll.piles];
  if (early) return early;
  if (!top) return { seat: null, by: "no-votes" };
  if (rules.lynch === "majority") return { seat: null, by: "no-majority" };
  const tied = poll.piles.filter(({ votes }) => votes === top.votes);
  if (tied.length === 1) return { seat: top.target, by: "most" };
  if (rules.tie === "nobody") return { seat: null, by: "tie" };
  return { seat: nth(tied, lotOf(seed, `tie on day ${round}`)(tied.length)).target, by: "lot" };
}
