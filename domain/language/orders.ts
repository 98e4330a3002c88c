import { present } from "../game/arrays.ts";
import { type Act, actsOf, type Command, type Condition, isAimed } from "../game/command.ts";
import type { Reason } from "../game/reason.ts";
import { isCommand, type Problem, type Traits } from "../game/vocabulary.ts";
import { Fitter, KINDS } from "./fits.ts";
import {
  CONDITIONS,
  CONTRASTS,
  DENIALS,
  DOUBTS,
  isFiller,
  LABELS,
  LATER,
  REASONS,
  SEQUELS,
  THIRD_PERSONS,
  WILLING,
  WRITER,
} from "./lexicon.ts";
import { RECORDING } from "./mood.ts";
import { endOfMatch } from "./pattern.ts";
import type { Reader, Reading } from "./reader.ts";
import { asideAt, endOf, endsClause, has } from "./words.ts";

// A standing order is a condition and some steps of the table. It is understood whole or not at all.

const IF = "[but] [only] (if|when|once|after|assuming)|should";

/** A standing order has no entry in the table. */
export const ORDER: Traits = { who: "player", stakes: "binding", secret: "standing-order" };

const isIdle = (reader: Reader, at: number): boolean => {
  const word = reader.passage.words[at];
  return endsClause(word) || [SEQUELS, WILLING].some((set) => set.has(word?.key ?? "")) || isFiller(word?.key ?? "");
};

/** The steps that fill the words between two places, or why they do not. */
function stepsIn(reader: Reader, from: number, to: number): { acts: Act[]; isSure: boolean } | Problem {
  const steps = { acts: [] as Act[], isSure: true };
  const ahead = new Fitter(reader.passage, { ...reader.vocabulary, isAhead: true });
  const mayEnd = (at: number): boolean => at === to || isIdle(reader, at) || asideAt(reader.passage.words, at) > 0;
  for (let at = from; at < to; ) {
    const fits = ahead
      .fitsAt(at)
      .filter(
        ({ entry, to: end, kind }) =>
          entry.list === "table" && end <= to && (kind !== "answers" || entry.topic === "vote"),
      );
    const [best] = fits
      .filter((fit) => isCommand(fit.meaning) && !fit.isGuess && mayEnd(fit.to))
      .sort(
        (a, b) =>
          b.to - a.to ||
          b.parts.players.length - a.parts.players.length ||
          KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind),
      );
    const recorded = endOfMatch(RECORDING, at, reader.passage.words);
    if (best) {
      steps.acts.push(...actsOf(best.meaning));
      steps.isSure &&= best.kind === "spellings";
      at = best.to + asideAt(reader.passage.words, best.to);
    } else if (recorded !== null) [at, steps.isSure] = [recorded, false];
    else if (isIdle(reader, at)) at++;
    else {
      const typed = reader.typed(at, Math.min(to, endOf(reader.passage.words, at, endsClause)));
      const [slip] = fits.flatMap(({ meaning }) => (isCommand(meaning) || meaning.doubt !== "slip" ? [] : meaning));
      const guess = fits.some(({ isGuess }) => isGuess);
      return (
        slip ?? {
          problem: { type: steps.acts.length > 0 ? "no-action" : "no-table-action", typed },
          doubt: guess ? "slip" : "unknown",
        }
      );
    }
  }
  return steps.acts.length > 0
    ? steps
    : { problem: { type: "no-table-action", typed: reader.typed(from, to) }, doubt: "unknown" };
}

interface Found {
  readonly to: number;
  /** `him` is the one player whom the steps name. Null if the condition needs one and there is none. */
  when(him: number | undefined): Condition | null;
}

/** The conditions that begin at a place, the longest first. */
function conditionsAt(reader: Reader, at: number): Found[] {
  return reader.vocabulary.conditions
    .flatMap(({ pattern, make }) =>
      reader
        .matches(pattern, at, true)
        .filter(({ values }) => values.every(({ failure, isGuess }) => !failure && !isGuess))
        .map(
          ({ to, values }): Found => ({
            to,
            when(him) {
              const who = values.map(({ players, isHim }) => (isHim ? him : (players?.[0] ?? null)));
              return who.includes(undefined) ? null : make(who.map((seat) => seat ?? null));
            },
          }),
        ),
    )
    .sort((a, b) => b.to - a.to);
}

/** Whether a line is a condition and no more, so that its steps are still to come. */
export function isBareCondition(reader: Reader): boolean {
  const { words } = reader.passage;
  const at = endOfMatch(
    IF,
    endOf(words, 0, (word) => !isFiller(word?.key ?? "") || word?.key === "only"),
    words,
  );
  return (
    at !== null &&
    conditionsAt(reader, at).some(({ to }) => words.slice(to).every((_, more) => isIdle(reader, to + more)))
  );
}

export interface Order {
  readonly meaning: Command | Problem;
  readonly isSure: boolean;
}

const dropped = (reason: Reason, doubt: Problem["doubt"]): Order => ({
  meaning: { problem: { type: "order-dropped", reason }, doubt },
  isSure: false,
});

/** Reads one sentence as a standing order. Null if it has no condition, or no step of the table. */
export function orderIn(reader: Reader, from: number, to: number, readings: readonly Reading[]): Order | null {
  const { words } = reader.passage;
  if (reader.vocabulary.conditions.length === 0) return null;
  const labelled = endOf(words, from, (word) => !LABELS.has(word?.key ?? ""));
  // "I am out all evening, so if …" begins with why the order is given.
  const reason = words
    .slice(from, to)
    .findIndex(({ key }, more) => key === "so" && words[from + more + 1]?.key === "if");
  const hasReason =
    reason >= 0 && readings.every(({ entry, from: at }) => at > from + reason || entry.list !== "table");
  const start = Math.min(
    to,
    endOf(
      words,
      hasReason ? from + reason + 1 : words[labelled]?.key === ":" ? labelled : from,
      (word) => !(isFiller(word?.key ?? "") || endsClause(word)),
    ),
  );
  // An "if" within the words of a defense is no condition of it.
  const speech = readings.find(({ entry, parts }) => entry.runsOn && parts.text !== undefined);
  const offset = words
    .slice(start, Math.min(to, speech?.from ?? to))
    .findIndex(
      ({ key }, more) =>
        (more === 0 || CONDITIONS.has(key) || key === "only" || key === "after") &&
        endOfMatch(IF, start + more, words) !== null,
    );
  const opens = offset < 0 ? null : endOfMatch(IF, start + offset, words);
  if (opens === null) return null;

  let fault: Problem | undefined;
  const conditions = conditionsAt(reader, opens);
  for (const condition of conditions) {
    // In "if Ann votes no lynch" and "if Ann votes to spare Bob", those words are part of the condition.
    const [last, next] = [words[condition.to - 1]?.key ?? "", words[condition.to]];
    const goesOn =
      /^votes?$/.test(last) && !endsClause(next) && !has(present(next), SEQUELS, WRITER) && next?.key !== "vote";
    if (goesOn || next?.key === "no") continue;
    const rest = words.slice(condition.to, to).filter((_, more) => !isIdle(reader, condition.to + more));
    const hasRemark = offset > 0 && rest.length > 0;
    const isReason =
      endsClause(words[condition.to]) &&
      has(words.slice(condition.to + 1, condition.to + 2), WRITER, THIRD_PERSONS, REASONS) &&
      !has(rest, CONDITIONS, CONTRASTS, DENIALS, DOUBTS, LATER) &&
      readings.every(({ from: at }) => at < condition.to);
    if (hasRemark && !isReason) continue;
    const steps = offset === 0 ? stepsIn(reader, condition.to, to) : stepsIn(reader, start, start + offset);
    if ("problem" in steps) {
      fault ??= steps;
      continue;
    }
    // The words after the condition may be the very defense.
    if (hasRemark && steps.acts.some(({ verb }) => verb === "defense")) continue;
    const [him, other] = new Set(steps.acts.flatMap((act) => ("target" in act ? (act.target ?? []) : [])));
    const when = condition.when(other === undefined ? him : undefined);
    if (!when) continue;
    if (when.event === "died" && steps.acts.some((act) => isAimed(act) && act.target === null))
      return dropped({ type: "step-needs-name" }, "slip");
    // An offer says whom each step is aimed at.
    const meant = steps.isSure || when.event === "votes" ? null : when.who;
    const acts = steps.acts.map((act) => (isAimed(act) ? { ...act, target: act.target ?? meant } : act));
    return { meaning: { move: { type: "acts", when, acts } }, isSure: steps.isSure && !hasRemark };
  }
  const hasStep = readings.some(({ entry, kind }) => entry.list === "table" && kind === "spellings");
  if (!hasStep || !has(words.slice(from, to), CONDITIONS)) return null;
  if (fault) return dropped(fault.problem, "slip");
  const typed = reader.typed(opens, Math.min(to, endOf(words, opens, endsClause)));
  const isNear =
    words.slice(opens, to).some((_, more) => conditionsAt(reader, opens + more).length > 0) ||
    /nomin|accus|defen/i.test(typed);
  return dropped({ type: "no-condition", typed }, isNear ? "slip" : "unknown");
}
