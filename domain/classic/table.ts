import type { Act, Move } from "../language/command.ts";
import { bold } from "../language/words.ts";
import { relayToDen } from "../mail/relay.ts";
import type { Channel } from "../notice.ts";
import { holderOf, isPaused, nameOf, nth, running } from "../people.ts";
import type { Effect } from "../rules.ts";
import type { Reply, Turn } from "../turn.ts";
import { choose, denCount, describeStanding } from "./choices.ts";
import { DEFENSE_LINK, isBallot, objectionTo, takeStep } from "./court.ts";
import type { ClassicPlay } from "./play.ts";
import { tallyOf } from "./tally.ts";
import { type Classic, denReaders } from "./village.ts";

const THE_WORD = /(?<![\p{L}\p{N}])(?:were)?wolf(?![\p{L}\p{N}])/iu;

const dayIsOver = (game: Classic, at: number): boolean => {
  const { settings, play } = game;
  return at > (running(game)?.timer.endsAt ?? 0) && !(settings.overtime && play.trial && !play.overtime);
};

/** Why a step that was received at `at` comes too late, although its clock is not closed yet. */
export function lateness(game: Classic, at: number): string | null {
  const { trial } = game.play;
  if (dayIsOver(game, at)) return "It came after the day's deadline.";
  if (!trial?.timer || at <= trial.timer.endsAt || trial.stage === "defense") return null;
  const { lynch, toLynch } = tallyOf(game, trial.accused);
  return trial.stage === "vote" || lynch.length >= toLynch ? "It came after the vote's deadline." : null;
}

export const superseded = ({ play }: Classic, seat: number, at: number): string | null =>
  at < nth(play.votedAt, seat) ? "A vote that you sent later has been counted already, and stands." : null;

function attempt(turn: Turn<ClassicPlay>, seat: number, act: Act, at: number): Effect {
  const { game } = turn;
  const refused =
    lateness(game, at) ?? (isBallot(act) ? superseded(game, seat, at) : null) ?? objectionTo(game, seat, act)?.why;
  if (refused) return { refused };
  if (isBallot(act)) game.play.votedAt[seat] = at;
  return { counted: `${nameOf(game, seat)} ${takeStep(turn, seat, act)}.` };
}

export function postMove(
  turn: Turn<ClassicPlay>,
  seat: number,
  move: Move,
  at: number,
  channel: Channel,
): Effect[] | null {
  if (channel === "table")
    return move.type === "acts" && move.when === null ? move.acts.map((act) => attempt(turn, seat, act, at)) : null;
  if (move.type !== "choice" && move.type !== "pass") return null;
  const reply = choose(turn, seat, move.type === "choice" ? move.choice : null, at);
  return [
    "refused" in reply
      ? reply
      : { counted: `${nameOf(turn.game, seat)}'s choice is “${describeStanding(turn.game, seat) ?? "pass"}”.` },
  ];
}

/** A wolf's private choice is shown in the den, so that the pack never counts wrongly. */
export function showInDen(turn: Turn<ClassicPlay>, seat: number, at: number): void {
  const { game } = turn;
  const [author, readers, standing] = [holderOf(game, seat), denReaders(game), describeStanding(game, seat)];
  if (game.phase.name !== "night" || !readers.includes(author) || !standing) return;
  const said = { author, at, words: bold(standing), byProxy: true, counted: [], uncounted: [], count: denCount(game) };
  relayToDen(
    turn,
    readers.filter((id) => id !== author),
    said,
  );
}

export function noteTheWord(game: Classic, seat: number, text: string, at: number): void {
  if (THE_WORD.test(text) && (isPaused(game) || !dayIsOver(game, at))) game.play.saidWolf[seat] = true;
}

export function hear({ game }: Turn<ClassicPlay>, seat: number, text: string, at: number): Reply | null {
  const { trial } = game.play;
  noteTheWord(game, seat, text, at);
  if (trial?.accused !== seat || trial.defense !== "awaited" || isPaused(game)) return null;
  return {
    refused:
      "You are accused. Your post was relayed, but it is not your defense: that needs the word “defense” in bold.",
    links: [DEFENSE_LINK],
  };
}
