import type { Reason } from "../game/reason.ts";
import type { Parsed, Vocabulary } from "../game/vocabulary.ts";
import { verbsOf } from "./choices.ts";
import { isCommonWord } from "./names.ts";
import { actsOf, isCommand, isSecret } from "./parsed.ts";
import { isTypo } from "./slips.ts";

const TABLE_VERBS = ["vote", "unvote", "nominate", "second", "spare", "lynch", "defense", "proclaim"];
const OTHER_VERBS = (
  "ready status help pass quit join decline allow agree orders cancel digest timezone " +
  "start invite spectator extend deadline advance pause resume replace remove export rematch"
).split(" ");

/** "I protected Cat" and "sees Bob" tell of an action, and are none. */
const isInflected = (word: string, verb: string): boolean =>
  word.startsWith(verb) && /^[sdnr]$/.test(word.slice(verb.length));

const isGerund = (word: string, verb: string): boolean => word === `${verb.replace(/e$/, "")}ing`;

/** The refusal for a line that would be a command but for its first word. It is never carried out on a guess. */
export function misspelt(line: string, vocabulary: Vocabulary, parse: (line: string) => Parsed | null): Parsed | null {
  const [, typed = "", rest = ""] = /^([a-z]+)((?:[ :].*)?)$/i.exec(line) ?? [];
  const word = typed.toLowerCase();
  if (word === "" || isCommonWord(word) || vocabulary.names.some(({ key }) => key.startsWith(word))) return null;
  const verbs = [...verbsOf(vocabulary.asks), ...TABLE_VERBS, ...OTHER_VERBS].filter(
    (verb) => (isTypo(word, verb) && !isInflected(word, verb)) || (TABLE_VERBS.includes(verb) && isGerund(word, verb)),
  );
  for (const verb of verbs) {
    const parsed = parse(verb + rest);
    const problem: Reason = { type: "misspelt", typed: verb + rest };
    if (isSecret(parsed)) return { problem, doubt: "slip", secret: true };
    // A word on its own may be any word, or a name under the mail.
    const sure = rest !== "" || (actsOf(parsed).length > 0 && verb.length > 5);
    if (isCommand(parsed)) return { problem, doubt: sure ? "slip" : "talk" };
  }
  return null;
}
