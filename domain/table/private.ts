import { indexesWhere, nth } from "../game/arrays.ts";
import type { Command, Move } from "../game/command.ts";
import { isDealt, type Turn } from "../game/contract.ts";
import { GM } from "../game/person.ts";
import { isPaused, running } from "../game/phase.ts";
import type { Reason } from "../game/reason.ts";
import { type Ruling, refuse } from "../game/ruling.ts";
import { isAlive, seatOf } from "../game/seats.ts";
import type { Seat } from "../game/state.ts";
import { textOf } from "../game/words.ts";
import { answerOrObey } from "../gm/answering.ts";
import { direct } from "../gm/direct.ts";
import { actsOf } from "../language/parsed.ts";
import { type Line, readPrivateMail } from "../language/private-mail.ts";
import { answerWith, type Incoming, vocabularyFor } from "./incoming.ts";
import { missedItsPhase, tooLate } from "./lateness.ts";
import { grant } from "./requests.ts";

const MOST_COMMANDS = 40;

/** Whether the move is one that the last phase took, and this one would take for a later one. */
function belongsToLastPhase({ game }: Turn, { type }: Move): boolean {
  if (game.phase.name === "over") return true;
  return game.phase.name === "day"
    ? type === "choice" || type === "pass"
    : type === "acts" && game.phase.name === "night" && game.phase.round > 1;
}

function play(turn: Turn, mail: Incoming, move: Move): Ruling {
  const { game } = turn;
  const seat = seatOf(game, mail.id);
  mail.person.quitting = false;
  if (seat === null) return refuse({ type: "no-seat" });
  if (!isDealt(turn)) return refuse({ type: game.phase.name === "over" ? "game-over" : "not-started" });
  if (missedItsPhase(turn, mail) && (mail.released || belongsToLastPhase(turn, move))) return tooLate(turn, mail);
  if (!running(game)) return refuse({ type: "game-over" });
  if (!isAlive(game, seat)) return refuse({ type: "dead-do-not-act" });
  const harmless = move.type === "orders" || move.type === "cancel-orders";
  return isPaused(game) && !harmless ? refuse({ type: "game-paused" }) : turn.rules.move(turn, seat, move, mail.at);
}

function obey(turn: Turn, mail: Incoming, command: Command): Ruling {
  if ("request" in command) return grant(turn, mail, command.request);
  if (mail.person.standing !== "joined") return refuse({ type: "join-first" });
  if ("move" in command) return play(turn, mail, command.move);
  if (mail.id !== GM) return refuse({ type: "only-gm" });
  const timed = ["advance", "deadline", "deadline-in", "extend"].includes(command.directive.type);
  // Otherwise an `advance` that crossed with the deadline would skip the next phase too.
  if (timed && missedItsPhase(turn, mail)) return refuse({ type: "phase-ended" });
  return direct(turn, command.directive);
}

const isSure = ({ parsed }: Line): boolean => !("problem" in parsed) || parsed.doubt === "slip";

/** Lines that only begin like a command are passed over, unless there is nothing else to answer. */
function meant(lines: readonly Line[]): readonly Line[] {
  const sure = lines.filter(({ parsed }) => !("problem" in parsed) || parsed.doubt !== "talk");
  const distinct = sure.filter(({ typed }, index) => typed !== sure[index - 1]?.typed);
  return distinct.length > 0 ? distinct : lines.slice(0, 1);
}

/** In the lobby one command can move the seats that the next one was read against. */
function reseated(command: Command, before: readonly Seat[], now: readonly Seat[]): Command | { problem: Reason } {
  if (before.length === now.length && before.every((seat, index) => seat === now[index])) return command;
  if ("move" in command) return { problem: { type: "seats-changed" } };
  if (!("directive" in command && "seat" in command.directive)) return command;
  const seat = now.indexOf(nth(before, command.directive.seat));
  return seat < 0 ? { problem: { type: "seat-gone" } } : { directive: { ...command.directive, seat } };
}

function obeyAll(turn: Turn, mail: Incoming, lines: readonly Line[]): Ruling[] {
  const seats = [...turn.game.seats];
  return lines.map(({ typed, parsed }) => {
    const command = "problem" in parsed ? parsed : reseated(parsed, seats, turn.game.seats);
    const ruling = "problem" in command ? refuse(command.problem) : obey(turn, mail, command);
    return "refused" in ruling ? refuse({ type: "about", typed, reason: ruling.refused }) : ruling;
  });
}

const LONGEST_MANNERS = 4;
const wordsIn = (text: string): number => text.match(/\S+/g)?.length ?? 0;

/** The accused has one defense. It must not be spent on the bare word while their case goes unread. */
function keepingTheDefense(lines: readonly Line[], text: string): readonly Line[] {
  const isBare = ({ parsed }: Line): boolean => actsOf(parsed).some((act) => act.verb === "defense" && act.text === "");
  if (!lines.some(isBare) || wordsIn(text) - wordsIn(lines.map(({ typed }) => typed).join(" ")) <= LONGEST_MANNERS)
    return lines;
  const problem: Reason = { type: "defense-without-case" };
  return lines.map((line) => (isBare(line) ? { ...line, parsed: { problem, doubt: "slip" } } : line));
}

function noCommand({ game }: Turn, { id }: Incoming, text: string): Ruling {
  if (text === "") return refuse({ type: "empty-mail" });
  const asking = id === GM ? indexesWhere(game.people, ({ awaitsAnswer }) => awaitsAnswer) : [];
  return refuse({ type: "no-command", byDay: game.phase.name === "day", asking });
}

export function receivePrivate(turn: Turn, mail: Incoming): void {
  const { game } = turn;
  const { id, route } = mail;
  const before = turn.notices.length;
  const phase = game.change.turn;
  const text = textOf(mail.words);
  const vocabulary = vocabularyFor(turn, mail);
  const found =
    text === "" ? readPrivateMail(mail.subject, vocabulary).filter(isSure) : readPrivateMail(text, vocabulary);
  const lines = keepingTheDefense(meant(found), text);

  let rulings: Ruling[];
  if (lines.length > MOST_COMMANDS) rulings = [refuse({ type: "too-many-commands", most: MOST_COMMANDS })];
  else if (route.channel === "answer")
    rulings = answerOrObey(turn, route.to, text, found, (commands) => obeyAll(turn, mail, commands));
  else rulings = lines.length > 0 ? obeyAll(turn, mail, lines) : [noCommand(turn, mail, text)];

  const seat = seatOf(game, id);
  const understood = rulings.some((ruling) => "done" in ruling);
  if (understood && seat !== null && isDealt(turn) && game.change.turn === phase && vocabulary.writer.seat === seat) {
    if (!missedItsPhase(turn, mail)) turn.rules.acknowledge(turn.game, seat);
  }
  answerWith(turn, id, rulings, before);
}
