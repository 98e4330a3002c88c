import { remindOfDawn } from "../clock/phases.ts";
import type { Move } from "../language/command.ts";
import { listOf } from "../language/prose.ts";
import { activeSeats, nameOf, roundOf, running, tableReaders } from "../people.ts";
import { titleOf } from "../rules.ts";
import { bulletin, type Reply, refuse, type Turn } from "../turn.ts";
import { askAgain, choose, powerOf } from "./choices.ts";
import { breakDawn } from "./dawn.ts";
import { afterDeaths, kill, revealed } from "./deaths.ts";
import { fallNight } from "./dusk.ts";
import { settleDay } from "./firing.ts";
import { cancelOrders, giveOrder, listOrders } from "./orders.ts";
import type { ClassicPlay } from "./play.ts";
import { showInDen } from "./table.ts";
import { tableCount } from "./tally.ts";
import { closeTrial } from "./trial.ts";
import { type Classic, packmateNames, roleAt } from "./village.ts";

export function brief(turn: Turn<ClassicPlay>, seat: number): void {
  const { game } = turn;
  const role = roleAt(game, seat);
  const pack = packmateNames(game, seat);
  const lines = role.counts === "wolf" ? [pack.length > 0 ? `Your pack: ${listOf(pack)}.` : "You hunt alone."] : [];
  if (game.phase.name === "night") {
    lines.push(
      powerOf(game, seat)
        ? "Send your choice before dawn."
        : "You have nothing to choose tonight. Reply “ready” to show that you have read this.",
    );
  }
  turn.tellSeat(seat, { type: "role", role: titleOf(role), brief: role.brief, lines });
}

export function move(turn: Turn<ClassicPlay>, seat: number, move: Move, at: number): Reply {
  switch (move.type) {
    case "choice":
    case "pass": {
      const reply = choose(turn, seat, move.type === "choice" ? move.choice : null, at);
      if ("done" in reply) showInDen(turn, seat, at);
      return reply;
    }
    case "acts":
      return giveOrder(turn, seat, move.when, move.acts, at);
    case "orders":
      return listOrders(turn, seat);
    case "cancel-orders":
      return cancelOrders(turn.game, seat);
    case "vote":
      return refuse("In Classic, votes are cast at the table.");
  }
}

/** On night 1 everyone must have read their role. Later nights wait only for choices. */
export function awaited(game: Classic): number[] {
  if (game.phase.name !== "night") return [];
  const { ready, choices } = game.play;
  return activeSeats(game).filter(
    (seat) => (roundOf(game) === 1 && !ready[seat]) || (powerOf(game, seat) && !choices[seat]),
  );
}

export function settle(turn: Turn<ClassicPlay>): void {
  const { game } = turn;
  if (game.play.overtime && !game.play.trial) fallNight(turn, turn.now, "Nobody was lynched today.");
  if (game.phase.name === "day") settleDay(turn);
  const night = running(game);
  if (!game.settings.earlyDawn || night?.name !== "night" || awaited(game).length > 0) return;
  breakDawn(turn, Math.min(turn.now, night.timer.endsAt));
  if (game.phase.name === "day") settleDay(turn);
}

export function remind(turn: Turn<ClassicPlay>): void {
  const { game } = turn;
  if (game.phase.name === "night") {
    remindOfDawn(turn, "Every living player gets this mail. If you have a choice still to make, make it now.");
    return;
  }
  const lines = [
    game.settings.overtime
      ? "At the deadline night falls, once any open trial is finished."
      : "At the deadline night falls, even in the middle of a trial.",
  ];
  turn.tell(tableReaders(game), bulletin("reminder", "Night is approaching", lines, { count: tableCount(game) }));
}

export function remove(turn: Turn<ClassicPlay>, seat: number): void {
  const { game, now } = turn;
  const { trial } = game.play;
  const phase = game.phase.name === "day" ? "day" : "night";
  const onTrial = trial?.accused === seat;
  if (trial && onTrial) closeTrial(turn, trial, "unfinished");
  kill(game, seat);
  turn.deeds.push({ type: "removal", round: roundOf(game), phase, seat });
  const lines = [
    `The GM has removed ${nameOf(game, seat)}. ${revealed(game, seat)}`,
    ...(onTrial ? ["The trial is void, and all nominations and votes are wiped."] : []),
  ];
  turn.announce(`${nameOf(game, seat)} is removed`, lines, { count: phase === "day" ? tableCount(game) : undefined });
  if (afterDeaths(turn, [seat], now) === "over") return;
  if (phase === "night") askAgain(turn);
}
