import { after } from "../clock/calendar.ts";
import { startTimer } from "../clock/timer.ts";
import { holdersOf, nameOf, namesOrNobody, roundOf, running, tableReaders } from "../people.ts";
import { bulletin, type Turn } from "../turn.ts";
import { DEFENSE_LINK, openVote } from "./court.ts";
import { afterDeaths, kill, revealed } from "./deaths.ts";
import { fallNight, wipeSlate } from "./dusk.ts";
import type { ClassicPlay, Trial } from "./play.ts";
import { tableCount, tallyOf } from "./tally.ts";
import type { Classic } from "./village.ts";

type Day = Turn<ClassicPlay>;

export function closeTrial(turn: Day, trial: Trial, outcome: "lynched" | "spared" | "unfinished"): void {
  const { game } = turn;
  const { accused, nominator, seconder, defense } = trial;
  const { lynch, spare } = tallyOf(game, accused);
  turn.deeds.push({
    type: "trial",
    round: roundOf(game),
    accused,
    nominator,
    seconder,
    defense,
    lynch,
    spare,
    outcome,
  });
  wipeSlate(game.play);
}

function votesLine({ game }: Day, { accused }: Trial): string {
  const { lynch, spare } = tallyOf(game, accused);
  return `To lynch: ${namesOrNobody(game, lynch)}. To spare: ${namesOrNobody(game, spare)}.`;
}

function lynch(turn: Day, trial: Trial, at: number): void {
  const { game } = turn;
  const name = nameOf(game, trial.accused);
  const waiver = trial.defense === "waived" ? ["No defense came in time, so it was waived."] : [];
  const lines = [...waiver, `The village has spoken. ${revealed(game, trial.accused)}`, votesLine(turn, trial)];
  closeTrial(turn, trial, "lynched");
  kill(game, trial.accused);
  turn.announce(`${name} is lynched`, lines);
  if (afterDeaths(turn, [trial.accused], at) === "on") fallNight(turn, at, `${name} was lynched today.`);
}

function spare(turn: Day, trial: Trial, why: string, at: number): void {
  const { game } = turn;
  const name = nameOf(game, trial.accused);
  const wiped = game.play.overtime ? [] : ["All nominations and votes are wiped, and anyone can be nominated again."];
  const lines = [why, votesLine(turn, trial), ...wiped];
  closeTrial(turn, trial, "spared");
  turn.announce(`${name} is spared`, lines);
  if (game.play.overtime) fallNight(turn, at, "Nobody was lynched today.");
}

const HOW_TO_DEFEND =
  "Post to the table with the word “defense” in bold, and make your case in the same post. You have one defense.";

function announceStage(turn: Day, trial: Trial): void {
  const { game } = turn;
  const name = nameOf(game, trial.accused);
  const count = tableCount(game);
  const first = trial.announced === null;
  const isNews = first || trial.announced === "defense";
  trial.announced = trial.stage;
  if (!isNews) return;
  if (trial.stage !== "defense") {
    const defense =
      trial.defense === "made"
        ? `${name} has made the defense.`
        : `No defense came from ${name} in time, so it is waived.`;
    turn.announce(`The vote on ${name} is open`, [defense], { advice: ["Vote in bold, to lynch or to spare."], count });
    return;
  }
  const second = trial.seconder === null ? "" : `, and ${nameOf(game, trial.seconder)} seconded`;
  turn.announce(`${name} is accused`, [`${nameOf(game, trial.nominator)} nominated ${name}${second}.`], {
    advice: ["You can vote now, to lynch or to spare."],
    count,
  });
  const lines = [HOW_TO_DEFEND, "Votes against you count from then on."];
  turn.report(holdersOf(game, [trial.accused]), "You are accused", lines, {
    count,
    links: [DEFENSE_LINK],
  });
}

/** Gives the verdict if the votes now make one. */
export function judge(turn: Day, when: number = turn.now): void {
  const { game } = turn;
  const { trial } = game.play;
  const phase = running(game);
  if (!trial || !phase) return;
  const at = Math.min(when, phase.timer.endsAt);
  const tally = tallyOf(game, trial.accused);
  if (tally.spare.length >= tally.toSpare) spare(turn, trial, "Half of the voters or more have voted to spare.", at);
  else if (trial.stage === "vote" && tally.lynch.length >= tally.toLynch) lynch(turn, trial, at);
  else if (trial.announced !== trial.stage) announceStage(turn, trial);
}

export function expire(turn: Day, at: number): void {
  const { play, settings } = turn.game;
  const { trial } = play;
  if (!trial) return;
  if (trial.stage === "vote") {
    spare(turn, trial, "The time for the vote ran out without a majority.", at);
    return;
  }
  if (trial.stage === "defense") openVote(turn, trial, "waived", at);
  else Object.assign(trial, { stage: "vote", timer: startTimer(turn, at, settings.vote - settings.reconsider) });
  judge(turn, at);
}

export function restOfOvertime({ play, settings }: Classic): number | null {
  if (!play.overtime || !play.trial) return null;
  return { defense: settings.vote, reconsider: settings.vote - settings.reconsider, vote: 0 }[play.trial.stage];
}

export function remindOfTrial(turn: Day): void {
  const { game } = turn;
  const { trial } = game.play;
  if (!trial) return;
  const count = tableCount(game);
  if (trial.stage === "defense") {
    turn.tell(
      holdersOf(game, [trial.accused]),
      bulletin("reminder", "Your defense is due", [HOW_TO_DEFEND], { count }),
    );
  } else if (trial.stage === "vote") {
    const lines = ["Without a majority by then, the lynch fails."];
    turn.tell(
      tableReaders(game),
      bulletin("reminder", `The vote on ${nameOf(game, trial.accused)} closes soon`, lines, { count }),
    );
  }
}

export function endDay(turn: Day, at: number, forced: boolean): void {
  const { game } = turn;
  const { play, settings } = game;
  const phase = running(game);
  if (play.trial && phase && settings.overtime && !play.overtime && !forced) {
    // A required defense may never come, so even overtime has an end.
    const defense = settings.defense === "required" ? settings.day : settings.defense;
    const endsAt = after(at, defense + settings.vote + settings.day / 2, settings);
    Object.assign(phase.timer, { endsAt, remindAt: null });
    play.overtime = true;
    phase.revision++;
    const lines = [
      `The day has run out, but the trial of ${nameOf(game, play.trial.accused)} is finished first. Night falls with its verdict.`,
    ];
    turn.announce("Overtime", lines, { count: tableCount(game) });
    return;
  }
  const open = play.trial && ` The trial of ${nameOf(game, play.trial.accused)} ends without a verdict.`;
  if (play.trial) closeTrial(turn, play.trial, "unfinished");
  fallNight(turn, at, `Nobody was lynched today.${open ?? ""}`);
}
