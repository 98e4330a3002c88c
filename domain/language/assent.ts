import { isAdverb, isFiller } from "./lexicon.ts";
import { isGreeting, isSignOff } from "./manners.ts";
import { endOfMatch } from "./pattern.ts";
import { keyOf } from "./tokens.ts";
import { endsClause, endsSentence, type Word, wordsIn } from "./words.ts";

const YES = [
  "(yes|yess|yeah|yeh|yea|yep|yup|ya|y|aye) [sir|maam]|uh huh|sure [thing]|ok|k|alright|fine|correct|right|perfect|bingo",
  "exactly|precisely|indeed|absolutely|definitely|certainly|obviously|affirmative|confirm|confirmed|you bet|why not|yes (it is|i am)",
  "[that|it|this] (is|was) [exactly] (right|correct|it|fine|my vote|the one|what i (meant|mean|want|wanted|said))|you (got|have) it|spot on|(sounds|looks) (good|right|fine)",
  "i (do|did [mean (that|it)]|meant (that|it)|confirm|am sure)|[please] do [it|that|so]|go (ahead|for it|on)|make it so|(count|post|lock) it [in]",
].join("|");

const NO =
  "no|nope|nah|n|wrong|negative|[please] do not [do (it|that)]|cancel [that|it]|never mind|(forget|ignore|leave|drop) (that|it)|[that is] not (right|it|what i meant)|i did not [mean (that|it)]";

/** These also say "I see", so other words after them may turn the offer down: "Ok, I was only joking". */
const NODS: ReadonlySet<string> = new Set(["ok", "k", "alright", "right", "fine", "sure", "that", "is", "it"]);

export const isMereNod = (words: readonly Word[]): boolean =>
  words.every((word) => NODS.has(word.key) || endsClause(word) || (isFiller(word.key) && !word.key.startsWith("y")));

/** The yes or no with which some words begin, if it is a clause of its own, and where it ends. */
export function assentAt(words: readonly Word[], from: number): { yes: boolean; to: number } | null {
  let found: { yes: boolean; to: number } | null = null;
  let said: boolean | null = null;
  for (let at = from; at <= words.length; ) {
    const [yes, no] = [endOfMatch(YES, at, words) ?? 0, endOfMatch(NO, at, words) ?? 0];
    if (words[at]?.key === "?") return null;
    if (said !== null && endsClause(words[at])) found = { yes: said, to: at };
    if (yes + no > 0) {
      // "Yes, no" wavers, where "Yes, I did not know the rule" only goes on.
      if (said === no > yes) return endsClause(words[Math.max(yes, no)]) ? null : found;
      said = yes > no;
      at = Math.max(yes, no);
    } else if (found?.to === at - 1 && endsSentence(words[found.to]) && isAdverb(words[at]?.key ?? "")) return found;
    else if (endsClause(words[at]) || isFiller(words[at]?.key ?? "")) at++;
    // A clause may follow without a pause, as in "yes and advance" or "no I was joking".
    else return said !== null && ["and", "i"].includes(words[at]?.key ?? "") ? { yes: said, to: at } : found;
  }
  return found;
}

/** Whether a mail says yes, or no, and nothing else. Null if it does neither. It may be signed with one of the keys. */
export function assentIn(text: string, keys: readonly string[]): boolean | null {
  const lines = text.split("\n").filter((line) => line.trim() !== "" && !isGreeting(line.trim()));
  const signOff = lines.findIndex(
    (line, index) =>
      index > 0 && (isSignOff(line.trim()) || keys.some((key) => `${keyOf(line)} `.startsWith(`${key} `))),
  );
  const words = wordsIn(lines.slice(0, signOff < 0 ? undefined : signOff).join("\n"));
  const assent = assentAt(words, 0);
  return assent?.to === words.length ? assent.yes : null;
}
