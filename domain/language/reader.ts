import { present } from "../game/arrays.ts";
import { actsOf, type Command, isSame } from "../game/command.ts";
import { type Entry, isCommand, type Problem } from "../game/vocabulary.ts";
import { type Fit, Fitter, KINDS, LONGEST_LEAD } from "./fits.ts";
import { CONJUNCTIONS, CONTRASTS, isFiller, isSmallWord, MANNERS, PURPOSES, SEQUELS, WRITER } from "./lexicon.ts";
import { type Place, type Stance, stanceOf } from "./mood.ts";
import { endOfMatch } from "./pattern.ts";
import { endOf, endsClause, endsSentence, has, mayBeName, startOf } from "./words.ts";

// The second half of finding commands: in what mood each fit is said, and which of several the words mean.

/** What some words mean. */
export interface Reading extends Fit, Stance {
  /** It is in the manual's spelling, said now, and with only manners around it. */
  readonly isSure: boolean;
  /** What else the same words would mean, should this be refused. */
  readonly instead?: { readonly entry: Entry; readonly command: Command };
}

/** Follows a reader through a passage. */
interface Listener {
  /** It may read the words at a place in its own way, and then says where they end. */
  take(at: number): number | null;
  found(reading: Reading): void;
}

const ADDRESSED: ReadonlySet<string> = new Set(["you", "they", "people", "everyone"]);

const PRONOUNS: ReadonlySet<string> = new Set(["he", "she", "him", "her", "them"]);

/** With these words a writer puts off their answer. */
const PUTTING_OFF =
  "(lemme|will|must|(need|have|got) to) (check|see|think|ask|look|read|decide|choose|pick|get back|let you know|confirm)";

const DOUBT_RANK: Readonly<Record<Problem["doubt"], number>> = { slip: 0, unknown: 1, talk: 2 };

/** Judges the fits in a passage, and picks the best at each place. */
export class Reader extends Fitter {
  #startsCommand = (at: number): boolean =>
    this.fitsAt(at).some(
      ({ meaning, kind, isGuess, entry, to }) =>
        isCommand(meaning) &&
        !isGuess &&
        kind !== "answers" &&
        kind !== "hints" &&
        // An everyday word such as "back" begins no command if its sentence runs on.
        !(entry.isEveryday && entry.who === "anyone" && !endsClause(this.passage.words[to])),
    );

  #holdsCommand(from: number): boolean {
    const places = Array.from({ length: LONGEST_LEAD }, (_, more) => from + more);
    return places.some((at) =>
      this.fitsAt(at).some(
        ({ meaning, entry, kind }) =>
          isCommand(meaning) && !entry.runsOn && entry.stakes !== "report" && kind !== "answers",
      ),
    );
  }

  stanceOf(
    fit: Pick<Fit, "entry" | "from" | "to" | "parts">,
    after: Reading | null,
    setOff: Place["setOff"] = null,
  ): Stance {
    const { entry, from, to, parts } = fit;
    return stanceOf({
      words: this.passage.words,
      from,
      to,
      after,
      setOff,
      targets: parts.players,
      isOfTheNight: entry.secret === "night-choice" || entry.topic === "pass",
      isEveryday: entry.isEveryday === true && parts.players.length === 0 && parts.text === undefined,
      opensWords: entry.runsOn !== undefined,
      seatAt: this.seatAt,
      ownSeat: this.vocabulary.writer.seat,
      startsCommand: this.#startsCommand,
    });
  }

  /** Whether the writer says, between two places, that they have yet to make up their mind. */
  putsOff(from: number, to: number): boolean {
    const { words } = this.passage;
    return words.slice(from, to).some((_, more) => {
      const end = endOfMatch(PUTTING_OFF, from + more, words);
      return end !== null && this.matches("[at] (<player>|<spare>)", end).length === 0;
    });
  }

  /** Whether the words after a plain answer say otherwise: "No, hang her", "Sounds fun, but I am busy", or "Ok, let me check". */
  isGainsaid({ to, entry, meaning }: Pick<Fit, "to" | "entry" | "meaning">): boolean {
    const { words } = this.passage;
    const next = endOf(words, to, (word) => !endsClause(word) || word?.key === "\n");
    const isOther = (fit: Fit): boolean =>
      fit.entry.topic === entry.topic &&
      fit.kind !== "answers" &&
      isCommand(fit.meaning) &&
      !isSame(fit.meaning, meaning);
    const isExcused = entry.isCourtesy && has(words.slice(to, endOf(words, next, endsSentence)), CONTRASTS);
    const isPutOff = this.putsOff(to, to + 2 * LONGEST_LEAD);
    return isExcused || (isPutOff && !entry.list) || (entry.topic !== undefined && this.fitsAt(next).some(isOther));
  }

  /** In "he lied, voting Bob" the last clause has no subject but the writer. In "Dan lied, voting Bob" it may have. */
  #closesRemark({ from, to, parts }: Fit): boolean {
    const { words } = this.passage;
    const start = startOf(words, from, endsSentence);
    const namesOther = (at: number): boolean =>
      mayBeName(words, at) && ![undefined, ...parts.players].includes(this.seatAt(at));
    return (
      endsClause(words[from - 1]) &&
      endsSentence(words[endOf(words, to, (word) => !isFiller(word?.key ?? ""))]) &&
      !has(words.slice(start, start + 1), ADDRESSED) &&
      !words.slice(start, from).some((_, more) => namesOther(start + more))
    );
  }

  /** Whether a "him" that is taken for the accused stands after the name of someone else. */
  mayMeanAnother({ meaning, parts, from, to }: Fit): boolean {
    const { words } = this.passage;
    const [act] = actsOf(meaning);
    if (!act || !("target" in act) || act.target === null || parts.players.length > 0) return false;
    if (!has(words.slice(from, to), PRONOUNS)) return false;
    const start = startOf(words, Math.max(0, startOf(words, from, endsSentence) - 1), endsSentence);
    const named = words
      .slice(start, from)
      .flatMap((_, more) => (mayBeName(words, start + more) ? (this.seatAt(start + more) ?? []) : []));
    return ![undefined, act.target, this.vocabulary.writer.seat].includes(named.at(-1));
  }

  #judge(fit: Fit, after: Reading | null): Reading | null {
    const { words } = this.passage;
    const { entry, kind, from, to, meaning } = fit;
    let stance = this.stanceOf(fit, after);
    // "Random vote: Bob" may be a vote, and "Fake vote: Bob" is none, so the writer is asked.
    if (
      stance.mood === "prose" &&
      this.bold &&
      isCommand(meaning) &&
      this.isForums(fit) &&
      this.seatAt(to) === undefined
    )
      stance = { ...this.stanceOf(fit, after, "forum"), isInDoubt: true, isBare: false };
    const lead = words.slice(startOf(words, from, endsClause), from);
    // Whoever speaks of a report wants it, in whatever mood, and sending one does no harm.
    const wantsReport =
      entry.stakes === "report" && this.vocabulary.list === null && isCommand(meaning) && !fit.isGuess;
    if (
      wantsReport &&
      stance.mood !== "now" &&
      stance.mood !== "denied" &&
      (to - from > 1 || after?.entry.stakes === "report" || stance.mood === "asked" || stance.mood === "supposed")
    )
      stance = { ...stance, mood: "now", isBare: false };
    if (wantsReport) stance = { ...stance, isInDoubt: false };
    // A question may be the very hint: "Is Bob a werewolf?"
    if (kind === "hints" && stance.mood === "asked" && lead.every(({ key }) => isFiller(key)))
      stance = { ...stance, mood: "now" };
    // Free words are no part of the command's sentence, and "I say we wait" is not the GM's `say`.
    if (entry.runsOn && fit.parts.text !== undefined) {
      // "Hi GM, I will see Bob" only greets the GM.
      if (kind === "loosely" && entry.secret === "for-gm" && this.#holdsCommand(from + 1)) return null;
      const isOpening = lead
        .slice(after ? Math.max(0, after.to - from + lead.length) : 0)
        .every(
          ({ key }) =>
            isFiller(key) ||
            (after !== null && SEQUELS.has(key)) ||
            (entry.who === "player" && isSmallWord(key)) ||
            (entry.secret === "for-one" && SEQUELS.has(key)) ||
            key === "@",
        );
      stance = isOpening
        ? { ...this.stanceOf({ ...fit, to: words.length }, after), isInDoubt: false }
        : { ...stance, mood: "prose" };
    }
    // A word in -ing with no subject is the writer's own deed. A night choice is caught even after a remark.
    const opensSentence = words
      .slice(startOf(words, from, entry.secret === "night-choice" ? endsClause : endsSentence), from)
      .every((word) => isFiller(word.key) || endsClause(word) || CONJUNCTIONS.has(word.key));
    const isOwn =
      stance.isOwn ||
      (fit.verb === "inflected" && (opensSentence || after?.isOwn === true || this.#closesRemark(fit))) ||
      words.slice(from, to).some(({ key }) => key === "my" || WRITER.has(key));
    const hasNames = fit.parts.players.length + fit.parts.spares.length > 0;
    const isOnlyThanks = MANNERS.has(lead.at(-1)?.key ?? "") && lead.at(-1)?.key !== "please";
    const opensClause =
      lead.every(({ key }) => isFiller(key) || (CONJUNCTIONS.has(key) && !hasNames)) ||
      (hasNames ? lead.at(-1)?.key === "so" : CONJUNCTIONS.has(lead.at(-1)?.key ?? ""));
    if (kind === "answers" && (stance.mood !== "now" || isOnlyThanks || !opensClause)) return null;
    // "Rob and I share a laptop" is about Rob.
    if (kind === "answers" && hasNames && SEQUELS.has(words[to]?.key ?? "") && words[to + 1]?.key === "i") return null;
    // In "nothing to go on" the word answers nothing.
    const runsOn = stance.isInDoubt && PURPOSES.has(words[to]?.key ?? "");
    if (kind === "answers" && !hasNames && (runsOn || this.isGainsaid(fit))) return null;
    if (!this.bold && this.mayMeanAnother(fit)) return null;
    const isSure = kind === "spellings" && stance.mood === "now" && stance.isBare && !fit.isGuess;
    const isMereHint = kind === "hints" && entry.secret !== "night-choice";
    return { ...fit, ...stance, isOwn, isSure, isInDoubt: stance.isInDoubt || fit.isGuess || isMereHint };
  }

  /** The best reading of the words from a place on. `after` is the command before it in its sentence. */
  readingAt(from: number, after: Reading | null, fits: readonly Fit[] = this.fitsAt(from)): Reading | null {
    const rankOf = ({ meaning, mood, isInDoubt, isSure, to, kind, isOpen, parts }: Reading): number[] => [
      isCommand(meaning)
        ? mood === "prose"
          ? 3
          : Number(mood !== "now")
        : mood === "prose"
          ? 4
          : meaning.doubt === "talk"
            ? 3
            : 2,
      Number(isInDoubt),
      -to,
      isCommand(meaning) ? Number(!isSure) : DOUBT_RANK[meaning.doubt],
      Number(!isOpen),
      // An exact name wins, also that of a player called Lynch.
      -(parts.players.length + parts.people.length),
      KINDS.indexOf(kind),
      // In "announce that we start", the "that" is the command's and no part of its words.
      parts.text?.length ?? 0,
    ];
    const compare = (one: Reading, other: Reading): number => {
      const [a, b] = [rankOf(one), rankOf(other)];
      return a.map((rank, index) => rank - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
    };
    const [best, ...others] = fits.flatMap((fit) => this.#judge(fit, after) ?? []).sort(compare);
    if (!best || !isCommand(best.meaning)) return best ?? null;
    const rivals = others.filter((other) => isCommand(other.meaning) && !isSame(other.meaning, best.meaning));
    // Where the words fit two commands equally, nobody guesses. On a list any night choice is caught alike.
    const isTied = rivals.some(
      (other) =>
        compare(best, other) === 0 &&
        (best.kind === "spellings" ? other.entry === best.entry : this.vocabulary.list === null),
    );
    if (isTied)
      return {
        ...best,
        isSure: false,
        meaning: {
          problem: { type: best.kind === "spellings" ? "names-split-two-ways" : "two-readings" },
          doubt: "slip",
        },
      };
    const other = rivals.find(
      ({ entry, isOpen, kind, to, mood }) =>
        entry !== best.entry && isOpen && kind !== "answers" && to >= best.to && mood === best.mood,
    );
    return other && isCommand(other.meaning)
      ? { ...best, instead: { entry: other.entry, command: other.meaning } }
      : best;
  }

  /** The readings between two places, from left to right. */
  readings(start = 0, end = this.passage.words.length, listener?: Listener): Reading[] {
    const { words } = this.passage;
    const found: Reading[] = [];
    let after: Reading | null = null;
    for (let at = start, clause = start; at < end; ) {
      if (endsSentence(words[at])) after = null;
      if (endsClause(words[at]) || SEQUELS.has(words[at]?.key ?? "") || words[at]?.key === "i") clause = at;
      const isNear = at - clause <= LONGEST_LEAD;
      const taken = isNear ? (listener?.take(at) ?? null) : null;
      const reading: Reading | null = isNear && taken === null ? this.readingAt(at, after) : null;
      if (taken !== null) [after, at, clause] = [null, taken, taken];
      else if (reading && reading.mood !== "prose" && (isCommand(reading.meaning) || !this.#hidesCommand(reading))) {
        found.push(reading);
        listener?.found(reading);
        [after, at, clause] = [reading, reading.to, reading.to];
      } else at++;
    }
    return found;
  }

  /** Whether the words of a failed command hold a good one, as "take" does in "take a look at B". */
  #hidesCommand({ from, to }: Reading): boolean {
    return present(
      ...Array.from({ length: Math.min(to - from - 1, LONGEST_LEAD) }, (_, more) =>
        this.readingAt(from + more + 1, null),
      ),
    ).some(({ meaning, mood, kind }) => isCommand(meaning) && mood === "now" && kind !== "answers");
  }
}
