import { startTimer } from "../clock/timer.ts";
import type { Act } from "../language/command.ts";
import { listOf } from "../language/prose.ts";
import { link } from "../links.ts";
import type { Link } from "../notice.ts";
import { isAlive, nameOf, namesOf } from "../people.ts";
import type { Turn } from "../turn.ts";
import type { ClassicPlay, Trial } from "./play.ts";
import type { Classic } from "./village.ts";

/** Why a step cannot be taken. If it `waits`, it may become legal later today. */
export interface Objection {
  readonly why: string;
  readonly waits: boolean;
}

const never = (why: string): Objection => ({ why, waits: false });
const notYet = (why: string): Objection => ({ why, waits: true });

export const DEFENSE_LINK: Link = link("Write your defense", "defense", "table");

export const isBallot = ({ verb }: Act): boolean => verb === "vote" || verb === "spare" || verb === "unvote";

/** Whom a step without a name is aimed at. */
export function targetOf({ play }: Classic, act: Act): number | null {
  if (!("target" in act)) return null;
  if (act.target !== null || act.verb === "nominate") return act.target;
  if (play.trial) return play.trial.accused;
  return act.verb === "second" && play.nominations.length === 1 ? (play.nominations[0]?.nominee ?? null) : null;
}

function unaimed(game: Classic, verb: Act["verb"]): Objection {
  const open = game.play.nominations.map(({ nominee }) => nominee);
  if (verb === "nominate") return never("Say whom you nominate.");
  if (verb !== "second") return notYet("Nobody is accused, so the vote needs a name.");
  return notYet(
    open.length === 0 ? "Nobody is nominated." : `${listOf(namesOf(game, open))} are nominated. Say whom you second.`,
  );
}

export function objectionTo(game: Classic, seat: number, act: Act): Objection | null {
  const { trial, nominations, ballots } = game.play;
  if (act.verb === "unvote") return ballots[seat] ? null : never("You have no vote to withdraw.");
  if (act.verb === "defense") {
    if (trial?.accused !== seat) return notYet("Only the accused makes a defense.");
    return trial.defense === "awaited" ? null : never(`Your defense has been ${trial.defense} already.`);
  }

  const target = targetOf(game, act);
  if (target === null) return unaimed(game, act.verb);
  const name = nameOf(game, target);
  if (!isAlive(game, target)) return never(`${name} is dead.`);
  if (target === seat)
    return never(
      trial?.accused === seat
        ? "The accused has no vote, and cannot nominate or second."
        : "You cannot aim that at yourself.",
    );
  if (trial && trial.accused !== target)
    return notYet(`${nameOf(game, trial.accused)} is on trial, and there is one trial at a time.`);
  if (trial)
    return act.verb === "vote" || act.verb === "spare"
      ? null
      : never(`${name} is accused already. What counts now is a vote.`);

  const nomination = nominations.find(({ nominee }) => nominee === target);
  if (act.verb === "vote") return null;
  if (act.verb === "nominate")
    return nomination ? never(`${name} is nominated already, and needs a second from a third player.`) : null;
  if (!nomination) return notYet(`${name} is not nominated.`);
  return act.verb === "second" && nomination.by === seat ? never("You cannot second your own nomination.") : null;
}

function accuse(turn: Turn<ClassicPlay>, accused: number, nominator: number, seconder: number | null): void {
  const { play, settings } = turn.game;
  const timer = settings.defense === "required" ? null : startTimer(turn, turn.now, settings.defense);
  play.trial = { accused, nominator, seconder, defense: "awaited", stage: "defense", announced: null, timer };
}

/** The defense is in or waived, so votes count from `at`. */
export function openVote(turn: Turn<ClassicPlay>, trial: Trial, defense: "made" | "waived", at: number): void {
  const { reconsider, vote } = turn.game.settings;
  trial.defense = defense;
  trial.stage = reconsider > 0 ? "reconsider" : "vote";
  trial.timer = startTimer(turn, at, reconsider > 0 ? reconsider : vote);
}

/** Nominates, or seconds another's nomination, as far as that is still to do. */
function bringForward(turn: Turn<ClassicPlay>, seat: number, target: number): string | null {
  const { play, settings } = turn.game;
  const nomination = play.nominations.find(({ nominee }) => nominee === target);
  if (play.trial || nomination?.by === seat) return null;
  if (nomination) {
    accuse(turn, target, nomination.by, seat);
    return "seconds";
  }
  play.nominations.push({ nominee: target, by: seat });
  if (settings.shortLynch) accuse(turn, target, seat, null);
  return "nominates";
}

/** Takes a step that has no objection, and says what it did: "seconds Bob and votes to lynch Bob". */
export function takeStep(turn: Turn<ClassicPlay>, seat: number, act: Act): string {
  const { game } = turn;
  const { play } = game;
  const target = targetOf(game, act);
  if (act.verb === "defense" && play.trial) {
    openVote(turn, play.trial, "made", turn.now);
    return "makes the defense";
  }
  if (target === null) {
    play.ballots[seat] = null;
    return "withdraws the vote";
  }
  const name = nameOf(game, target);
  const forward = act.verb === "spare" ? null : bringForward(turn, seat, target);
  if (act.verb === "nominate" || act.verb === "second") return `${forward} ${name}`;
  play.ballots[seat] = { target, lynch: act.verb === "vote" };
  return `${forward ? `${forward} ${name}, and ` : ""}votes to ${act.verb === "vote" ? "lynch" : "spare"} ${name}`;
}
