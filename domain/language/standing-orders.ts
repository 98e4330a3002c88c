import type { Act, Condition } from "../game/command.ts";
import { isAimed } from "../game/command.ts";
import type { Parsed, Problem, Vocabulary } from "../game/vocabulary.ts";
import { parseActs } from "./acts.ts";
import { findName } from "./names.ts";

const IF = "(?:(?:only )?(?:if|when|once|after)|as soon as|in case|should)";
const IS = "(?:is|am|are|be|gets?|has been|have been|is ever)";

const EVENTS: readonly (readonly [Exclude<Condition["event"], "votes">, RegExp])[] = [
  ["nominated", new RegExp(`^(.+?) ${IS} nominated$`)],
  [
    "accused",
    new RegExp(
      `^(.+?) (?:${IS} (?:accused|seconded|on trial|put on trial)|becomes? the accused|(?:goes|go|ends up|comes|is brought) (?:on|to) trial|stands trial)$`,
    ),
  ],
  [
    "defended",
    /^(.+?) (?:(?:has |have )?defended|defends?|(?:has made|makes) (?:a|his|her|their) defen[sc]e)(?: \w+sel(?:f|ves))?$/,
  ],
  ["died", new RegExp(`^(.+?) (?:(?:has |have )?died|dies?|${IS} (?:dead|killed))$`)],
];
const VOTES = /^(.+?) (?:votes?|has voted|have voted)(?: (?:for |to lynch )?(.+))?$/;

function findWho(phrase: string, { names, writer }: Vocabulary): number | null | Problem {
  if (/^(?:any|some)(?:one|body| player)$/.test(phrase)) return null;
  return /^(?:i|me)$/.test(phrase) && writer.seat !== null ? writer.seat : findName(phrase, names);
}

const isProblem = (found: unknown): found is Problem =>
  typeof found === "object" && found !== null && "problem" in found;

function parseCondition(typed: string, vocabulary: Vocabulary): Condition | Problem | null {
  const phrase = typed
    .replace(/^im /, "i am ")
    .replace(/^(?:(?:any|some)(?:one|body)|they) (nominate|accuse)s? (.+)$/, "$2 is $1d");
  for (const [event, form] of EVENTS) {
    const subject = form.exec(phrase)?.[1];
    if (subject === undefined) continue;
    const who = findWho(subject, vocabulary);
    return isProblem(who) ? who : { event, who };
  }
  const [, voter, object = "anyone"] = VOTES.exec(phrase) ?? [];
  if (voter === undefined || /^no(?: ?lynch|$)/.test(object)) return null;
  const [who, target] = [findWho(voter, vocabulary), findWho(object, vocabulary)];
  if (isProblem(who)) return who;
  return isProblem(target) ? target : { event: "votes", who, target };
}

const LEADING = new RegExp(`^${IF} (.+)$`);
const TRAILING = new RegExp(`^(.+?)(?: ,)? ${IF} (.+)$`);
const LONGEST_CONDITION = 16;

/** Every way to cut the phrase into a condition and its steps. */
function cuts(phrase: string): (readonly [string, string])[] {
  const words = LEADING.exec(phrase)?.[1]?.split(" ");
  if (!words) {
    const [, steps, condition] = TRAILING.exec(phrase) ?? [];
    return steps && condition ? [[condition, steps]] : [];
  }
  return words.slice(1, LONGEST_CONDITION).map((_, index) => [
    words.slice(0, index + 1).join(" "),
    words
      .slice(index + 1)
      .join(" ")
      .replace(/^(?:, )?(?:then )?/, ""),
  ]);
}

/** In "vote Bob if he is nominated", he is Bob. */
function withSubject(head: string, acts: readonly Act[], { names }: Vocabulary): string {
  const [target, other] = new Set(acts.flatMap((act) => ("target" in act ? (act.target ?? []) : [])));
  const key = other === undefined ? names[target ?? -1]?.key : undefined;
  return key === undefined
    ? head
    : head.replace(/^(?:he|she|they)(?= )|(?<= )(?:him|her|them)$/, key).replace(/^(?:he|she)s /, `${key} is `);
}

function order(when: Condition, acts: readonly Act[]): Parsed {
  if (when.event === "died" && acts.some((act) => isAimed(act) && act.target === null)) {
    return { problem: { type: "step-needs-name" }, doubt: "slip" };
  }
  return { move: { type: "acts", when, acts } };
}

/** Reads a standing order with a condition. It is understood whole or not at all. */
export function parseOrder(phrase: string, vocabulary: Vocabulary): Parsed | null {
  let badSteps: Problem | undefined;
  let badCondition: Problem | undefined;
  for (const [head, tail] of cuts(phrase)) {
    // In "if Ann votes no lynch", those words are part of the condition.
    if (/ vote[sd]?$/.test(head) && phrase.includes(`${head} no`)) continue;
    const acts = parseActs(tail, vocabulary.names);
    const when = parseCondition(Array.isArray(acts) ? withSubject(head, acts, vocabulary) : head, vocabulary);
    if (when && !isProblem(when)) {
      if (Array.isArray(acts)) return order(when, acts);
      badSteps = acts ?? { problem: { type: "no-table-action", typed: tail }, doubt: "unknown" };
    } else if (Array.isArray(acts) || acts?.doubt === "slip") {
      const doubt = /nomin|accus|defen/.test(head) ? "slip" : "unknown";
      badCondition ??= when ?? { problem: { type: "no-condition", typed: head }, doubt };
    }
  }
  const fault = badSteps && (badSteps.doubt === "slip" || !badCondition) ? badSteps : badCondition;
  if (!fault) return null;
  const doubt = fault.doubt === "slip" || (badSteps && badCondition) ? "slip" : "unknown";
  return { problem: { type: "order-dropped", reason: fault.problem }, doubt };
}

/** Whether the tokens are a condition and no more, even one about nobody in the game. */
export function isCondition(phrase: string, vocabulary: Vocabulary): boolean {
  const head = LEADING.exec(phrase)?.[1]?.replace(/(?: ,)? then$/, "");
  return head !== undefined && !head.includes(",") && parseCondition(head, vocabulary) !== null;
}
