import type { Reason } from "../../game/reason.ts";
import type { Parsed, Vocabulary } from "../../game/vocabulary.ts";
import { standing, textOf, type Words } from "../../game/words.ts";
import { withoutManners, withoutOpening } from "../manners.ts";
import { isSignature, parseCommand } from "../parse.ts";
import { actsOf, isChoice, isCommand, isSecret } from "../parsed.ts";
import { isAll, sentencesIn, wordsIn } from "../plain/clauses.ts";
import { GREETINGS, INTERJECTIONS, MANNERS } from "../plain/lexicon.ts";
import { isAside, readSentence } from "../plain/reading.ts";
import { stanceOf } from "../plain/stance.ts";
import { keyOf } from "../tokens.ts";
import { plainSpeech } from "./speech.ts";

/** A line or a bold span of a post that reads as a command, or nearly. */
export interface Find {
  readonly typed: string;
  readonly parsed: Parsed;
  /**
   * `bold`: it is sure. `hedged`: it is bold, and only mentioned. `line`: it is all of a line. `likely`: it is in plain words,
   * or its sentence leaves it open.
   */
  readonly as: "bold" | "hedged" | "line" | "likely";
  /** It is in plain words, and all of its line or a sentence of the writer's own doing. */
  readonly outright?: true;
  /** It is all of a bold span. */
  readonly bold?: true;
}

/** A post's text, and whether a move in it is for the night. */
interface Page {
  readonly text: string;
  readonly byNight: boolean;
}

interface Run {
  readonly start: number;
  readonly end: number;
}

/** Bold spans, joined where only white space parts them. */
function boldRuns(words: Words): Run[][] {
  const groups: Run[][] = [];
  let [offset, parted] = [0, true];
  for (const { text, bold } of words) {
    if (bold) {
      if (parted) groups.push([]);
      for (const { 0: line, index } of text.matchAll(/.+/g)) {
        groups.at(-1)?.push({ start: offset + index, end: offset + index + line.length });
      }
    }
    parted = !bold && text.trim() !== "";
    offset += text.length;
  }
  return groups;
}

const CONTEXT = 200;

/** The one word of a step that names nobody, such as "vote" in "I vote". */
const wordOf = (typed: string): string => keyOf(withoutManners(typed));
const NEEDS_A_NAME = /^(?:vote|spare|lynch|nominate|defend)$/;

/** "I proclaim my innocence" proclaims no role. */
const HAS_OBJECT = /^ +(?!(?:and|then|now|today|vote|nominate|second)\b|myself *(?:[.,!\n]|and\b|$))\p{L}/iu;

const namesNobody = (parsed: Parsed): boolean =>
  actsOf(parsed).some((act, index, acts) => index === acts.length - 1 && "target" in act && act.target === null);

function beginsWithName(text: string, { names }: Vocabulary): boolean {
  const key = `${keyOf(/^ [^,.;:!\n]*/.exec(text)?.[0] ?? "")} `;
  return names.some((name) => key.startsWith(`${name.key} `));
}

function judge({ text, byNight }: Page, { start, end }: Run, vocabulary: Vocabulary): Find | null {
  const typed = text.slice(start, end).replace(/\s+/g, " ").trim();
  const parsed = parseCommand(typed, vocabulary);
  if (!parsed) return null;
  const before =
    text
      .slice(Math.max(0, start - CONTEXT), start)
      .split(/[.!?:\n]/)
      .at(-1) ?? "";
  const after = /[.!]$/.test(typed) ? "." : text.slice(end, end + CONTEXT);
  if (/^[ !]*[?？]/.test(after)) return null;
  const insideWord = /\p{Script=Latin}$/u.test(before) && /^\p{L}/u.test(typed);
  if (insideWord && actsOf(parsed).length > 0) return null;

  // One word in bold is often only emphasis.
  const word = wordOf(typed);
  const alone =
    (/^I /.test(typed) || withoutOpening(`${before.trimStart()}x`) === "x") &&
    /^ *(?:[.!\n]|$)/.test(after) &&
    !/[,:]$/.test(typed);
  const slip = (problem: Reason): Find => ({ typed, parsed: { problem, doubt: "slip" }, as: "bold", bold: true });
  if (NEEDS_A_NAME.test(word)) return alone && word !== "vote" ? slip({ type: "names-nobody" }) : null;
  if (/^second(?:ed)?$/.test(word) && !alone) return null;
  if (namesNobody(parsed) && beginsWithName(after, vocabulary)) return slip({ type: "name-not-bold" });

  const stance = stanceOf(text, start, end, byNight, vocabulary);
  // "Mayor, please proclaim" asks another to.
  const isOwn =
    withoutOpening(`${before.trimStart()}x`) === "x"
      ? !/\bplease\b/i.test(before)
      : /\b(?:I|and|then)(?: hereby| now| also)? $/i.test(before);
  if (word === "proclaim" && stance === "does" && (HAS_OBJECT.test(after) || !(isOwn || /^I /.test(typed))))
    return { typed, parsed, as: "likely", bold: true };
  return { typed, parsed, as: ({ does: "bold", unclear: "likely", mentions: "hedged" } as const)[stance], bold: true };
}

function boldFinds(page: Page, runs: readonly Run[], vocabulary: Vocabulary): Find[] {
  const whole = judge(page, { start: runs[0]?.start ?? 0, end: runs.at(-1)?.end ?? 0 }, vocabulary);
  if (runs.length < 2 || (whole && !("problem" in whole.parsed))) return whole ? [whole] : [];
  const parts = runs.flatMap((run) => judge(page, run, vocabulary) ?? []);
  return parts.some(({ parsed }) => !("problem" in parsed)) || !whole ? parts : [whole];
}

/** The night choice in "kill Ann, she is the Seer": the manual's own words, and then only why. */
function choiceWithReason(line: string, vocabulary: Vocabulary): Parsed | null {
  const [, lead = "", why = ""] = /^([^,.;!(–—]{1,80}?)(?:[,.;!(–—]| - )(.*)/.exec(line) ?? [];
  const parsed = isAside(wordsIn(why.slice(0, CONTEXT))) ? parseCommand(lead, vocabulary) : null;
  return isChoice(parsed) ? parsed : null;
}

/** The lines that read as commands. `found` marks the text of the bold finds, which are not told twice. */
function lineFinds(text: string, found: Uint8Array, vocabulary: Vocabulary): Find[] {
  return [...text.matchAll(/.+/g)].flatMap(({ 0: line, index }): Find[] => {
    const typed = line.trim();
    // "GM, when is dusk?" may be for all to hear.
    const parsed =
      (/^(?:@|[^,]{1,40}:)/.test(typed) && !isCommand(parseCommand(typed, vocabulary))
        ? plainSpeech(typed, vocabulary)
        : null) ??
      choiceWithReason(typed, vocabulary) ??
      parseCommand(typed, vocabulary);
    if (!parsed || (index > 0 && isSignature(typed, parsed, vocabulary))) return [];
    // "**see** Bob" is a night choice all the same.
    if (isSecret(parsed) || "request" in parsed) return [{ typed, parsed, as: "line" }];
    const told = found.subarray(index, index + line.length).includes(1);
    const heading = /^second[,:]$/i.test(typed) || NEEDS_A_NAME.test(wordOf(typed));
    return told || heading ? [] : [{ typed, parsed, as: "line" }];
  });
}

/** What the sentences likely mean that hold no command in bold. `found` marks those. */
function likelyFinds(text: string, found: Uint8Array, vocabulary: Vocabulary): Find[] {
  return [...text.matchAll(/.+/g)].flatMap(({ 0: line, index }) => {
    const sentences = sentencesIn(line);
    let from = 0;
    return sentences.flatMap((sentence, place) => {
      from = line.indexOf(sentence, from) + sentence.length;
      if (
        found.subarray(index + from - sentence.length, index + from).includes(1) ||
        isSignature(sentence.trim(), null, vocabulary)
      )
        return [];
      return readSentence(sentence.trim(), vocabulary, sentences[place - 1])
        .filter(({ by, doubt }) => by !== "alone" || doubt === 0)
        .map(({ typed, command, doubt, whole, by, firstPerson, guesses }): Find => {
          const alone = sentences.every(
            (other) => other === sentence || isAll(wordsIn(other), MANNERS, INTERJECTIONS, GREETINGS),
          );
          const tonight = /\btonight\b/i.test(typed);
          const outright =
            by === "verb" &&
            (doubt - guesses === 0 || (firstPerson && tonight)) &&
            (firstPerson || (whole && (alone || tonight)));
          return { typed, parsed: command, as: "likely", ...(outright && { outright }) };
        });
    });
  });
}

/** Everything in a post that the service must act on, offer or catch. */
export function readPost(written: Words, byNight: boolean, vocabulary: Vocabulary): Find[] {
  const words = standing(written);
  const text = textOf(words);
  const [found, understood] = [new Uint8Array(text.length), new Uint8Array(text.length)];
  const finds = boldRuns(words).flatMap((runs) => {
    const inRuns = boldFinds({ text, byNight }, runs, vocabulary);
    if (inRuns.length > 0) found.fill(1, runs[0]?.start, runs.at(-1)?.end);
    if (inRuns.some(({ parsed, as }) => isCommand(parsed) && as !== "likely"))
      understood.fill(1, runs[0]?.start, runs.at(-1)?.end);
    return inRuns;
  });
  return [...finds, ...lineFinds(text, found, vocabulary), ...likelyFinds(text, understood, vocabulary)];
}
