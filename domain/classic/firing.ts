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

const aimed = ({ acts }: Order, subject: number | null): Act[] =>
  acts.map((act) => ("target" in act ? { ...act, target: act.target ?? subject } : act));

/** Whether someone else may yet meet its condition. */
const isOpen = ({ when }: Order): boolean =>
  when !== null && (when.who === null || (when.event === "votes" && when.target === null));

/** The order's steps if it is to fire now, aimed at whoever its condition found. */
function dueSteps(game: Classic, order: Order): Act[] | null {
  for (const subject of subjectsOf(game, order)) {
    const steps = aimed(order, subject);
    const live = steps
      .map((act) => objectionTo(game, order.seat, act))
      .filter((objection) => objection === null || objection.waits);
    // An order that can never run fires only to be reported.
    if (live.length === 0 ? !isOpen(order) : order.when ? live.includes(null) : live[0] === null) return steps;
  }
  return null;
}

/** An order whose condition is met while none of its steps is legal waits from then on only for its first. */
function latched(game: Classic, order: Order): Order {
  const [subject] = order.when && !isOpen(order) ? subjectsOf(game, order) : [];
  return subject === undefined ? order : { ...order, when: null, acts: aimed(order, subject) };
}

/** After the deadline only a trial that is open goes on, so that no new one can claim the overtime. */
function mayFire({ game, now }: Turn<ClassicPlay>): boolean {
  const { phase, settings, play } = game;
  return phase.name === "day" && (now <= phase.timer.endsAt || !settings.overtime || play.trial !== null);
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
    counted.push(`${nameOf(game, seat)} ${takeStep(turn, seat, act)}.`);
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
  while (mayFire(turn)) {
    const wave = game.play.orders.filter((order) => dueSteps(game, order));
    if (wave.length === 0) {
      game.play.orders = game.play.orders.map((order) => latched(game, order));
      return;
    }
    for (const order of wave) {
      const steps = mayFire(turn) && game.play.orders.includes(order) ? dueSteps(game, order) : null;
      if (steps) fire(turn, order, steps);
      judge(turn);
    }
  }
}
