import { parseActs } from "./acts.ts";
import type { Act, Condition, Parsed, Vocabulary } from "./command.ts";
import { findName, type Problem } from "./names.ts";

const IF = "(?:if|when|once|as soon as|after)";
const IS = "(?:is|am|are|gets?|has been|have been|is ever)";

const EVENTS: readonly (readonly [Exclude<Condition["event"], "votes">, RegExp])[] = [
  ["nominated", new RegExp(`^(.+?) ${IS} nominated$`)],
  ["accused", new RegExp(`^(.+?) (?:${IS} (?:accused|seconded|on trial|put on trial)|becomes? the accused)$`)],
  [
    "defended",
    /^(.+?) (?:(?:has |have )?defended|defends?|(?:has made|makes) (?:a|his|her|their) defen[sc]e)(?: \w+sel(?:f|ves))?$/,
  ],
  ["died", new RegExp(`^(.+?) (?:(?:has |have )?died|dies?|${IS} (?:dead|killed))$`)],
];
const VOTES = /^(.+?) (?:votes?|has voted|have voted)(?: (?:for |to lynch )?(.+))?$/;

const CONDITIONS =
  "A condition is that a player, or anyone, is nominated, is accused, has defended, has died, or votes for someone.";

function findWho(phrase: string, { names, writer }: Vocabulary): number | null | Problem {
  if (/^(?:any|some)(?:one|body| player)$/.test(phrase)) return null;
  return /^(?:i|me)$/.test(phrase) && writer.seat !== null ? writer.seat : findName(phrase, names);
}

const isProblem = (found: unknown): found is Problem =>
  typeof found === "object" && found !== null && "problem" in found;

function parseCondition(typed: string, vocabulary: Vocabulary): Condition | Problem | null {
  const phrase = typed.replace(/^im /, "i am ");
  for (const [event, form] of EVENTS) {
    const subject = form.exec(phrase)?.[1];
    if (subject === undefined) continue;
    const who = findWho(subject, vocabulary);
    return isProblem(who) ? who : { event, who };
  }
  const [, voter, object = "anyone"] = VOTES.exec(phrase) ?? [];
  if (voter === undefined) return null;
  const [who, target] = [findWho(voter, vocabulary), findWho(object, vocabulary)];
  if (isProblem(who)) return who;
  return isProblem(target) ? target : { event: "votes", who, target };
}

/** Every way to cut the phrase into a condition and its steps. */
function cuts(phrase: string): (readonly [string, string])[] {
  const leading = new RegExp(`^${IF} (.+)$`).exec(phrase)?.[1];
  if (leading === undefined) {
    const [, steps, condition] = new RegExp(`^(.+?)(?: ,)? ${IF} (.+)$`).exec(phrase) ?? [];
    return steps && condition ? [[condition, steps]] : [];
  }
  const words = leading.split(" ");
  return words.slice(1, 24).map((_, index) => [
    words.slice(0, index + 1).join(" "),
    words
      .slice(index + 1)
      .join(" ")
      .replace(/^(?:, )?(?:then )?/, ""),
  ]);
}

function order(when: Condition, acts: readonly Act[]): Parsed {
  if (when.event === "died" && acts.some((act) => "target" in act && act.target === null)) {
    return { problem: "After a death, each step must name the player that it is aimed at.", doubt: "slip" };
  }
  return { move: { type: "acts", when, acts } };
}

/** Reads a standing order with a condition. It is understood whole or not at all. */
export function parseOrder(phrase: string, vocabulary: Vocabulary): Parsed | null {
  let problem: string | undefined;
  let hasCondition = false;
  let hasSteps = false;
  for (const [head, tail] of cuts(phrase)) {
    const when = parseCondition(head, vocabulary);
    const acts = parseActs(tail, vocabulary.names);
    if (when && "event" in when && Array.isArray(acts)) return order(when, acts);
    if (when && "event" in when) {
      problem = isProblem(acts) ? acts.problem : `The part “${tail}” is no action of the table.`;
      hasCondition = true;
    }
    if (Array.isArray(acts) && !hasSteps) {
      if (!hasCondition) problem = isProblem(when) ? when.problem : `“${head}” is no condition. ${CONDITIONS}`;
      hasSteps = true;
    }
    if (isProblem(acts) && acts.doubt === "slip") problem ??= acts.problem;
  }
  if (problem === undefined) return null;
  return { problem: `No part of this order is kept. ${problem}`, doubt: hasSteps ? "slip" : "unknown" };
}

export const opensOrder = (line: string): boolean => new RegExp(`^\\W*${IF}\\b`, "i").test(line);

export function describeCondition(when: Condition, names: readonly string[]): string {
  const name = (seat: number | null): string => (seat === null ? "anyone" : (names[seat] ?? ""));
  if (when.event === "votes") return `${name(when.who)} votes to lynch ${name(when.target)}`;
  const events = { nominated: "is nominated", accused: "is accused", defended: "has defended", died: "has died" };
  return `${name(when.who)} ${events[when.event]}`;
}
