import type { Item } from "./items.ts";
import { CONTRASTS, DENIALS, isFiller, isSmallWord, QUESTION_WORDS, RECEIVED, THANKS } from "./lexicon.ts";
import { endOfMatch } from "./pattern.ts";
import { endOf, endsClause, has, type Word, wordsIn } from "./words.ts";

const LONGEST_EXCLAMATION = 3;
const LONGEST_ASSENT = 16;

function clausesOf(words: readonly Word[]): Word[][] {
  const starts = words.flatMap((word, at) => (endsClause(words[at - 1]) && !endsClause(word) ? at : []));
  return starts.map((from) => words.slice(from, endOf(words, from, endsClause)));
}

const isReceipt = (clause: readonly Word[]): boolean =>
  clause[0]?.key === "thanks" || clause.every(({ key }) => isSmallWord(key) || isFiller(key) || RECEIVED.has(key));

const THANKING =
  "thanks [so much|really|a lot|again|all] [for (that|this|it|[the|your] (recap|summary|update|status|help|reminder|info))]|[much] appreciated";
const GLAD = "got it|understood|noted|perfect|brilliant|great|lovely|awesome|excellent|cool";

/** Whether some words thank the service, and say nothing that it could pass on. */
export function isOnlyThanks(words: readonly Word[]): boolean {
  const said = words.length <= LONGEST_ASSENT ? words.filter((word) => !endsClause(word)) : [];
  const thanking = `[${GLAD}] (${THANKING}) [${GLAD}]`;
  return !words.some(({ key }) => key === "?") && endOfMatch(thanking, 0, said) === said.length;
}

/**
 * Whether the talk of a mail only says that the one before has been read, with at most a remark beside that. Any more
 * may be a question or a complaint.
 */
export function isShortAssent(items: readonly Item[]): boolean {
  const words = wordsIn(
    items
      .map(({ typed }) => typed)
      .join(". ")
      .replace(/\bcan(?:no|['’])?t wait\b/gi, "yay"),
  );
  const said = words.filter((word) => !endsClause(word));
  const isQuestion =
    words.some(({ key }) => key === "?") || ["do", "does", "is", "are", "can"].includes(words[0]?.key ?? "");
  if (isQuestion || has(said, DENIALS, CONTRASTS, QUESTION_WORDS)) return false;
  const clauses = clausesOf(words);
  const remarks = clauses.filter((clause) => !isReceipt(clause));
  const isAssent =
    remarks.length === 0 ||
    (remarks.length === 1 && clauses.some((clause) => isReceipt(clause) && has(clause, RECEIVED, THANKS)));
  return said.length <= (isAssent ? LONGEST_ASSENT : LONGEST_EXCLAMATION);
}
