import { present } from "../game/arrays.ts";
import type { Act, Condition } from "../game/command.ts";
import { isAimed } from "../game/command.ts";
import type { Turn } from "../game/contract.ts";
import type { Fact } from "../game/fact.ts";
import { roundOf } from "../game/phase.ts";
import type { Reason } from "../game/reason.ts";
import { done, type Ruling, refuse } from "../game/ruling.ts";
import { holdersOf, isAlive } from "../game/seats.ts";
import { mask } from "../language/mask.ts";
import { picksOf } from "./choices.ts";
import { isBallot } from "./court.ts";
import { lateness, superseded } from "./lateness.ts";
import type { Classic, Order } from "./play.ts";
import { procedureOf } from "./procedure.ts";
import type { Picks } from "./variant.ts";
import { deadSeats } from "./village.ts";

const MOST_ORDERS = 10;
const MOST_STEPS = 5;
const LONGEST_DEFENSE = 1_000;

const ordersOf = (game: Classic, seat: number): Order[] => game.play.orders.filter((order) => order.seat === seat);

export const orderFacts = (game: Classic, seat: number): Fact[] =>
  ordersOf(game, seat).map((order, index) => ({ type: "order-listed", order, number: index + 1 }));

const speaks = (act: Act): boolean => act.verb === "defense" && act.text !== "";

function orderProblem(game: Classic, { seat, when, acts }: Order): Reason | null {
  const { foreign, objectionTo } = procedureOf(game);
  const [misfit] = present(when && foreign(when.event), ...acts.map(({ verb }) => foreign(verb)));
  if (misfit) return misfit;
  const proclamation = acts.find(({ verb }) => verb === "proclaim");
  const unable = proclamation && objectionTo(game, seat, proclamation);
  if (unable) return unable.why;
  const own = ordersOf(game, seat);
  if (own.length >= MOST_ORDERS) return { type: "too-many-orders", most: MOST_ORDERS };
  if (acts.length > MOST_STEPS) return { type: "too-many-steps", most: MOST_STEPS };
  if (acts.some((act) => act.verb === "defense" && act.text.length > LONGEST_DEFENSE))
    return { type: "defense-too-long", most: LONGEST_DEFENSE };
  if (acts.some(speaks) && own.some((order) => order.acts.some(speaks))) return { type: "defense-on-order" };
  const named = [when && when.event !== "died" ? when.who : null, when?.event === "votes" ? when.target : null];
  const targets = acts.map((act) => ("target" in act ? act.target : null));
  const dead = [...named, ...targets].find((each) => each !== null && !isAlive(game, each));
  if (typeof dead === "number") return { type: "dead", seat: dead };
  const aboutSelf = when !== null && when.event !== "votes" && when.who === seat;
  if (targets.includes(seat) || (aboutSelf && acts.some((act) => isAimed(act) && act.target === null)))
    return { type: "step-at-self" };
  const objections = when ? [] : acts.map((act) => objectionTo(game, seat, act));
  return objections.length > 0 && objections.every((objection) => objection && !objection.waits)
    ? (objections[0]?.why ?? null)
    : null;
}

export function giveOrder(
  { game, movesFor }: Turn<Classic>,
  seat: number,
  when: Condition | null,
  typed: readonly Act[],
  at: number,
): Ruling {
  const acts = typed.map((act) => (act.verb === "defense" ? { ...act, text: mask(act.text, game.id) } : act));
  const order: Order = {
    seat,
    when,
    acts,
    deadBefore: deadSeats(game),
    ...(movesFor !== null && { byGm: true }),
  };

  const stale = when ? null : superseded(game, seat, at);
  const problem = (game.phase.name === "day" ? lateness(game, at) : null) ?? stale ?? orderProblem(game, order);
  if (problem) return refuse(problem);
  game.play.orders.push(order);
  if (!when && acts.some(isBallot)) game.play.votedAt[seat] = at;
  return done({ type: "order-kept", order, day: roundOf(game) });
}

/** A night choice that was sent by day is a standing order too. */
const waitingPicks = (game: Classic, seat: number): Picks | null =>
  game.phase.name === "day" ? picksOf(game, seat) : null;

export function listOrders(turn: Turn<Classic>, seat: number): Ruling {
  const { game } = turn;
  const picks = waitingPicks(game, seat);
  turn.report(holdersOf(game, [seat]), {
    type: "your-orders",
    facts: present<Fact>(...orderFacts(game, seat), picks && { type: "choice-waits", picks }),
  });
  return done(null);
}

export function cancelOrders(game: Classic, seat: number): Ruling {
  const { play } = game;
  const picks = waitingPicks(game, seat);
  const count = ordersOf(game, seat).length + Number(picks !== null);
  play.orders = play.orders.filter((order) => order.seat !== seat);
  if (picks) play.choices = play.choices.filter((choice) => choice.seat !== seat);
  return done({ type: "orders-cancelled", count, picks });
}
