import { describeAct } from "../language/acts.ts";
import type { Act } from "../language/command.ts";

import type { Span } from "../language/words.ts";
import { relayToTable } from "../mail/relay.ts";
import { holderOf, holdersOf, indexesWhere, nameOf } from "../people.ts";
import type { Turn } from "../turn.ts";
import { objectionTo, takeStep, targetOf } from "./court.ts";
import { describeOrder } from "./orders.ts";
import type { ClassicPlay, Order } from "./play.ts";
import { noteTheWord } from "./table.ts";
import { tableCount } from "./tally.ts";
import { judge } from "./trial.ts";
import type { Classic } from "./village.ts";

const SPOKEN: Readonly<Record<Act["verb"], string>> = {
  nominate: "I nominate",
  second: "I second",
  vote: "I vote to lynch",
  spare: "I vote to spare",
  unvote: "I withdraw my vote",
  defense: "My defense",
};

/** The players of whom an order's condition is true now. */
function subjectsOf(game: Classic, { seat, when, deadBefore }: Order): (number | null)[] {
  if (!when) return [null];
  const { nominations, trial, ballots } = game.play;
  const fits = (who: number): boolean => when.who === null || when.who === who;
  switch (when.event) {
    case "nominated":
      return nominations.map(({ nominee }) => nominee).filter(fits);
    case "accused":
      return trial && fits(trial.accused) ? [trial.accused] : [];
    case "defended":
      return trial?.defense === "made" && fits(trial.accused) ? [trial.accused] : [];
    case "died":
      return indexesWhere(
        game.seats,
        ({ alive }, who) => !alive && fits(who) && (when.who !== null || !deadBefore.includes(who)),
      );
    case "votes":
      return ballots.flatMap((ballot, voter) => {
        if (!ballot?.lynch || !fits(voter) || (when.target ?? ballot.target) !== ballot.target) return [];
        return [when.target === seat ? voter : ballot.target];
      });
  }
}

/** The order's steps if it is to fire now, aimed at whoever its condition found. */
function dueSteps(game: Classic, order: Order): Act[] | null {
  const open =
    order.when !== null && (order.when.who === null || (order.when.event === "votes" && order.when.target === null));
  for (const subject of subjectsOf(game, order)) {
    const steps = order.acts.map((act) => ("target" in act ? { ...act, target: act.target ?? subject } : act));
    const objections = steps.map((act) => objectionTo(game, order.seat, act));
    const live = objections.filter((objection) => objection === null || objection.waits);
    // An order that can never run fires only to be reported, unless someone else may yet meet its condition.
    if (live.length === 0 ? !open : order.when ? live.includes(null) : live[0] === null) return steps;
  }
  return null;
}

function fire(turn: Turn<ClassicPlay>, order: Order, steps: readonly Act[]): void {
  const { game, now } = turn;
  const { seat } = order;
  const [words, counted, skipped]: [Span[], string[], string[]] = [[], [], []];
  game.play.orders = game.play.orders.filter((each) => each !== order);
  for (const act of steps) {
    const objection = objectionTo(game, seat, act);
    if (objection) {
      skipped.push(
        `Skipped: ${describeAct(act, (target) => (target === null ? "the accused" : nameOf(game, target)))}. ${objection.why}`,
      );
      continue;
    }
    const target = targetOf(game, act);
    const spoken = `${SPOKEN[act.verb]}${target === null ? "" : ` ${nameOf(game, target)}`}.`;
    counted.push(`${nameOf(game, seat)} ${takeStep(turn, seat, act, now)}.`);
    const text = act.verb === "defense" ? act.text : "";
    noteTheWord(game, seat, text, now);
    words.push({ text: spoken, bold: true }, { text: text === "" ? "\n" : `\n${text}\n`, bold: false });
  }
  if (counted.length > 0) {
    relayToTable(turn, {
      author: holderOf(game, seat),
      at: now,
      words,
      byProxy: true,
      counted,
      uncounted: [],
      count: tableCount(game),
    });
  }
  if (skipped.length > 0)
    turn.report(holdersOf(game, [seat]), "A step of your order was skipped", [describeOrder(game, order), ...skipped]);
}

/** Orders that fall due together go oldest first, and then those that they set off. Each fires once, so this ends. */
export function settleDay(turn: Turn<ClassicPlay>): void {
  const { game } = turn;
  judge(turn);
  for (;;) {
    const wave = game.phase.name === "day" ? game.play.orders.filter((order) => dueSteps(game, order)) : [];
    if (wave.length === 0) return;
    for (const order of wave) {
      const steps = game.phase.name === "day" && game.play.orders.includes(order) ? dueSteps(game, order) : null;
      if (steps) fire(turn, order, steps);
      judge(turn);
    }
  }
}
