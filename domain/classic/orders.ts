import { describeAct } from "../language/acts.ts";
import type { Act, Condition } from "../language/command.ts";
import { mask } from "../language/mask.ts";
import { describeCondition } from "../language/orders.ts";
import { capitalised, counted } from "../language/prose.ts";
import { link } from "../links.ts";
import { allNames, holdersOf, indexesWhere, isAlive, nameOf, roundOf } from "../people.ts";
import { done, type Reply, refuse, type Turn } from "../turn.ts";
import { describeStanding } from "./choices.ts";
import { isBallot, objectionTo } from "./court.ts";
import type { ClassicPlay, Order } from "./play.ts";
import { lateness, superseded } from "./table.ts";
import type { Classic } from "./village.ts";

const MOST_ORDERS = 10;
const MOST_STEPS = 5;
const LONGEST_DEFENSE = 1_000;

/** Whom a step without a name is aimed at, as far as the order itself says. A vote against the writer points at the voter. */
function subjectName(game: Classic, { seat, when }: Order, act: Act): string {
  if (!when) return act.verb === "second" ? "the one open nomination" : "the accused";
  const atVoter = when.event === "votes" && when.target === seat;
  const subject = when.event === "votes" && !atVoter ? when.target : when.who;
  if (subject !== null) return nameOf(game, subject);
  return when.event !== "votes" ? "that player" : atVoter ? "that voter" : "the one voted for";
}

export function describeOrder(game: Classic, order: Order): string {
  const steps = order.acts.map((act) =>
    describeAct(act, (target) => (target === null ? subjectName(game, order, act) : nameOf(game, target))),
  );
  const condition = order.when ? `if ${describeCondition(order.when, allNames(game))}, ` : "";
  return `${capitalised(`${condition}${steps.join(", then ")}`)}.`;
}

const ordersOf = (game: Classic, seat: number): Order[] => game.play.orders.filter((order) => order.seat === seat);

export const orderLines = (game: Classic, seat: number): string[] =>
  ordersOf(game, seat).map((order, index) => `Order ${index + 1}: ${describeOrder(game, order)}`);

const speaks = (act: Act): boolean => act.verb === "defense" && act.text !== "";

function orderProblem(game: Classic, { seat, when, acts }: Order): string | null {
  const own = ordersOf(game, seat);
  if (own.length >= MOST_ORDERS)
    return `You have ${MOST_ORDERS} orders already. Write “cancel orders” to start afresh.`;
  if (acts.length > MOST_STEPS) return `An order takes ${MOST_STEPS} steps at most.`;
  if (acts.some((act) => act.verb === "defense" && act.text.length > LONGEST_DEFENSE))
    return `A defense by order takes ${LONGEST_DEFENSE} characters at most.`;
  if (acts.some(speaks) && own.some((order) => order.acts.some(speaks)))
    return "You have a defense on order already. Write “cancel orders” first.";
  const named = [when && when.event !== "died" ? when.who : null, when?.event === "votes" ? when.target : null];
  const targets = acts.map((act) => ("target" in act ? act.target : null));
  const dead = [...named, ...targets].find((each) => each !== null && !isAlive(game, each));
  if (typeof dead === "number") return `${nameOf(game, dead)} is dead.`;
  const aboutSelf = when !== null && when.event !== "votes" && when.who === seat;
  if (targets.includes(seat) || (aboutSelf && acts.some((act) => "target" in act && act.target === null)))
    return "You cannot aim a step at yourself.";
  const objections = when ? [] : acts.map((act) => objectionTo(game, seat, act));
  return objections.length > 0 && objections.every((objection) => objection && !objection.waits)
    ? (objections[0]?.why ?? null)
    : null;
}

export function giveOrder(
  { game }: Turn<ClassicPlay>,
  seat: number,
  when: Condition | null,
  typed: readonly Act[],
  at: number,
): Reply {
  const acts = typed.map((act) => (act.verb === "defense" ? { ...act, text: mask(act.text, game.id) } : act));
  const order: Order = { seat, when, acts, deadBefore: indexesWhere(game.seats, ({ alive }) => !alive) };
  const stale = when ? null : superseded(game, seat, at);
  const problem = (game.phase.name === "day" ? lateness(game, at) : null) ?? stale ?? orderProblem(game, order);
  if (problem) return refuse(problem);
  game.play.orders.push(order);
  if (!when && acts.some(isBallot)) game.play.votedAt[seat] = at;
  const text =
    `Your standing order for day ${roundOf(game)}, as understood: ${describeOrder(game, order)} ` +
    "It will be public: it is posted at the table in your name, once, as soon as it is legal.";
  return { done: text, links: [link("orders"), link("cancel orders")] };
}

/** A night choice that was sent by day is a standing order too. */
const waitingChoice = (game: Classic, seat: number): string | null =>
  game.phase.name === "day" ? describeStanding(game, seat) : null;

export function listOrders(turn: Turn<ClassicPlay>, seat: number): Reply {
  const choice = waitingChoice(turn.game, seat);
  const lines = [...orderLines(turn.game, seat), ...(choice ? [`For the coming night, in secret: ${choice}.`] : [])];
  const links = lines.length > 0 ? [link("cancel orders")] : [];
  turn.report(holdersOf(turn.game, [seat]), "Your standing orders", lines.length > 0 ? lines : ["You have none."], {
    links,
  });
  return done(null);
}

export function cancelOrders(game: Classic, seat: number): Reply {
  const choice = waitingChoice(game, seat);
  const count = ordersOf(game, seat).length + Number(choice !== null);
  game.play.orders = game.play.orders.filter((order) => order.seat !== seat);
  if (choice) game.play.choices[seat] = null;
  if (count === 0) return done("You had no standing order to cancel.");
  return done(
    `You have cancelled ${counted(count, "standing order")}${choice ? `, and with that “${choice}” for the coming night` : ""}.`,
  );
}
