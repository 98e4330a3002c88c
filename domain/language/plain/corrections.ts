import type { Command } from "../../game/command.ts";
import type { Opening } from "../../game/opening.ts";
import type { Vocabulary } from "../../game/vocabulary.ts";
import { choiceOf } from "../parsed.ts";
import { capitalised } from "../spelling.ts";
import { wordsIn } from "./clauses.ts";
import { targetAt } from "./mentions.ts";
import { type Likely, readSentence } from "./reading.ts";
import { AMENDING, amendedTarget, isApology, keysIn, RETRACTING, retracts } from "./retraction.ts";

/** An opening with its verb left out, and the same verb aimed at another kind of target: "see Bob", "see A B". */
const waysToAim = (opening: Opening, { openings }: Vocabulary): Opening[] =>
  [opening, ...openings.filter(({ ask }) => ask?.verb === opening.ask?.verb && ask?.of !== opening.ask?.of)].map(
    (each) => ({ ...each, implied: true }),
  );

/**
 * What a later sentence makes of a command: "stopped", the command aimed at someone else, or null if it leaves it alone.
 * `opening` is the command's own.
 */
export function correctionBy(
  sentence: string,
  opening: Opening | undefined,
  vocabulary: Vocabulary,
): Likely | "stopped" | null {
  const keys = keysIn(sentence);
  if ((!retracts(sentence) && !AMENDING.test(keys)) || isApology(keys, vocabulary)) return null;
  const target = amendedTarget(keys, vocabulary);
  const rest = target ?? keys.split(new RegExp(`${RETRACTING.source}|${AMENDING.source}`)).at(-1) ?? "";
  const aimed = opening?.takes ? { ...vocabulary, openings: waysToAim(opening, vocabulary) } : null;
  const wonders = /^or\b/.test(keys) || sentence.includes("?");
  const [again] = aimed && !wonders ? readSentence(rest.replace(/\S+/g, capitalised), aimed) : [];
  if (again && again.doubt < 2) return { ...again, typed: sentence };
  const words = wordsIn(sentence);
  const namesAnother =
    /^(?:no|actually|wait)\b|\bi meant?\b/.test(keys) &&
    words.some((_, at) => targetAt(words, at, vocabulary)?.guessed === false);
  return retracts(sentence) || namesAnother || (aimed && target !== null) ? "stopped" : null;
}

/** Commands with the same key are answers to one question, so that only the last can stand. */
export function questionOf(command: Command): string | null {
  if ("request" in command) return /^(?:join|decline)$/.test(command.request.type) ? "join" : null;
  if ("directive" in command) return command.directive.type.startsWith("deadline") ? "deadline" : null;
  const { move } = command;
  if (move.type === "choice") return move.choice.verb;
  const isBallot =
    move.type === "acts" && !move.when && move.acts.every(({ verb }) => /^(?:vote|spare|no lynch|unvote)$/.test(verb));
  return move.type === "vote" || isBallot ? "vote" : null;
}

/** The opening that a command belongs to. */
export function openingFor(command: Command, { openings }: Vocabulary): Opening | undefined {
  const shape = (each: Command): string =>
    JSON.stringify(each, (key, value) => (/^(?:targets?|seat|length|by|invitees|name)$/.test(key) ? undefined : value));
  const alike = openings.filter(
    (opening) => opening.takes && shape(opening.command({ players: [0], spares: [0] })) === shape(command),
  );
  const count = choiceOf(command)?.targets.length;
  return alike.find(({ ask }) => ask && ask.count === count) ?? alike[0];
}
