import type { Game } from "../game.ts";
import { describeChoice } from "../language/choices.ts";
import type { Ask, Choice, Move } from "../language/command.ts";
import { OVERTAKEN, PAST_DEADLINE } from "../mail/lateness.ts";
import { allNames, indexesWhere, nameOf, nth, running } from "../people.ts";
import { cardOf, titleOf } from "../rules.ts";
import { done, type Reply, refuse, type Turn } from "../turn.ts";
import { countsAs } from "./night.ts";
import { NIGHT_ORDER } from "./order.ts";
import type { OneNightPlay } from "./play.ts";
import type { Role } from "./role.ts";

/** The role that a seat was told at the deal. */
export function toldRole(play: OneNightPlay, seat: number): Role {
  const role = cardOf(NIGHT_ORDER, nth(play.cards, seat));
  return role.posesAs ? cardOf(NIGHT_ORDER, role.posesAs) : role;
}

export const packmates = (play: OneNightPlay, seat: number): number[] =>
  indexesWhere(play.ready, (_, other) => other !== seat && play.cards[other] === "werewolf");

const actingRole = (play: OneNightPlay, seat: number): Role => countsAs(play, nth(play.cards, seat));

/** A Werewolf who knows of another is not asked for a spare. */
export function asksOf(play: OneNightPlay, seat: number): readonly Ask[] {
  const { id, asks = [] } = actingRole(play, seat);
  return id === "werewolf" && packmates(play, seat).length > 0 ? [] : asks;
}

export const mayPass = (play: OneNightPlay, seat: number): boolean => !actingRole(play, seat).compulsory;

function copy(turn: Turn<OneNightPlay>, seat: number, target: number): Reply {
  const { game } = turn;
  const role = cardOf(NIGHT_ORDER, nth(game.play.cards, target));
  game.play.copied = target;
  game.play.choices[seat] = null;
  const next =
    asksOf(game.play, seat).length > 0 ? "Now make that role's choice." : "You have nothing more to choose tonight.";
  const facts = [`${nameOf(game, target)} is ${titleOf(role)}`];
  turn.tellSeat(seat, { type: "finding", facts, lines: ["That is now your role too.", ...role.brief, next] });
  return done(`You copied ${nameOf(game, target)}. What you saw comes in the next mail.`);
}

function choose(turn: Turn<OneNightPlay>, seat: number, choice: Choice): Reply {
  const { game } = turn;
  const { play } = game;
  const asks = asksOf(play, seat);
  const [first = 0, second] = choice.targets;
  if (choice.verb === "copy" && play.cards[seat] === "doppelganger" && play.copied !== null) {
    return refuse(`You have copied ${nameOf(game, play.copied)}, and a copy cannot be changed.`);
  }
  if (asks.length === 0) return refuse("You have no choice to make tonight.");
  if (!asks.some(({ verb, of }) => verb === choice.verb && of === choice.of))
    return refuse(`Your choice tonight is “${asks[0]?.verb}”.`);
  if (first === second) return refuse(`Choose two different ${choice.of}.`);
  if (choice.of === "players" && choice.targets.includes(seat)) return refuse("You cannot choose yourself.");
  if (choice.verb === "copy") return copy(turn, seat, first);
  play.choices[seat] = choice;
  return done(`Your choice: ${describeChoice(choice, allNames(game))}. You can change it until dawn.`);
}

function pass({ play }: Game<OneNightPlay>, seat: number): Reply {
  if (!mayPass(play, seat)) return refuse("You cannot pass: your role must make its choice.");
  play.choices[seat] = "pass";
  return done("You pass, and do nothing tonight.");
}

function vote(game: Game<OneNightPlay>, seat: number, target: number | null): Reply {
  if (target === seat) return refuse("You cannot vote for yourself.");
  game.play.votes[seat] = target;
  if (target === null) return done("You now have no vote. Voting is a duty, so cast one before the deadline.");
  return done(`You vote for ${nameOf(game, target)}. It stays secret, and you can change it until the deadline.`);
}

export function move(turn: Turn<OneNightPlay>, seat: number, move: Move, at: number): Reply {
  const { game } = turn;
  const phase = running(game);
  if ((move.type === "vote") !== (phase?.name === "day")) {
    return refuse(move.type === "vote" ? "Voting begins at dawn." : "The night is over. By day you talk and vote.");
  }
  if (phase && at > phase.timer.endsAt) return refuse(PAST_DEADLINE);
  if (at < nth(game.play.decidedAt, seat)) return refuse(OVERTAKEN);
  const reply =
    move.type === "vote"
      ? vote(game, seat, move.target)
      : move.type === "choice"
        ? choose(turn, seat, move.choice)
        : pass(game, seat);
  if ("done" in reply) game.play.decidedAt[seat] = at;
  return reply;
}
