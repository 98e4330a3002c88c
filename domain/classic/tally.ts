import type { Count, Moment } from "../notice.ts";
import { isPaused, livingSeats, nameOf, namesOrNobody, running } from "../people.ts";
import type { Trial } from "./play.ts";
import type { Classic } from "./village.ts";

export interface Tally {
  readonly lynch: readonly number[];
  readonly spare: readonly number[];
  readonly undecided: readonly number[];
  readonly toLynch: number;
  readonly toSpare: number;
}

/** More than half of the voters lynch. Half are enough to spare. */
export const majorityOf = (voters: number): number => Math.floor(voters / 2) + 1;

export function tallyOf(game: Classic, accused: number): Tally {
  const voters = livingSeats(game).filter((seat) => seat !== accused);
  const side = (seat: number): boolean | null => {
    const ballot = game.play.ballots[seat];
    return ballot?.target === accused ? ballot.lynch : null;
  };
  return {
    lynch: voters.filter((seat) => side(seat) === true),
    spare: voters.filter((seat) => side(seat) === false),
    undecided: voters.filter((seat) => side(seat) === null),
    toLynch: majorityOf(voters.length),
    toSpare: Math.ceil(voters.length / 2),
  };
}

const STAGES: Readonly<Record<Trial["stage"], { line: string; until: string }>> = {
  defense: { line: "Votes count once the defense is in.", until: "The defense is due" },
  reconsider: { line: "Votes count, and there is time to reconsider.", until: "No lynch before" },
  vote: { line: "Votes count now.", until: "The vote closes" },
};

function untilOf(game: Classic, { timer, stage }: Trial): Moment | null {
  const dayEnds = running(game)?.timer.endsAt ?? 0;
  if (!timer || isPaused(game)) return null;
  const cutShort = timer.endsAt > dayEnds && (game.play.overtime || !game.settings.overtime);
  return cutShort ? { label: "Night ends the trial", at: dayEnds } : { label: STAGES[stage].until, at: timer.endsAt };
}

export function tableCount(game: Classic): Count {
  const { trial, nominations } = game.play;
  if (trial) {
    const { lynch, spare, undecided, toLynch, toSpare } = tallyOf(game, trial.accused);
    const lines = [
      `${nameOf(game, trial.accused)} is accused. ${STAGES[trial.stage].line}`,
      `To lynch, ${lynch.length} of the ${toLynch} needed: ${namesOrNobody(game, lynch)}.`,
      `To spare, ${spare.length} of the ${toSpare} needed: ${namesOrNobody(game, spare)}.`,
      `Yet to vote: ${namesOrNobody(game, undecided)}.`,
    ];
    return { lines, until: untilOf(game, trial) };
  }
  const lines = nominations.map(({ nominee, by }) => {
    const { lynch, spare } = tallyOf(game, nominee);
    const votes = `${lynch.length > 0 ? ` To lynch: ${namesOrNobody(game, lynch)}.` : ""}${spare.length > 0 ? ` To spare: ${namesOrNobody(game, spare)}.` : ""}`;
    return `${nameOf(game, nominee)} is nominated by ${nameOf(game, by)}, and needs a second.${votes}`;
  });
  const needed = `A lynch takes ${majorityOf(livingSeats(game).length - 1)} votes.`;
  return { lines: [...(lines.length > 0 ? lines : ["Nobody is nominated."]), needed], until: null };
}
