import { after } from "../clock/calendar.ts";
import { resumeClocks } from "../clock/pause.ts";
import { endOf, finish } from "../clock/phases.ts";
import { deckOf, describeDeck } from "../deal.ts";
import { GM, type Lobby, type Play, type Running } from "../game.ts";
import type { Directive } from "../language/command.ts";
import { chosenSource, listedSource } from "../lobby/source.ts";
import { startNow } from "../lobby/start.ts";
import { holderOf, personOf } from "../people.ts";
import { done, isDealt, type Reply, refuse, type Turn } from "../turn.ts";
import { dismissGuest, inviteGuests } from "./guests.ts";
import { answer, say } from "./messages.ts";
import { moveDeadline, wield } from "./powers.ts";
import { rematch } from "./rematch.ts";
import { removeFromLobby, replaceInLobby, substituteProblem } from "./seating.ts";

function changeCards(turn: Turn, lobby: Lobby, type: "roles" | "deal", list: string): Reply {
  const { game, rules } = turn;
  const names = game.seats.map(({ holder }) => personOf(game, holder));
  const { value, problems } =
    type === "roles" ? listedSource(rules, list, null) : chosenSource(rules, list, names, game.gmPlays);
  if (problems.length > 0) return refuse(problems.join(" "));
  game.source = value;
  if (value.type === "default") return done("The game will use the default deck for its size.");
  lobby.wanted = value.cards.length - rules.spares;
  return done(
    `The deck is now for ${lobby.wanted} players: ${describeDeck(rules, deckOf(rules, value, lobby.wanted))}.`,
  );
}

function inLobby(turn: Turn, lobby: Lobby, directive: Directive): Reply {
  switch (directive.type) {
    case "start":
      return startNow(turn);
    case "roles":
    case "deal":
      return changeCards(turn, lobby, directive.type, directive.list);
    case "remove":
      return removeFromLobby(turn, directive.seat);
    case "replace": {
      const problem = substituteProblem(turn, directive.seat, directive.by);
      return problem ? refuse(problem) : replaceInLobby(turn, directive.seat, directive.by);
    }
    default:
      return refuse("The game has not started yet.");
  }
}

function inPlay(turn: Turn<Play>, phase: Running, directive: Directive): Reply {
  const { game, rules, now } = turn;
  switch (directive.type) {
    case "advance":
    case "deadline":
    case "remove":
    case "replace":
      return wield(turn, phase, directive);
    case "deadline-in":
      return wield(turn, phase, { type: "deadline", at: after(now, directive.length, game.settings) });
    case "extend": {
      const at = after(endOf(game, phase, rules), directive.length, game.settings);
      return phase.pausedAt === null ? wield(turn, phase, { type: "deadline", at }) : moveDeadline(turn, phase, at);
    }
    case "pause":
      if (phase.pausedAt !== null) return refuse("The game is paused already. Write “resume” to go on.");
      phase.pausedAt = now;
      turn.announce("The game is paused", [
        "The GM has stopped every clock. Talk is still relayed, but actions do not count.",
      ]);
      return done("The game is paused.");
    case "resume":
      if (phase.pausedAt === null) return refuse("The game is not paused.");
      resumeClocks(turn, phase, phase.pausedAt);
      turn.announce("The game goes on", ["The GM has started the clocks again."], {
        calendar: true,
        count: rules.count?.(game, "table"),
      });
      return done("The game goes on.");
    default:
      return refuse("The game has started already.");
  }
}

/** Carries out one command of the GM's. */
export function direct(turn: Turn, directive: Directive): Reply {
  const { game } = turn;
  const { phase } = game;
  switch (directive.type) {
    case "say":
      return say(turn, directive.text);
    case "tell":
      return answer(turn, holderOf(game, directive.seat), directive.text);
    case "export":
      if (game.gmPlays && phase.name !== "over")
        return refuse("You play in this game, so its record is closed to you until the end.");
      turn.tell([GM], { type: "export" });
      return done(null);
    case "rematch":
      return phase.name === "over" ? rematch(turn, phase) : refuse("A rematch comes after the end of this game.");
  }
  if (phase.name === "over") return refuse("This game is over.");
  switch (directive.type) {
    case "invite":
    case "spectator":
      return inviteGuests(turn, directive.invitees, directive.type === "spectator");
    case "dismiss":
      return dismissGuest(turn, directive.person);
    case "cancel-game":
      finish(turn, turn.now, true);
      return done("The game is cancelled, and everyone who had joined is told.");
  }
  if (phase.name === "lobby") return inLobby(turn, phase, directive);
  return isDealt(turn) ? inPlay(turn, phase, directive) : refuse("The game has not started yet.");
}
