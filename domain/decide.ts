import { restartClocks, wake } from "./clock/alarms.ts";
import { copyOfGame } from "./copy.ts";
import type { Game } from "./game.ts";
import type { Creation, Input } from "./input.ts";
import { newGame, openLobby } from "./lobby/create.ts";
import { startIfFull } from "./lobby/start.ts";
import { receiveMail } from "./mail/receive.ts";
import { lookUp } from "./mail/status.ts";
import type { Errand, Notice } from "./notice.ts";
import { isPaused, running } from "./people.ts";
import type { Deed } from "./record/deed.ts";
import { offerSeats } from "./seats/offers.ts";
import { loseTouch } from "./seats/vacancy.ts";
import { isDealt, Turn } from "./turn.ts";
import { VARIANTS } from "./variants.ts";

export interface Outcome {
  readonly game: Game;
  readonly notices: readonly Notice[];
  readonly deeds: readonly Deed[];
  readonly errands: readonly Errand[];
  readonly invitations: number;
}

function settled(turn: Turn): Outcome {
  startIfFull(turn);
  if (running(turn.game)) offerSeats(turn);
  if (isDealt(turn) && running(turn.game) && !isPaused(turn.game)) turn.rules.settle(turn);
  const { game, notices, deeds, errands, invitations } = turn;
  return { game, notices, deeds, errands, invitations };
}

export function create(creation: Creation): Outcome {
  const turn = new Turn(newGame(creation), VARIANTS[creation.setup.variant], creation.now);
  openLobby(turn, creation.setup);
  return settled(turn);
}

/** The one decision function. It leaves `game` as it is, and gives the same outcome every time. */
export function decide(game: Game, input: Input): Outcome {
  const turn = new Turn(copyOfGame(game), VARIANTS[game.variant], input.now);
  turn.game.turn++;
  switch (input.type) {
    case "mail":
      turn.bar = input.bar ?? null;
      receiveMail(turn, input.mail, input.released === true);
      break;
    case "wake":
      wake(turn, input.delivered);
      break;
    case "told-late":
      restartClocks(turn, input.turn);
      break;
    case "unreachable":
      loseTouch(turn, input.address, input.cause);
      break;
    case "look-up":
      lookUp(turn, input.address);
      break;
  }
  return settled(turn);
}
