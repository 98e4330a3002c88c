import type { Vocabulary } from "../../game/vocabulary.ts";
import { withoutClosing } from "../manners.ts";
import { LONGEST_COMMAND } from "../parse.ts";
import { wordsIn } from "./clauses.ts";
import { mentionAt, onlyTargets } from "./mentions.ts";

/** These take back what was said, whatever follows. */
export const RETRACTING =
  /\b(?:(?:scratch|scrap|strike|ignore|forget|cancel|disregard) (?:all |everything|that|this|it|me|the above)\w*|on reflection|never ?mind|(?:just |only )(?:kidding|joking)|jk|no wait|wait no|actually no|actually wait|hold (?:on|off)|hang on|changed my mind|second thoughts?|not yet|take (?:that|it) back|actually (?:i am )?unsure|actually do not)\b|^(?:or|wait$|(?:no )?(?:please )?do not$|no$)\b/;

/** These do so only if another target follows. */
export const AMENDING =
  /\b(?:no|nope|wait|actually|sorry|oops|rather|instead|correction|make (?:that|it)|i meant?|change (?:that|it) to)\b/;

const LONGEST_RETRACTION = 12;

export const keysIn = (text: string): string =>
  wordsIn(text.slice(0, LONGEST_COMMAND))
    .map(({ key }) => key)
    .join(" ");

/** A condition with nothing of its own to govern. */
const PROVISO = /^(?:but )?(?:only )?(?:if|unless|provided|as long as)\b[^,]*$/i;

/** Whether a sentence takes back the one before it. */
export function retracts(sentence: string): boolean {
  const keys = keysIn(sentence);
  return (
    keys.split(" ").length <= LONGEST_RETRACTION &&
    (RETRACTING.test(keys) || (PROVISO.test(sentence.trim()) && withoutClosing(`x ${sentence}`) !== "x"))
  );
}

/** The other target that some keys put in place at their end: "no Cat", "make that B", "B instead". */
export function amendedTarget(keys: string, vocabulary: Vocabulary): string | null {
  const [, ...parts] = keys.replace(/^(.*) instead$/, "instead $1").split(AMENDING);
  const named = parts.at(-1);
  return named !== undefined && onlyTargets(wordsIn(named), vocabulary) ? named : null;
}

/** "Sorry Cat" need correct nothing. */
export const isApology = (keys: string, vocabulary: Vocabulary): boolean =>
  /^sorry \S+$/.test(keys) && mentionAt(wordsIn(keys), 1, false, vocabulary) !== null;
