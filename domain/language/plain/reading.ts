import { nth } from "../../game/arrays.ts";
import type { Parsed, Vocabulary } from "../../game/vocabulary.ts";
import { withoutClosing } from "../manners.ts";
import { LONGEST_COMMAND } from "../parse.ts";
import { choiceOf, isChoice } from "../parsed.ts";
import { type Clause, clausesOf, has, isAll, sentencesIn, wordsIn } from "./clauses.ts";
import { type Fit, fitsOf } from "./fit.ts";
import {
  CONDITIONS,
  DENIALS,
  DOUBTS,
  INTERJECTIONS,
  LATER,
  LESSONS,
  MANNERS,
  OTHERS,
  PRONOUNS,
  REASONS,
  REPORTS,
} from "./lexicon.ts";
import { mentionAt, onlyTargets } from "./mentions.ts";
import { withParticulars } from "./particulars.ts";
import { amendedTarget, isApology, retracts } from "./retraction.ts";

/** What a sentence likely means. */
export interface Likely extends Fit {
  /** Its sentence. */
  readonly typed: string;
  /** Manners aside, the sentence says nothing else. */
  readonly whole: boolean;
}

/** A longer clause is prose. */
const LONGEST_CLAUSE = 18;

/** A move can run over a pause or two: "Vote: Bob", "swap Bob, Cat". */
const MOST_CLAUSES = 3;

export const isSameCommand = (one: Parsed, other: Parsed): boolean => JSON.stringify(one) === JSON.stringify(other);

const saysNothing = (clause: Clause): boolean => isAll(clause, INTERJECTIONS, MANNERS);

/** The one best fit. Two that are as good as each other leave it in doubt. */
function bestFit(words: Clause, vocabulary: Vocabulary, antecedent: number | null, asked: boolean): Fit | null {
  if (words.length > LONGEST_CLAUSE) return null;
  const polite = /^(?:can|could|may)$/.test(words.find((word) => !saysNothing([word]))?.key ?? "");
  const rank = ({ doubt, by, weight }: Fit): number => doubt * 100 + Number(by !== "verb") * 10 - weight;
  const fits = vocabulary.openings
    .filter(({ inquiry }) => !asked || polite || inquiry)
    .flatMap((opening) => fitsOf(words, opening, vocabulary, antecedent))
    .sort((a, b) => rank(a) - rank(b));
  const [best] = fits;
  if (!best) return null;
  const tied = fits.filter((other) => rank(other) === rank(best) && !isSameCommand(other.command, best.command));
  // Words that fit several roles are a night choice all the same. Only which one is a guess.
  const guessed = tied.length > 0 && [best, ...tied].every(({ command }) => isChoice(command));
  return { ...best, doubt: best.doubt + Number(tied.length > 0), guesses: best.guesses + Number(guessed) };
}

function lastNamed(clauses: readonly Clause[], vocabulary: Vocabulary): number | null {
  const named = clauses.flatMap((clause) =>
    clause.flatMap((_, at) => {
      const mention = mentionAt(clause, at, false, vocabulary);
      return mention && !mention.guessed ? mention.targets : [];
    }),
  );
  return named.at(-1) ?? null;
}

/** A clause about someone else, or a reason, takes nothing back. */
export const isAside = ([first]: Clause): boolean =>
  first !== undefined && (REASONS.has(first.key) || /^(?:he|she|they|his|her|their|thanks)$/.test(first.key));

/** Whether the clauses after a move take it back: "never mind", "no, Cat". */
function takesBack(after: readonly Clause[], vocabulary: Vocabulary): boolean {
  const keys = after.map((clause) => clause.map(({ key }) => key).join(" "));
  if (retracts(keys.join(" "))) return true;
  return (
    amendedTarget(keys.join(" "), vocabulary) !== null && !(after.length === 1 && isApology(keys.join(), vocabulary))
  );
}

/** "Heal Ann and poison Bob" is two clauses, if each half is firmly a choice of its own. */
function choicesIn(clause: Clause, vocabulary: Vocabulary): Clause[] {
  const joint = clause.length > LONGEST_CLAUSE ? -1 : clause.findIndex(({ key }) => key === "and" || key === "then");
  if (joint < 0) return [clause];
  const halves = [clause.slice(0, joint), clause.slice(joint + 1)];
  const verbs = halves.flatMap((half) => {
    const fit = bestFit(half, vocabulary, null, false);
    return (fit?.by === "verb" && fit.doubt === 0 && choiceOf(fit.command)?.verb) || [];
  });
  return new Set(verbs).size === halves.length ? halves : [clause];
}

/** The moves that one sentence likely makes, in its order. `earlier` is the sentence before it. */
export function readSentence(typed: string, vocabulary: Vocabulary, earlier = ""): Likely[] {
  if (typed.length > LONGEST_COMMAND) return [];
  const all = clausesOf(withParticulars(withoutClosing(typed) || typed, vocabulary));
  const reason = all.findIndex(
    ([first], index) => index > 0 && REASONS.has(first?.key ?? "") && !all[index]?.some((word) => word.particular),
  );
  const clauses = (reason < 0 ? all : all.slice(0, reason)).flatMap((clause) => choicesIn(clause, vocabulary));
  const asked = /\?\W*$/.test(typed);
  const found: (Fit & { readonly from: number; readonly to: number })[] = [];
  for (let from = 0; from < clauses.length; from++) {
    const antecedent = has(nth(clauses, from), PRONOUNS)
      ? lastNamed([wordsIn(earlier.slice(-LONGEST_COMMAND)), ...clauses.slice(0, from)], vocabulary)
      : null;
    const fits = Array.from({ length: Math.min(MOST_CLAUSES, clauses.length - from) }, (_, more) => {
      if (clauses.slice(from + 1, from + more + 1).some(isAside)) return null;
      const fit = bestFit(clauses.slice(from, from + more + 1).flat(), vocabulary, antecedent, asked);
      return fit && { ...fit, from, to: from + more };
    });
    const joins = fits[1] && !bestFit(nth(clauses, from + 1), vocabulary, null, asked) ? fits[1] : null;
    const fit = fits.findLast((each) => each?.doubt === 0) ?? fits[0] ?? joins;
    if (!fit) continue;
    found.push(fit);
    from = fit.to;
  }
  const others = clauses.filter(
    (clause, index) => !found.some(({ from, to }) => index >= from && index <= to) && !saysNothing(clause),
  );
  const bearing = others.filter((clause) => !isAside(clause));
  if (bearing.some((clause) => has(clause, CONDITIONS))) return [];
  const wavers = bearing.some(
    (clause) => has(clause, DOUBTS, LATER, REPORTS, LESSONS) || /^(?:not|never)$/.test(clause.at(-1)?.key ?? ""),
  );
  // It is not clear how far back a closing "never mind" reaches.
  const closing = clauses.slice((found.at(-1)?.to ?? 0) + 1).flat();
  const withdrawn = retracts(closing.map(({ key }) => key).join(" "));
  return found.flatMap(({ from: _, to, ...fit }, index) => {
    // A name alone beside other words may only be who is spoken to.
    const beside = fit.by === "alone" && (others.length > 0 || found.length > 1);
    if (
      beside &&
      (bearing.flat().length > 4 ||
        wavers ||
        bearing.some((clause) => has(clause, DENIALS, OTHERS)) ||
        found.some(({ by }) => by !== "alone"))
    )
      return [];
    // "Check Bob, Cat and Dan" names more than it can take.
    const overflows = isChoice(fit.command) && onlyTargets(clauses[to + 1] ?? [], vocabulary);
    const next = found.slice(index + 1).find(({ by }) => by !== "alone");
    const takenBack = withdrawn || takesBack(clauses.slice(to + 1, next?.from), vocabulary);
    return {
      ...fit,
      doubt: fit.doubt + Number(wavers || beside || overflows || takenBack),
      typed,
      whole: others.length === 0,
    };
  });
}

/** The moves that a line or several likely make. */
export function readPlainly(text: string, vocabulary: Vocabulary): Likely[] {
  const sentences = sentencesIn(text);
  return sentences.flatMap((sentence, index) => readSentence(sentence, vocabulary, sentences[index - 1]));
}
