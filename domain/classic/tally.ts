import { indexesWhere, present } from "../game/arrays.ts";
import type { Fact } from "../game/fact.ts";
import type { Count } from "../game/notice.ts";
import { isPaused, running } from "../game/phase.ts";
import { livingSeats } from "../game/seats.ts";
import { heavyVotes } from "./confirming.ts";
import type { Classic, Trial } from "./play.ts";
import type { Village } from "./roles/role.ts";
import { weightOf } from "./roles/role.ts";
import type { Votes } from "./variant.ts";
import { villageOf } from "./village.ts";

export interface Tally extends Votes {
  readonly undecided: readonly number[];
  /** The votes cast each way, by their weight. */
  readonly cast: { readonly lynch: number; readonly spare: number };
  readonly toLynch: number;
  readonly toSpare: number;
  readonly carried: boolean;
  readonly failed: boolean;
}

/** The voters are all the living but the accused. More than half of their votes lynch, and half are enough to spare. */
export function weigh(village: Village, accused: number, { lynch, spare }: Votes): Tally {
  const weight = (seats: readonly number[]): number => weightOf(village, seats);
  const voters = indexesWhere(village.alive, (alive, seat) => alive && seat !== accused);
  const [toLynch, toSpare] = [Math.floor(weight(voters) / 2) + 1, Math.ceil(weight(voters) / 2)];
  const undecided = voters.filter((seat) => !lynch.includes(seat) && !spare.includes(seat));
  return {
    lynch,
    spare,
    undecided,
    cast: { lynch: weight(lynch), spare: weight(spare) },
    toLynch,
    toSpare,
    carried: weight(lynch) >= toLynch,
    failed: weight(spare) >= toSpare,
  };
}

export function votesOn({ play }: Classic, accused: number): Votes {
  const side = (lynch: boolean): number[] =>
    indexesWhere(play.ballots, (ballot) => ballot?.target === accused && ballot.lynch === lynch);
  return { lynch: side(true), spare: side(false) };
}

export const tallyOf = (game: Classic, accused: number): Tally =>
  weigh(villageOf(game), accused, votesOn(game, accused));

function untilOf(game: Classic, { timer, stage }: Trial): Count["until"] {
  const dayEnds = running(game)?.timer.endsAt ?? 0;
  if (!timer || isPaused(game)) return null;
  const cutShort = timer.endsAt > dayEnds && (game.play.overtime || !game.settings.overtime);
  return cutShort
    ? { what: { type: "night-ends-trial" }, at: dayEnds }
    : { what: { type: "stage-ends", stage }, at: timer.endsAt };
}

export function trialCount(game: Classic): Count {
  const { trial, nominations } = game.play;
  if (trial) {
    const { accused, stage } = trial;
    const { lynch, spare, undecided, cast, toLynch, toSpare } = tallyOf(game, accused);
    return {
      facts: [
        { type: "on-trial", accused, stage, lynch, spare, undecided, cast, toLynch, toSpare },
        ...heavyVotes(game),
      ],
      until: untilOf(game, trial),
    };
  }
  const open = nominations.map(
    (nomination): Fact => ({ type: "nominated", ...nomination, ...votesOn(game, nomination.nominee) }),
  );
  const votes = Math.max(...livingSeats(game).map((seat) => tallyOf(game, seat).toLynch));
  return {
    facts: present<Fact>(
      ...open,
      open.length === 0 && { type: "nobody-nominated" },
      { type: "lynch-takes", votes },
      ...heavyVotes(game),
    ),
    until: null,
  };
}
