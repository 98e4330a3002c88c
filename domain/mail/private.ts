import { GM, type Seat } from "../game.ts";
import { answerOrObey } from "../gm/answering.ts";
import { direct } from "../gm/direct.ts";
import { answerLink } from "../gm/messages.ts";
import type { Command, Move } from "../language/command.ts";
import { type Line, readLetter } from "../language/letter.ts";
import { actsOf } from "../language/parsed.ts";
import { quoted } from "../language/prose.ts";
import { textOf } from "../language/words.ts";
import { isAlive, isPaused, nth, running, seatOf } from "../people.ts";
import { isDealt, type Reply, refuse, type Turn } from "../turn.ts";
import { missedItsPhase, tooLate } from "./lateness.ts";
import { grant } from "./requests.ts";
import { answerWith, type Letter, vocabularyFor } from "./writer.ts";

const MOST_COMMANDS = 40;

export const PAUSED = "The game is paused, so actions do not count. Send it again once the GM has resumed.";

/** Whether the move is one that the last phase took, and this one would take for a later one. */
function belongsToLastPhase({ game }: Turn, { type }: Move): boolean {
  if (game.phase.name === "over") return true;
  return game.phase.name === "day"
    ? type === "choice" || type === "pass"
    : type === "acts" && game.phase.name === "night" && game.phase.round > 1;
}

function play(turn: Turn, letter: Letter, move: Move): Reply {
  const { game } = turn;
  const seat = seatOf(game, letter.id);
  letter.person.quitting = false;
  if (seat === null) return refuse("You hold no seat in this game, so you cannot act in it.");
  if (!isDealt(turn))
    return refuse(game.phase.name === "over" ? "This game is over." : "The game has not started yet.");
  if (missedItsPhase(turn, letter) && (letter.released || belongsToLastPhase(turn, move))) return tooLate(turn, letter);
  if (!running(game)) return refuse("This game is over.");
  if (!isAlive(game, seat)) return refuse("You are dead, and the dead do not act.");
  const harmless = move.type === "orders" || move.type === "cancel-orders";
  return isPaused(game) && !harmless ? refuse(PAUSED) : turn.rules.move(turn, seat, move, letter.at);
}

function obey(turn: Turn, letter: Letter, command: Command): Reply {
  if ("request" in command) return grant(turn, letter, command.request);
  if (letter.person.standing !== "joined") return refuse("Reply “join” first.");
  if ("move" in command) return play(turn, letter, command.move);
  if (letter.id !== GM) return refuse("Only the GM can do that. To ask for it, write “gm:” and your words.");
  const timed = ["advance", "deadline", "deadline-in", "extend"].includes(command.directive.type);
  // Otherwise an `advance` that crossed with the deadline would skip the next phase too.
  if (timed && missedItsPhase(turn, letter)) return refuse("That phase ended before your mail was handled.");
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
function reseated(command: Command, before: readonly Seat[], now: readonly Seat[]): Command | { problem: string } {
  if (before.length === now.length && before.every((seat, index) => seat === now[index])) return command;
  if ("move" in command) return { problem: "The seats have just changed. Send this in a new mail." };
  if (!("directive" in command && "seat" in command.directive)) return command;
  const seat = now.indexOf(nth(before, command.directive.seat));
  return seat < 0 ? { problem: "That player has no seat any more." } : { directive: { ...command.directive, seat } };
}

function obeyAll(turn: Turn, letter: Letter, lines: readonly Line[]): Reply[] {
  const seats = [...turn.game.seats];
  return lines.map(({ typed, parsed }) => {
    const command = "problem" in parsed ? parsed : reseated(parsed, seats, turn.game.seats);
    const reply = "problem" in command ? refuse(command.problem) : obey(turn, letter, command);
    return "refused" in reply ? { ...reply, refused: `${quoted(typed)}: ${reply.refused}` } : reply;
  });
}

const LONGEST_MANNERS = 4;
const wordsIn = (text: string): number => text.match(/\S+/g)?.length ?? 0;

/** The accused has one defense. It must not be spent on the bare word while their case goes unread. */
function keepingTheDefense(lines: readonly Line[], text: string): readonly Line[] {
  const isBare = ({ parsed }: Line): boolean => actsOf(parsed).some((act) => act.verb === "defense" && act.text === "");
  if (!lines.some(isBare) || wordsIn(text) - wordsIn(lines.map(({ typed }) => typed).join(" ")) <= LONGEST_MANNERS)
    return lines;
  const problem =
    "The rest of your mail would not be posted with it. Write “defense:” before your words, or post them to the table.";
  return lines.map((line) => (isBare(line) ? { ...line, parsed: { problem, doubt: "slip" } } : line));
}

function noCommand({ game }: Turn, { id }: Letter, text: string): Reply {
  if (text === "") return refuse("Your mail has no new text. Write above the quoted part.");
  const found = "Your mail holds no command. Put each on a line of its own: “help” lists them.";
  const asking = id === GM ? game.people.filter(({ awaitsAnswer }) => awaitsAnswer) : [];
  if (asking.length > 0)
    return { refused: `${found} To answer a player, begin with “tell” and the name.`, links: asking.map(answerLink) };
  return refuse(
    game.phase.name === "day"
      ? `${found} Only the service reads this address. To talk to the others, write to the table.`
      : found,
  );
}

export function receivePrivate(turn: Turn, letter: Letter): void {
  const { game } = turn;
  const { id, route } = letter;
  const before = turn.notices.length;
  const phase = game.change.turn;
  const text = textOf(letter.words);
  const vocabulary = vocabularyFor(turn, letter);
  const found = text === "" ? readLetter(letter.subject, vocabulary).filter(isSure) : readLetter(text, vocabulary);
  const lines = keepingTheDefense(meant(found), text);

  let replies: Reply[];
  if (lines.length > MOST_COMMANDS)
    replies = [refuse(`A mail takes ${MOST_COMMANDS} commands at most. None was carried out.`)];
  else if (route.channel === "answer")
    replies = answerOrObey(turn, route.to, text, found, (commands) => obeyAll(turn, letter, commands));
  else replies = lines.length > 0 ? obeyAll(turn, letter, lines) : [noCommand(turn, letter, text)];

  const seat = seatOf(game, id);
  const understood = replies.some((reply) => "done" in reply);
  if (understood && seat !== null && isDealt(turn) && game.change.turn === phase && vocabulary.writer.seat === seat) {
    if (!missedItsPhase(turn, letter)) turn.rules.acknowledge(turn.game, seat);
  }
  answerWith(turn, id, replies, before);
}
