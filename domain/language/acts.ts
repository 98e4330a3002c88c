import type { Act, AimedAct } from "../game/command.ts";
import { isAimed } from "../game/command.ts";
import type { Named, Parsed, Problem, Vocabulary } from "../game/vocabulary.ts";
import { withoutManners } from "./manners.ts";
import { findName } from "./names.ts";

const WITHDRAWAL =
  /^(?:un ?vote|(?:withdraw|retract|cancel|remove|take back) (?:my |the )?vote)(?: (?:for |on |from )?(.+))?$/;
const DEFENSE =
  /^(?:(?:(?:make |post |use |read |say )?(?:this |the following )?(?:as )?(?:my )?)defen[sc]e|defend(?: myself)?)$/;
const PROCLAMATION = /^proclaim(?: myself)?(?: now| today)?$/;
const VOTE =
  "(?:(?:change|move|switch) (?:my )?vote to|my vote is(?: for)?|(?:cast my )?vote(?: to lynch| to hang| for| lynch)?|lynch|hang)";

const FORMS: readonly (readonly [AimedAct["verb"], RegExp])[] = [
  ["spare", /^(?:vote (?:no|nay|innocent)(?: on)?|vote (?:not to lynch|to spare|to acquit)|spare)(?: (.+))?$/],
  ["vote", /^vote (?:yes|aye|guilty)(?: on)?(?: (.+))?$/],
  ["vote", new RegExp(`^${VOTE}(?: (.+))?$`)],
  ["second", /^second(?: (?:the|that|this) (?:nomination|motion)(?: of| for| against)?)?(?: (.+))?$/],
  ["second", /^seconded$/],
  ["nominate", /^nom(?:inate)?(?: (.+))?$/],
];

const NO_LYNCH = new RegExp(
  `^(?:(?:${VOTE} (?:to |for )?(?:a )?)?no ?(?:lynch(?:ing)?|elim(?:ination)?|execution)|${VOTE} (?:for )?(?:nobody|no ?one|none))(?: (?:today|instead|too|now))?$`,
);

const WHOEVER = /^(?:him|her|them|it|that|the accused|the nominee|that player|that person)$/;

/** Reads one step of a lynch from tokens without manners. */
function parseAct(typed: string, names: readonly Named[]): Act | Problem | null {
  const phrase = typed.replace(/(?<=lynch|second|no|yes) for me$| on my behalf$/, "");
  const [withdrawal, from] = WITHDRAWAL.exec(phrase) ?? [];
  if (withdrawal && (from === undefined || typeof findName(from, names) === "number")) return { verb: "unvote" };
  if (PROCLAMATION.test(phrase)) return { verb: "proclaim" };
  if (DEFENSE.test(phrase)) return { verb: "defense", text: "" };
  // An exact name wins, also that of a player called Lynch or Nay.
  const named = phrase.startsWith("vote ") ? names.findIndex(({ key }) => key === phrase.slice(5)) : -1;
  if (named >= 0) return { verb: "vote", target: named };
  if (NO_LYNCH.test(phrase)) return { verb: "no lynch", target: null };
  for (const [verb, form] of FORMS) {
    const match = form.exec(phrase);
    if (!match) continue;
    const rest = match[1]?.replace(/s nomination$/, "").replace(/ (?:, )?(?:too|as well|instead|today|now)$/, "");
    if (rest?.startsWith(",")) return null;
    if (rest === undefined || WHOEVER.test(rest)) return { verb, target: null };
    const target = findName(rest, names);
    return typeof target === "number" ? { verb, target } : target;
  }
  return null;
}

/** In "nominate and vote Bob", the name serves both verbs. */
function withSharedName(act: Act, step: string | undefined, next: Act | undefined): Act {
  const bare = withoutManners(step ?? "") === act.verb;
  return bare && isAimed(act) && next && isAimed(next) ? { ...act, target: next.target } : act;
}

/** Reads steps joined by "and", "then" or commas. One that is not understood fails them all. */
export function parseActs(phrase: string, names: readonly Named[]): Act[] | Problem | null {
  const whole = parseAct(withoutManners(phrase), names);
  if (whole && "verb" in whole) return [whole];
  const steps = phrase.split(/ (?:(?:,|and|then) )+/);
  if (steps.length === 1) return whole;
  const parsed = steps.map((step) => parseAct(withoutManners(step), names));
  const acts = parsed.filter((step) => step !== null && "verb" in step);
  if (acts.length === steps.length) return acts.map((act, index) => withSharedName(act, steps[index], acts[index + 1]));
  if (!parsed[0]) return null;
  const failed = parsed.findIndex((step) => step === null || "problem" in step);
  const slip = parsed[failed];
  if (slip && "problem" in slip) return slip;
  const aimed = "target" in parsed[0] && parsed[0].target !== null;
  return { problem: { type: "no-action", typed: steps[failed] ?? "" }, doubt: aimed ? "unknown" : "talk" };
}

/** A vote that is cast in private. */
export function parseVote(phrase: string, { names }: Vocabulary): Parsed | null {
  const act = parseAct(phrase, names);
  if (act && "verb" in act && act.verb === "unvote") return { move: { type: "vote", target: null } };
  if (!act || !/^(?:vote|lynch|my vote|(?:change|move|switch|cast) my vote)\b/.test(phrase)) return null;
  if ("problem" in act) return act;
  if (act.verb === "vote" && act.target !== null) return { move: { type: "vote", target: act.target } };
  return { problem: { type: "vote-needs-name" }, doubt: "unknown" };
}
