import type { Move } from "../game/command.ts";
import type { Grammar, Parsed, Vocabulary } from "../game/vocabulary.ts";
import { parseActs } from "../language/acts.ts";
import { parseOrder } from "../language/standing-orders.ts";
import { asksOf } from "./powers.ts";
import { ROLES } from "./roles/list.ts";

function parseMove(phrase: string, vocabulary: Vocabulary): Parsed | null {
  // "Second, vote Bob" may be the second of two points.
  if (/^second , (?!and |then )/.test(phrase)) return { problem: { type: "second-needs-name" }, doubt: "talk" };
  const order = parseOrder(phrase, vocabulary);
  if (order) return order;
  const acts = parseActs(phrase, vocabulary.names);
  return Array.isArray(acts) ? { move: { type: "acts", when: null, acts } } : acts;
}

export const grammar: Grammar = {
  asks: ROLES.flatMap(asksOf),
  bareMoves: new Map<string, Move>([
    ...["orders", "my orders", "list orders"].map((phrase) => [phrase, { type: "orders" }] as const),
    ...["cancel orders", "cancel order", "cancel my orders", "cancel all orders"].map(
      (phrase) => [phrase, { type: "cancel-orders" }] as const,
    ),
  ]),
  parseMove,
  spoken: /^(.{0,300}?\bdefen[sc]e)(?: is)?(?: ?[:–—]| -) ?(.*)$/i,
};
