import { indexesWhere, nth, present } from "../game/arrays.ts";
import type { Command } from "../game/command.ts";
import { isDealt, type Rules, type Turn } from "../game/contract.ts";
import { GM, type PersonId } from "../game/person.ts";
import { hasPlay, roundOf } from "../game/phase.ts";
import type { Reason } from "../game/reason.ts";
import { done, type Ruling, refuse } from "../game/ruling.ts";
import { isAlive, seatOf } from "../game/seats.ts";
import type { Seat } from "../game/state.ts";
import type { Vocabulary } from "../game/vocabulary.ts";
import { meantText } from "../game/words.ts";
import { answer } from "../gm/messages.ts";
import type { Line } from "../language/mail/line.ts";
import { readAnswer, readPrivateMail } from "../language/mail/private-mail.ts";
import { LONGEST_COMMAND } from "../language/parse.ts";
import { actsOf, typeOf } from "../language/parsed.ts";
import { assentIn } from "../language/plain/assent.ts";
import { answerWith } from "./answer.ts";
import type { Incoming } from "./incoming.ts";
import { missedItsPhase } from "./lateness.ts";
import { obey } from "./obey.ts";
import { answerOffer, objectionToOffer, offering } from "./offers.ts";
import { vocabularyFor } from "./vocabulary.ts";

const MOST_COMMANDS = 40;

/** An answer repeats no more of what it passed over. */
const MOST_SHOWN = 5;

/** In the lobby one command can move the seats that the next one was read against. */
function reseated(command: Command, before: readonly Seat[], now: readonly Seat[]): Command | { problem: Reason } {
  if (before.length === now.length && before.every((seat, index) => seat === now[index])) return command;
  if ("move" in command) return { problem: { type: "seats-changed" } };
  if (!("directive" in command && "seat" in command.directive)) return command;
  const seat = now.indexOf(nth(before, command.directive.seat));
  return seat < 0 ? { problem: { type: "seat-gone" } } : { directive: { ...command.directive, seat } };
}

/** It is private, is read back, and can still be changed. */
function isHarmless(command: Command, { grammar }: Rules): boolean {
  if ("request" in command) return !/^(?:quit|confirm|agree|gm|allow|post-it)$/.test(command.request.type);
  if (!("move" in command)) return false;
  const { move } = command;
  return move.type === "choice"
    ? !grammar.asks.some(({ verb, final }) => final && verb === move.choice.verb)
    : move.type !== "acts";
}

function follow(
  turn: Turn,
  mail: Incoming,
  line: Extract<Line, { command: Command }>,
  seats: readonly Seat[],
): Ruling[] {
  const { typed } = line;
  const command = reseated(line.command, seats, turn.game.seats);
  const about = (reason: Reason): Reason => ({ type: "about", typed, reason });
  if ("problem" in command) return [refuse(about(command.problem))];
  if (line.as === "likely" && !(line.firm && isHarmless(command, turn.rules)))
    return [offering(turn, mail, { type: "unclear", typed }, { command, list: null })];
  const ruling = obey(turn, mail, command);
  if ("done" in ruling)
    return line.as === "likely" && ruling.done ? [ruling, done({ type: "read-as", typed, command })] : [ruling];
  const offer = line.as === "sure" && line.instead ? { command: line.instead, list: null } : undefined;
  return [{ refused: about(ruling.refused), offer: offer && !objectionToOffer(turn, mail, offer) ? offer : undefined }];
}

const LONGEST_MANNERS = 4;

/** The accused has one defense. It must not be spent on the bare word while their case goes unread. */
function keepingTheDefense(lines: readonly Line[]): readonly Line[] {
  const unread = lines.flatMap(({ as, typed }) => (as === "talk" ? typed.split(/\s+/) : []));
  const isSpent = lines.some((line) => {
    const isBare = "command" in line && actsOf(line.command).some((act) => act.verb === "defense" && act.text === "");
    return (
      isBare &&
      (unread.length > LONGEST_MANNERS || (line.as === "likely" && line.typed.split(" ").length > LONGEST_MANNERS))
    );
  });
  return lines.map((line) =>
    isSpent && "command" in line && actsOf(line.command).length > 0
      ? { typed: line.typed, as: "failed", problem: { type: "defense-without-case" } }
      : line,
  );
}

const counts = ({ as }: Line): boolean => as === "sure" || as === "likely" || as === "failed";

/** A mail gets each of these once, however often it asks. */
const isReport = (command: Command): boolean => /^(?:status|help|catch-up|votes|export|orders)$/.test(typeOf(command));

function followAll(turn: Turn, mail: Incoming, all: readonly Line[]): Ruling[] {
  const seen = new Set<string>();
  const lines = keepingTheDefense(all).filter((line, index) => {
    if (
      !counts(line) ||
      (line.as !== "likely" && line.typed === all[index - 1]?.typed && all[index - 1]?.as === line.as)
    )
      return false;
    const report = "command" in line && isReport(line.command) ? JSON.stringify(line.command) : null;
    return report === null || (!seen.has(report) && seen.add(report));
  });
  if (lines.length > MOST_COMMANDS) return [refuse({ type: "too-many-commands", most: MOST_COMMANDS })];
  const seats = [...turn.game.seats];
  const rulings = lines.flatMap((line) =>
    "command" in line
      ? follow(turn, mail, line, seats)
      : present(line.problem && refuse({ type: "about", typed: line.typed, reason: line.problem })),
  );
  const shown = (as: "talk" | "overruled" | "words"): Ruling[] => {
    const typed = all
      .filter((line) => line.as === as)
      .map((line) => line.typed.slice(0, LONGEST_COMMAND))
      .slice(0, MOST_SHOWN);
    return typed.length > 0 ? [done({ type: "passed-over", as, typed })] : [];
  };
  const hasReceipt = rulings.some((ruling) => "done" in ruling && ruling.done);
  return [...rulings, ...(hasReceipt ? [...shown("overruled"), ...shown("talk")] : []), ...shown("words")];
}

/** The answer to a mail in which nothing was found. */
function nothingFound({ game, rules }: Turn, { id }: Incoming, lines: readonly Line[], text: string): Ruling[] {
  const seat = seatOf(game, id);
  const asking = id === GM ? indexesWhere(game.people, ({ awaitsAnswer }) => awaitsAnswer) : [];
  const plays =
    asking.length === 0 && seat !== null && hasPlay(game) && isAlive(game, seat) && game.phase.name === "night";
  const isAsked = plays && rules.prompts(game, seat).some(({ fact }) => fact.type === "question");
  if (plays && !isAsked && roundOf(game) === 1)
    return present(done({ type: "ready" }), /\?/.test(text) && done({ type: "questions-go-to-gm" }));
  if (text === "") return [refuse({ type: "empty-mail" })];
  const near = lines.find((line) => "problem" in line && line.problem);
  const hint =
    near && "problem" in near && near.problem
      ? refuse({ type: "about", typed: near.typed, reason: near.problem })
      : null;

  if (isAsked) return present(hint, refuse({ type: "choice-wanted" }));
  return [hint ?? refuse({ type: "no-command", byDay: game.phase.name === "day", asking })];
}

/** A plain Reply of the GM's to a player's `gm:` goes to that player. */
function passOn(turn: Turn, mail: Incoming, to: PersonId, text: string, vocabulary: Vocabulary): Ruling[] {
  const { words, lines } = readAnswer(text, vocabulary);
  if (words !== "" || lines.length === 0) return [answer(turn, to, words), ...followAll(turn, mail, lines)];
  const rulings = followAll(turn, mail, lines);
  return present(
    ...rulings,
    rulings.some((ruling) => "refused" in ruling) && refuse({ type: "not-passed-on", person: to }),
  );
}

function rulingsOn(turn: Turn, mail: Incoming, vocabulary: Vocabulary): Ruling[] {
  const text = meantText(mail.words);
  if (mail.route.channel === "answer" && text !== "") return passOn(turn, mail, mail.route.to, text, vocabulary);
  const assent = assentIn(text, [mail.person]);
  const asked = vocabulary.asked !== null && mail.route.channel !== "offer";
  const answered = assent === null || asked ? null : answerOffer(turn, mail, assent);
  if (answered) return answered;
  // A subject is often the service's own, so only the manual's words count there.
  const lines =
    mail.words.length === 0
      ? readPrivateMail(mail.subject, { ...vocabulary, openings: [] }).filter(counts)
      : readPrivateMail(text, vocabulary);
  return lines.some(counts) ? followAll(turn, mail, lines) : nothingFound(turn, mail, lines, text);
}

export function receivePrivate(turn: Turn, mail: Incoming): void {
  const { game } = turn;
  const [before, phase] = [turn.notices.length, game.change.turn];
  const vocabulary = vocabularyFor(turn, mail);
  const rulings = rulingsOn(turn, mail, vocabulary);
  const seat = seatOf(game, mail.id);
  // Any word shows that the role mail was read.
  if (
    seat !== null &&
    isDealt(turn) &&
    game.change.turn === phase &&
    vocabulary.writer.seat === seat &&
    !missedItsPhase(turn, mail)
  )
    turn.rules.acknowledge(turn.game, seat);
  answerWith(turn, mail.id, rulings, before);
}
