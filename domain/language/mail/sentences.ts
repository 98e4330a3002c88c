import { isAimed } from "../../game/command.ts";
import type { Parsed, Vocabulary } from "../../game/vocabulary.ts";
import { isListed, isSignOff, withoutListMark, withoutOpening } from "../manners.ts";
import { LONGEST_COMMAND } from "../parse.ts";
import { actsOf, isCommand, isMeant, isSecret } from "../parsed.ts";
import { isCondition } from "../standing-orders.ts";
import { keyOf, tokensOf } from "../tokens.ts";

// A command may take several lines, wrapped by a client or broken by its author. Lines that belong together are
// read together or not at all, so that half an order is never carried out as if it were the whole.

/** A line of a private mail that is not blank, and how it reads on its own. */
export interface Row {
  readonly text: string;
  readonly parsed: Parsed | null;
  /** It follows a blank line. */
  readonly parted: boolean;
  /** It is the writer's name. */
  readonly signature: boolean;
  /** It ends in free text, as `gm:` does. */
  readonly speaks: boolean;
}

/** What is known of the sentence so far. */
interface Sentence {
  readonly head: Row;
  last: Row;
  conditional: boolean;
  hasStep: boolean;
}

/** Mail clients wrap a line at about 70 columns. A shorter one was ended by its author. */
const WRAPPED_AT = 55;

const STEP = /\b(?:nominate|second|vote|unvote|spare|lynch|defen[sc]e|defend)\b/i;
const IF = /^(?:(?:only )?if|when|once|after(?! that)|as soon as)\b/i;
const IF_IN_LAST_SENTENCE = /(?<!sorry |apologies |know )\b(?:if|when|unless|as soon as|in case)\b[^.!?]*$/i;
const PROVISO =
  /^(?:unless|except|provided|providing|until|if not|as long as|only (?:if|when|after)|but (?:only|not|if))\b/i;
const JOINT = /^(?:and|then|but|or|also|otherwise|else|after that|afterwards)\b/i;
const DANGLING = /(?:\b(?:to|and|or|not|never|should|would|could|might|the|my|if|I|[Ii] will)|n['’]t|['’]ll|<)$/;
const INVITING = /^(?:invite|spectators?|replace|players|substitutes)\b/i;

const endOf = ({ text }: Row): string => text.slice(-LONGEST_COMMAND);
const dangles = (row: Row): boolean => DANGLING.test(row.text.slice(-12));
const isLowerCase = ({ text }: Row): boolean => /^\p{Ll}/u.test(text);

/** "I'll take a" and "look at this", or "vote Bob" and "is what he wants". */
const runsOn = (last: Row, next: Row): boolean =>
  isLowerCase(next) &&
  !isCommand(next.parsed) &&
  !isSignOff(next.text) &&
  (last.text.endsWith(" a") || /^(?:is|was|would|tomorrow|later)\b/.test(next.text));

const isBareCondition = (row: Row, vocabulary: Vocabulary): boolean =>
  !isCommand(row.parsed) &&
  row.text.length <= LONGEST_COMMAND &&
  isCondition(tokensOf(withoutOpening(row.text)).join(" "), vocabulary);

/** "If Bob is nominated," still needs its steps. "If this comes twice, sorry" needs none. */
function awaitsSteps({ head, last, conditional, hasStep }: Sentence, next: Row, vocabulary: Vocabulary): boolean {
  if (!conditional) return false;
  const listed = isListed(next.text) && !isListed(head.text);
  const underHeading = head.text.endsWith(":") || isBareCondition(head, vocabulary);
  if (underHeading && (last === head || listed || (!next.parted && STEP.test(next.text)))) return true;
  if (/(?:[,:]|\bthen)$/.test(endOf(last))) return !next.parted || STEP.test(next.text);
  return !hasStep && !next.parted && !/[.!?]$|\b(?:if|when)\b[^,]*,/i.test(endOf(last));
}

/** "unless he defends" and "and then vote" hang on the line above. */
function hangsOn(sentence: Sentence, next: Row, vocabulary: Vocabulary): boolean {
  const { head, conditional, hasStep } = sentence;
  if (!hasStep && !(head.parsed && "move" in head.parsed)) return false;
  if (PROVISO.test(next.text)) return true;
  if (IF.test(next.text)) return isBareCondition(next, vocabulary) || (isLowerCase(next) && !next.parted);
  if (conditional && /^(?:and )?then\b/i.test(next.text)) return true;
  const ofTrial = conditional || actsOf(head.parsed).length > 0;
  return ofTrial && JOINT.test(next.text) && (STEP.test(next.text) || (isLowerCase(next) && !next.parted));
}

/** The rest of a long line, or a name that did not fit on it. */
function wrapsOnto({ head, last, conditional }: Sentence, next: Row, { names }: Vocabulary): boolean {
  if (next.parted || isCommand(next.parsed) || !(conditional || isMeant(head.parsed))) return false;
  if (INVITING.test(withoutOpening(head.text))) return next.text.includes("@");
  if (/[.!?]$/.test(last.text)) return false;
  if (conditional && isLowerCase(next) && !isSecret(next.parsed)) return true;
  const key = keyOf(next.text.slice(0, LONGEST_COMMAND));
  if (last.text.length >= WRAPPED_AT)
    return isLowerCase(next) || /^I\b/.test(next.text) || names.some((name) => key.startsWith(name.key));
  const unfinished = !isCommand(head.parsed) || actsOf(head.parsed).some((act) => isAimed(act) && act.target === null);
  return unfinished && (/^(?:and|with|\d)/.test(key) || names.some((name) => name.key === key));
}

/** A condition with steps of its own, on its line or the next. */
const opensOrder = (row: Row, below: Row | undefined): boolean =>
  IF.test(withoutListMark(row.text)) &&
  !PROVISO.test(row.text) &&
  (STEP.test(row.text) || /[,:]$/.test(row.text) || (below?.parted === false && actsOf(below.parsed).length > 0));

function goesOn(sentence: Sentence, next: Row, below: Row | undefined, vocabulary: Vocabulary): boolean {
  const { head, last } = sentence;
  if (next.signature || isSignOff(next.text) || opensOrder(next, below)) return false;
  // Of all free text, only a word to the GM may take in a night choice.
  const confides = isCommand(head.parsed) && "request" in head.parsed;
  if (head.speaks || last.speaks) return dangles(last) && !next.parted && (confides || !isSecret(next.parsed));
  if (!next.parted && (dangles(last) || runsOn(last, next))) return true;
  return (
    awaitsSteps(sentence, next, vocabulary) ||
    hangsOn(sentence, next, vocabulary) ||
    wrapsOnto(sentence, next, vocabulary)
  );
}

function note(sentence: Sentence, row: Row, vocabulary: Vocabulary): void {
  const bare = isBareCondition(row, vocabulary);
  const order = actsOf(row.parsed).length > 0 && IF.test(withoutOpening(row.text));
  sentence.last = row;
  sentence.conditional ||= bare || order || IF_IN_LAST_SENTENCE.test(endOf(row).replace(/\.$/, ""));
  sentence.hasStep ||= !bare && STEP.test(row.text) && (sentence.conditional || isMeant(row.parsed));
}

/** The rows, in the groups that must be read as one. */
export function sentencesOf(rows: readonly Row[], vocabulary: Vocabulary): Row[][] {
  if (rows.length === 1) return [[...rows]];
  const groups: Row[][] = [];
  let sentence: Sentence | undefined;
  for (const [index, row] of rows.entries()) {
    if (!sentence || !goesOn(sentence, row, rows[index + 1], vocabulary)) {
      sentence = { head: row, last: row, conditional: false, hasStep: false };
      groups.push([]);
    }
    note(sentence, row, vocabulary);
    groups.at(-1)?.push(row);
  }
  return groups;
}

/** The rows on one line. A step on a line of its own is parted from the one before by a comma. */
export function joined(rows: readonly Row[]): string {
  const parts = rows.map((row, index) => {
    const above = rows[index - 1];
    if (!above) return row.text;
    const ownStep = actsOf(row.parsed).length > 0 && !dangles(above) && /[\p{L}\p{N}]$/u.test(above.text);
    return `${ownStep ? ", " : " "}${withoutListMark(row.text)}`;
  });
  return parts.join("");
}
