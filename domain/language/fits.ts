import type { Command } from "../game/command.ts";
import { hasPlay, running } from "../game/phase.ts";
import { type Entry, isCommand, type Parts, type Problem, type Vocabulary } from "../game/vocabulary.ts";
import { ARTICLES, isAdverb, isFiller, isSmallWord, MANNERS, WILLING } from "./lexicon.ts";
import { firstWordsOf, type Match, matchesOf } from "./pattern.ts";
import { isTypo } from "./slips.ts";
import { type Fill, type Part, type Passage, partsOf, slotsOf, typedIn } from "./slots.ts";
import { endsClause, endsSentence } from "./words.ts";

// The first half of finding commands: which entries' patterns fit the words, whatever the writer meant by them.

/** The kinds of an entry's phrases, from the surest on. */
export const KINDS = ["spellings", "wordings", "loosely", "answers", "hints"] as const;
type Kind = (typeof KINDS)[number];

/** Some words of a passage, by their places. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** One way in which an entry fits some words. */
export interface Fit extends Range {
  readonly entry: Entry;
  readonly kind: Kind;
  readonly parts: Parts;
  readonly meaning: Command | Problem;
  /** A name or the verb is misspelt, or a pronoun stands for a name. */
  readonly isGuess: boolean;
  readonly isOpen: boolean;
  /** How its first word is written. "Voting" is inflected. */
  readonly verb: "exactly" | "inflected" | "misspelt";
}

/** What is known of a passage whose words are all bold. */
interface Bold {
  /** Whether a command may run on over the line end at that place. */
  wrapsAt(at: number): boolean;
}

interface Phrase {
  readonly entry: Entry;
  readonly kind: Kind;
  readonly pattern: string;
}

interface Index {
  /** A table's phrases by the words and slots with which they can begin. */
  readonly phrases: ReadonlyMap<string, readonly Phrase[]>;
  /** Those of these beginnings that are slots, and those that are long enough to be misspelt. */
  readonly slots: readonly string[];
  readonly verbs: readonly string[];
}

const indexes = new WeakMap<readonly Entry[], Index>();

function indexOf(entries: readonly Entry[]): Index {
  const known = indexes.get(entries);
  if (known) return known;
  const phrases = new Map<string, Phrase[]>();
  for (const entry of entries)
    for (const kind of KINDS)
      for (const pattern of entry[kind] ?? []) {
        const phrase = { entry, kind, pattern };
        for (const word of firstWordsOf(pattern)) phrases.set(word, [...(phrases.get(word) ?? []), phrase]);
      }
  const slots = [...phrases.keys()].filter((word) => word.startsWith("<"));
  const verbs = [...phrases.keys()].filter((word) => word.length > 2 && !isSmallWord(word) && !slots.includes(word));
  const index = { phrases, slots, verbs };
  indexes.set(entries, index);
  return index;
}

/** The verbs of which a word may be the form in -ing. What is past is a report, so "robbed" is none. */
export function stemsOf(key: string): string[] {
  const stem = key.endsWith("ing") ? key.slice(0, -3) : "";
  return stem.length > 1 ? [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")] : [];
}

/** A command begins within this many words of its clause's start, unless it is in bold. */
export const LONGEST_LEAD = 10;

/** Finds where the entries of the table fit a passage. It remembers each answer, since places are asked about often. */
export class Fitter {
  readonly passage: Passage;
  readonly vocabulary: Vocabulary;
  readonly #index: Index;
  readonly #fill: Fill;
  readonly #fits = new Map<number, Fit[]>();
  readonly #open = new Map<Entry, boolean>();
  #firstSlots: string[] | undefined;
  protected readonly bold: Bold | null;

  /** `bold` is given if all the words are bold. */
  constructor(passage: Passage, vocabulary: Vocabulary, bold: Bold | null = null) {
    this.passage = passage;
    this.vocabulary = vocabulary;
    this.#index = indexOf(vocabulary.entries);
    this.#fill = slotsOf(passage, vocabulary);
    this.bold = bold;
  }

  typed(from: number, to: number): string {
    return typedIn(this.passage, from, to);
  }

  /** Where a pattern fits. Unless it must do so `exactly`, articles and adverbs may stand between its words. */
  matches(pattern: string, from: number, exactly = false, firstAs: readonly string[] = []): Match<Part>[] {
    const { words } = this.passage;
    const skips = (at: number): boolean => {
      const key = words[at]?.key ?? "";
      if (key === ":" || key === "@" || words[at]?.isPicture || (key === "\n" && this.bold?.wrapsAt(at))) return true;
      return !exactly && (ARTICLES.has(key) || isAdverb(key) || key === "please");
    };
    const formsAt = (at: number): readonly string[] =>
      at === from ? firstAs : exactly ? [] : stemsOf(words[at]?.key ?? "");
    return matchesOf(pattern, from, { words, fill: (slot, at) => this.#fill(slot, at, exactly), skips, formsAt });
  }

  /** The seat that is named at a place, beyond doubt. */
  seatAt = (at: number): number | undefined =>
    this.#fill("player", at).find(({ value }) => !value.isGuess && !value.failure)?.value.players?.[0];

  /** "VOTE Ann", "Vote: Ann" and "##vote Ann" are how a forum acts, and never how it talks. */
  isForums({ from, to }: Range): boolean {
    const { text, words } = this.passage;
    const verb = this.typed(from, from + 1);
    const isShouted = verb.length > 1 && verb === verb.toUpperCase() && verb !== verb.toLowerCase();
    return (
      words.slice(from + 1, to).some(({ key }) => key === ":") ||
      text[(words[from]?.start ?? 0) - 1] === "#" ||
      (isShouted && /\p{Ll}/u.test(text))
    );
  }

  isOpen(entry: Entry): boolean {
    const { game, writer } = this.vocabulary;
    const mayGive =
      entry.who === "gm"
        ? writer.isGm
        : entry.who === "anyone" || (writer.seat !== null && hasPlay(game) && running(game) !== null);
    const isOpen = this.#open.get(entry) ?? (mayGive && (entry.isOpen?.(this.vocabulary) ?? true));
    this.#open.set(entry, isOpen);
    return isOpen;
  }

  /** Whether a kind of phrase is listened for here. On a list that is the same for every role. */
  #hears(entry: Entry, kind: Kind, from: number): boolean {
    const { list, writer } = this.vocabulary;
    // From anyone but a GM, "say" and "tell" open a sentence.
    if (kind === "spellings") return entry.who !== "gm" || writer.isGm || !entry.runsOn;
    if (!this.isOpen(entry)) return false;
    const isPlayed = list !== null && (entry.list === list || entry.secret !== undefined);
    if (kind === "answers") return (list === null || entry.list === list) && entry.isAsked?.(this.vocabulary) === true;
    if (list === null || (kind === "wordings" && (isPlayed || entry.who === "gm"))) return true;
    const { words } = this.passage;
    const isTonight = (): boolean => words.slice(from, from + LONGEST_LEAD).some(({ key }) => key === "tonight");
    return kind === "loosely" && isPlayed && (entry.list === list || isTonight());
  }

  /** The commands' own first words for which this one may be a slip of the finger. */
  #slipsAt(at: number): string[] {
    const { words } = this.passage;
    const { key = "", isCapital = false } = words[at] ?? {};
    const isAlone = endsSentence(words[at + 1]);
    // A short word on its own may be any word, or a name under the mail.
    if (
      key.length < (isAlone ? (isCapital ? 7 : 5) : 3) ||
      isSmallWord(key) ||
      this.#index.phrases.has(key) ||
      this.seatAt(at) !== undefined
    )
      return [];
    const isReport = (verb: string): boolean => key.startsWith(verb) && "sdnr".includes(key.slice(verb.length));
    return this.#index.verbs.filter((verb) => isTypo(key, verb) && !isReport(verb));
  }

  /** The verbs of a list's own commands, where a bold line opens with "Votes Bob" or "Unvoted". */
  #announcedAt(at: number): Fit[] {
    const { words } = this.passage;
    const key = words[at]?.key ?? "";
    const opensLine = at === 0 || words[at - 1]?.key === "\n";
    if (!this.bold || !opensLine || !/[sd]$/.test(key)) return [];
    const verb = key.slice(0, -1);
    return this.#phrasesOf([verb])
      .filter(({ entry, kind }) => kind === "spellings" && entry.list === this.vocabulary.list && !entry.isEveryday)
      .flatMap((phrase) => this.#fitsOf(phrase, at, [verb], "inflected"));
  }

  /** The slots that are filled at a place, of those with which a phrase that is heard can begin. */
  #slotsAt(at: number): string[] {
    this.#firstSlots ??= this.#index.slots.filter((slot) =>
      this.#phrasesOf([slot]).some(({ entry }) => this.isOpen(entry)),
    );
    return this.#firstSlots.filter((slot) => this.#fill(slot.slice(1, -1), at).some(({ value }) => !value.failure));
  }

  /** The phrases that can begin with any of some words or slots. */
  #phrasesOf(keys: readonly string[]): Phrase[] {
    const found = new Set<Phrase>();
    for (const key of keys) for (const phrase of this.#index.phrases.get(key) ?? []) found.add(phrase);
    return [...found];
  }

  #fitsOf(phrase: Phrase, from: number, firstAs: readonly string[], how: Fit["verb"]): Fit[] {
    const { entry, pattern } = phrase;
    const kind = phrase.kind === "spellings" && how === "inflected" ? "wordings" : phrase.kind;
    if (!this.#hears(entry, kind, from) || (how === "misspelt" && (kind !== "spellings" || entry.runsOn))) return [];
    const isSpelled = kind === "spellings";
    return this.matches(pattern, from, isSpelled, firstAs).flatMap(({ to, values }): Fit[] => {
      const [parts, failure] = [partsOf(values), values.find((value) => value.failure)?.failure];
      const isHalfRight = failure?.doubt === "unknown" && parts.players.length + parts.spares.length > 0;
      const meaning = isHalfRight
        ? { ...failure, doubt: "slip" as const }
        : (failure ?? entry.make(parts, this.vocabulary, isSpelled));
      // "Rob lied" is about Rob.
      const isName = this.passage.words[from]?.isCapital && this.seatAt(from) !== undefined;
      // Only the manual's own words are worth a refusal that says what is wrong with them.
      if (!meaning || (!isCommand(meaning) && (!isSpelled || how === "misspelt" || isName))) return [];
      // With no name after it, only its standing alone shows that a word is a slip.
      const next = this.passage.words[to];
      const before = this.passage.words[from - 1];
      const standsAlone =
        (endsClause(next) || MANNERS.has(next?.key ?? "")) &&
        (endsClause(before) || isFiller(before?.key ?? "") || WILLING.has(before?.key ?? ""));
      if (how === "misspelt" && values.length === 0 && !standsAlone) return [];
      const isGuess = how === "misspelt" || values.some((value) => value.isGuess);
      return [{ entry, kind, from, to, parts, meaning, isGuess, isOpen: this.isOpen(entry), verb: how }];
    });
  }

  /** Every way in which an entry fits the words from a place on. `otherForms` are further verbs that its word may be. */
  fitsAt(from: number, otherForms: readonly string[] = []): Fit[] {
    const known = otherForms.length === 0 && this.#fits.get(from);
    if (known) return known;
    const word = this.passage.words[from];
    if (!word || endsClause(word)) return [];
    const stems = [...stemsOf(word.key), ...otherForms];
    const startsClause = this.passage.words
      .slice(Math.max(0, from - 2), from)
      .every((each, at, all) => at < all.length - 1 || endsClause(each) || isSmallWord(each.key));
    const slips = startsClause ? this.#slipsAt(from) : [];
    const fits = [
      ...this.#phrasesOf([word.key, ...this.#slotsAt(from)]).flatMap((phrase) =>
        this.#fitsOf(phrase, from, [], "exactly"),
      ),
      ...this.#phrasesOf(stems).flatMap((phrase) =>
        this.#index.phrases.get(word.key)?.includes(phrase) ? [] : this.#fitsOf(phrase, from, stems, "inflected"),
      ),
      ...this.#phrasesOf(slips).flatMap((phrase) => this.#fitsOf(phrase, from, slips, "misspelt")),
      ...this.#announcedAt(from),
    ];
    if (otherForms.length === 0) this.#fits.set(from, fits);
    return fits;
  }
}
