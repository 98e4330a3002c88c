import type { Named } from "../../game/vocabulary.ts";
import { isGreeting, isSignOff } from "../manners.ts";
import { LONGEST_COMMAND } from "../parse.ts";
import { keyOf } from "../tokens.ts";
import { wordsIn } from "./clauses.ts";
import { MANNERS } from "./lexicon.ts";

const YES =
  /^(?:yes|yeah|yea|yep|yup|y|sure|ok|okay|correct|right|exactly|confirm|confirmed|aye|indeed|absolutely|definitely|do it|go ahead|please do|that (?:is|'s) (?:right|correct|it)|i do|i did)(?: |$)/;
const NO = /^(?:no|nope|nah|n|wrong|do not|cancel(?: that| it)?|never ?mind|forget it|ignore (?:that|it))(?: |$)/;

/** Whether a mail says yes, or no, and nothing else. Null if it does neither. It may be signed with one of `names`. */
export function assentIn(text: string, names: readonly Named[]): boolean | null {
  const said = text
    .split("\n")
    .flatMap((line) => line.trim() || [])
    .filter((line) => !isGreeting(line));
  const signOff = said.findIndex(
    (line, index) => index > 0 && (isSignOff(line) || names.some(({ key }) => `${keyOf(line)} `.startsWith(`${key} `))),
  );
  const typed = said.slice(0, signOff < 0 ? undefined : signOff).join(" ");
  if (typed.length > LONGEST_COMMAND || typed.includes("?")) return null;
  const keys = wordsIn(typed)
    .filter(
      ({ key }, at, all) => (key === "please" && all[at + 1]?.key === "do") || (!MANNERS.has(key) && key !== "sorry"),
    )
    .map(({ key }) => key)
    .join(" ");
  const isAllOf = (pattern: RegExp, rest: string): boolean =>
    pattern.test(rest) && (rest.replace(pattern, "") === "" || isAllOf(pattern, rest.replace(pattern, "")));
  return isAllOf(YES, keys) ? true : isAllOf(NO, keys) ? false : null;
}
