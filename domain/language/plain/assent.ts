import type { Vocabulary } from "../../game/vocabulary.ts";
import { isGreeting, isSignOff } from "../manners.ts";
import { LONGEST_COMMAND } from "../parse.ts";
import { rowsOf } from "../rows.ts";
import { wordsIn } from "./clauses.ts";
import { MANNERS } from "./lexicon.ts";

const YES =
  /^(?:yes|yeah|yea|yep|yup|y|sure|ok|okay|correct|right|exactly|confirm|confirmed|aye|indeed|absolutely|definitely|do it|go ahead|please do|that (?:is|'s) (?:right|correct|it)|i do|i did)(?: |$)/;
const NO = /^(?:no|nope|nah|n|wrong|do not|cancel(?: that| it)?|never ?mind|forget it|ignore (?:that|it))(?: |$)/;

/** Whether a mail says yes, or no, and nothing else. Null if it does neither. */
export function assentIn(text: string, vocabulary: Vocabulary): boolean | null {
  const said = rowsOf(text, vocabulary).filter(({ text: line, signature }) => !signature && !isGreeting(line));
  const signOff = said.findIndex(({ text: line }, index) => index > 0 && isSignOff(line));
  const typed = said
    .slice(0, signOff < 0 ? undefined : signOff)
    .map((row) => row.text)
    .join(" ");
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
