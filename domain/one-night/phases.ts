import { finish, openPhase, remindOfDawn } from "../clock/phases.ts";
import type { Game } from "../game.ts";
import { listOf } from "../language/prose.ts";
import {
  activeSeats,
  allNames,
  holderOf,
  holdersOf,
  indexesWhere,
  nameOf,
  namesOf,
  nth,
  running,
  watchingGm,
} from "../people.ts";
import { titleOf } from "../rules.ts";
import { unseat } from "../seats/vacancy.ts";
import { bulletin, type Turn } from "../turn.ts";
import { asksOf, packmates, toldRole } from "./moves.ts";
import { type Dawn, resolveNight } from "./night.ts";
import type { OneNightPlay } from "./play.ts";

export const dawnOf = (game: Game<OneNightPlay>): Dawn => resolveNight(game.play, allNames(game), game.seed);

/** The seats that the night or the day is waiting for. */
export function awaited(game: Game<OneNightPlay>): number[] {
  const { play } = game;
  if (game.phase.name === "day") return activeSeats(game).filter((seat) => play.votes[seat] === null);
  const isDone = (seat: number): boolean =>
    nth(play.ready, seat) && (play.choices[seat] !== null || asksOf(play, seat).length === 0);
  return indexesWhere(game.seats, ({ vacancy }, seat) => vacancy !== "removed" && !isDone(seat));
}

export function brief(turn: Turn<OneNightPlay>, seat: number): void {
  const { game } = turn;
  const role = toldRole(game.play, seat);
  const pack = role.id === "werewolf" ? namesOf(game, packmates(game.play, seat)) : null;
  const lines = pack
    ? [
        pack.length > 0
          ? `The other Werewolf is ${listOf(pack)}.`
          : "No other player was dealt a Werewolf. If you wake alone, you may see one spare.",
      ]
    : [];
  if (game.phase.name === "night") {
    lines.push(
      asksOf(game.play, seat).length > 0
        ? "Send your choice before dawn."
        : "You have nothing to choose tonight. Reply “ready”, so that dawn can come.",
    );
  }
  if (game.play.votes[seat] !== null || game.play.choices[seat] !== null) {
    lines.push("What this seat has chosen or voted so far stands until you change it. “status” shows it.");
  }
  turn.tellSeat(seat, { type: "role", role: titleOf(role), brief: role.brief, lines });
}

function dawn(turn: Turn<OneNightPlay>, at: number): void {
  const { game } = turn;
  const { findings, steps } = dawnOf(game);
  game.play.dawned = true;
  openPhase(turn, "day", 1, at);
  for (const [seat, { facts, lines }] of findings.entries()) {
    turn.tellSeat(seat, {
      type: "finding",
      facts,
      lines: [...lines, "Cards may have moved in the night, yours too. You win with the card that you hold now."],
    });
  }
  const story = steps.map(({ text }) => text);
  turn.report(watchingGm(game), "What happened in the night", story.length > 0 ? story : ["Nobody stirred."]);
  const advice = [
    "Reply to this mail to talk to everyone. Vote in private, with the links below. Whoever has the most votes, and two at least, dies.",
  ];
  turn.announce("Dawn", ["The fog lifts, and the village gathers. Who was abroad in the night?"], {
    advice,
    calendar: true,
  });
}

export function closePhase(turn: Turn<OneNightPlay>, at: number): void {
  if (turn.game.phase.name === "night") dawn(turn, at);
  else finish(turn, at);
}

export function settle(turn: Turn<OneNightPlay>): void {
  const phase = running(turn.game);
  if (phase?.name === "night" && awaited(turn.game).length === 0) dawn(turn, Math.min(turn.now, phase.timer.endsAt));
}

export function remind(turn: Turn<OneNightPlay>): void {
  const { game } = turn;
  if (game.phase.name === "night") {
    remindOfDawn(
      turn,
      "Everyone gets this mail. If you have not yet answered your role mail, or have a choice still to make, do it now.",
    );
  } else {
    const lines = ["You have not voted. Voting is a duty, and the result names those who did not."];
    turn.tell(holdersOf(game, awaited(game)), bulletin("reminder", "The day is nearly over", lines));
  }
}

export function remove(turn: Turn<OneNightPlay>, seat: number): void {
  const { game } = turn;
  const place = nth(game.seats, seat);
  if (!place.vacancy) {
    turn.report([holderOf(game, seat)], "You are out of the game", [
      "The GM has removed you. Please keep what you know to yourself.",
    ]);
    unseat(turn, seat);
  }
  Object.assign(place, { vacancy: "removed", offer: null });
  turn.announce("A seat is empty", [
    `The GM has removed ${nameOf(game, seat)}. The seat's card stays in play, and can be voted for.`,
  ]);
}
