import { klona } from "klona/json";
import { wake } from "./alarms.ts";
import { keepClocksStill, makeUpForAbsence, startClocks, stopClocks } from "./clock/standstill.ts";
import { reportFullClub } from "./club/commands.ts";
import { noteForClub } from "./club/news.ts";
import { isDealt, type Turn } from "./game/contract.ts";
import type { FollowUp } from "./game/follow-up.ts";
import type { Creation, Input } from "./game/input.ts";
import type { Notice } from "./game/notice.ts";
import { hasPlay, isPaused, running } from "./game/phase.ts";
import type { Game } from "./game/state.ts";
import { openTurn } from "./game/turn.ts";
import type { PlayEvent } from "./game/variant.ts";
import { reportSittingOut } from "./gm/silence.ts";
import { newGame, openLobby } from "./people/lobby.ts";
import { missMail, setMailAside } from "./people/missed-mail.ts";
import { inviteSubstitutes } from "./people/seat-invitations.ts";
import { startIfFull } from "./people/start.ts";
import { loseTouch } from "./people/vacancy.ts";
import { noteChange } from "./record/changes.ts";
import { noteRecent } from "./record/recent.ts";
import { apologise, reportDamage } from "./table/breakdown.ts";
import { receiveMail } from "./table/receive.ts";
import { lookUp } from "./table/status.ts";
import { GAMES, rulesOf } from "./variants.ts";

/** What a decision comes to. It is stored with its input as the game's next turn. */
export interface Outcome {
  readonly game: Game;
  readonly notices: readonly Notice[];
  readonly events: readonly PlayEvent[];
  readonly followUps: readonly FollowUp[];
  /** How many people it invites. This alone is not stored. */
  readonly invitations: number;
  /** The play of every turn from this one on has been taken back. */
  readonly undoes?: number;
}

/** Carries out whatever the input has set off, such as a start or a verdict, and notes what later turns will need. */
function closeTurn(turn: Turn, before: Game | null): Outcome {
  startIfFull(turn);
  if (running(turn.game)) inviteSubstitutes(turn);
  if (isDealt(turn) && running(turn.game) && !isPaused(turn.game)) turn.rules.play.settle(turn);
  if (isDealt(turn) && before && hasPlay(before)) noteChange(turn, before);
  noteRecent(turn);
  if (before) reportSittingOut(turn, before);
  noteForClub(turn, before);
  const { game, notices, events, followUps, invitations, undoes } = turn;
  return { game, notices, events, followUps, invitations, ...(undoes !== null && { undoes }) };
}

export function create(creation: Creation): Outcome {
  const turn = openTurn(newGame(creation), rulesOf(creation.setup), creation.now);
  openLobby(turn, creation.setup);
  return closeTurn(turn, null);
}

/**
 * The one decision function. It leaves `game` as it is, and gives the same outcome every time. `earlier` holds the
 * states that `statesWanted` names.
 */
export function decide(game: Game, input: Input, earlier: readonly Game[] = []): Outcome {
  const turn = openTurn(klona(game), rulesOf(game), input.now);
  turn.game.turn++;
  turn.earlier = earlier;
  turn.scarce = input.scarce === true;
  keepClocksStill(turn, input.type === "mail");
  switch (input.type) {
    case "mail":
      turn.bar = input.bar ?? null;
      receiveMail(turn, input, GAMES);
      break;
    case "wake":
      wake(turn, input.delivered);
      break;
    case "mail-held":
      stopClocks(turn, input.since, input.isNews);
      break;
    case "mail-sent":
      startClocks(turn);
      break;
    case "not-handled":
      apologise(turn, input.person);
      break;
    case "damaged":
      reportDamage(turn, input);
      break;
    case "away":
      makeUpForAbsence(turn, input.since);
      break;
    case "unreachable":
      loseTouch(turn, input.address, input.cause);
      break;
    case "missed":
      missMail(turn, input);
      break;
    case "set-aside":
      setMailAside(turn, input);
      break;
    case "club-full":
      reportFullClub(turn, input.people);
      break;
    case "look-up":
      lookUp(turn, input.address);
      break;
  }
  return closeTurn(turn, game);
}
