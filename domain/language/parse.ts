import { parseActs, parseVote } from "./acts.ts";
import { parseChoice } from "./choices.ts";
import type { Move, Parsed, Vocabulary } from "./command.ts";
import { BARE_DIRECTIVES, parseDirective } from "./directives.ts";
import { parseOrder } from "./orders.ts";
import { parseBareRequest, parseRequest } from "./requests.ts";
import { tokensOf, withoutManners } from "./tokens.ts";

const LONGEST_COMMAND = 400;

const BARE_MOVES: ReadonlyMap<string, Move> = new Map<string, Move>([
  ["pass", { type: "pass" }],
  ["orders", { type: "orders" }],
  ["my orders", { type: "orders" }],
  ["list orders", { type: "orders" }],
  ["cancel orders", { type: "cancel-orders" }],
  ["cancel order", { type: "cancel-orders" }],
  ["cancel my orders", { type: "cancel-orders" }],
  ["cancel all orders", { type: "cancel-orders" }],
]);

function parseTrialMove(whole: string, vocabulary: Vocabulary): Parsed | null {
  const order = parseOrder(whole.replace(/^please (?:, )?/, ""), vocabulary);
  if (order) return order;
  const acts = parseActs(whole, vocabulary.names);
  return Array.isArray(acts) ? { move: { type: "acts", when: null, acts } } : acts;
}

/** Reads one line, or one bold span, as a command of this game. Null is talk. */
export function parseCommand(text: string, vocabulary: Vocabulary): Parsed | null {
  const line = text.trim().replace(/^(?:please,? |i will |i['’]ll |i )+/i, "");
  const worded = parseRequest(line) ?? parseDirective(line, vocabulary);
  if (worded || text.length > LONGEST_COMMAND) return worded;

  const tokens = tokensOf(text);
  if (tokens.includes("?")) return null;
  const whole = tokens.join(" ");
  const phrase = withoutManners(whole);

  const request = parseBareRequest(phrase, vocabulary);
  if (request) return { request };
  const directive = BARE_DIRECTIVES.get(phrase);
  if (directive) return { directive };
  const move = BARE_MOVES.get(phrase);
  if (move && (vocabulary.trials || move.type === "pass")) return { move };
  if (vocabulary.names.some(({ key }) => key === whole)) return null;
  return (
    parseChoice(phrase, vocabulary) ??
    (vocabulary.trials ? parseTrialMove(whole, vocabulary) : parseVote(phrase, vocabulary))
  );
}
