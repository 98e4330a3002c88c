import type { Particulars } from "../../game/opening.ts";
import type { Vocabulary } from "../../game/vocabulary.ts";
import { parseMoment } from "../dates.ts";
import { lengthProblem, parseLength } from "../lengths.ts";
import { tidyName, unseated } from "../names.ts";
import { entriesOf } from "../roster.ts";
import { keyOf } from "../tokens.ts";
import { parseZone } from "../zones.ts";
import { type Word, wordsIn } from "./clauses.ts";
import { cuesIn } from "./cues.ts";
import { isSmallWord } from "./lexicon.ts";

// Stretches of a sentence that stand for one thing, and that the exact parsers can read.

interface Finder {
  readonly pattern: RegExp | ((vocabulary: Vocabulary) => RegExp);
  /** How much of the stretch's beginning belongs to the sentence. */
  skip?(typed: string, vocabulary: Vocabulary): number;
  read(typed: string, vocabulary: Vocabulary): Partial<Particulars> | null;
}

const AMOUNT = "(?:\\d+(?:[.,]\\d+)?|half an?|an?|another|one|two|three|four|five|six|twelve)";

/** Each pattern's first group is the stretch. */
const FINDERS: Readonly<Partial<Record<keyof Particulars, Finder>>> = {
  invitee: {
    pattern: /((?:[\p{L}'-]+,? ){0,2}(?:at |- )?[<(]?[^\s<>()@]+@[^\s<>()]+[>)]?)/du,
    skip(typed, { openings, names }) {
      const words = typed.split(" ");
      const isOther = (word: string): boolean =>
        names.some(({ key, alsoKey }) => [key, alsoKey].includes(keyOf(word.replace(/'s$/, "")))) ||
        word === "by" ||
        isSmallWord(keyOf(word)) ||
        openings.some(({ verbs }) => cuesIn(wordsIn(word), verbs).length > 0);
      const last = words
        .slice(0, -1)
        .findLastIndex((word, index) => isOther(word) && !(word === "at" && index === words.length - 2));
      return words.slice(0, last + 1).reduce((length, word) => length + word.length + 1, 0);
    },
    read(typed) {
      const [entry, more] = entriesOf(typed.replace(/,? (?:at |- )?<?([^\s<>()]+@[^\s<>()]+)>?/, " <$1>"));
      return entry && !more && !("problem" in entry) ? { invitee: { name: entry.name, address: entry.address } } : null;
    },
  },
  guest: {
    pattern(vocabulary) {
      const names = unseated(vocabulary).map(({ name }) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
      const any = names.sort((a, b) => b.length - a.length).join("|") || "(?!)";
      return new RegExp(`(?<![\\p{L}\\p{N}])(${any})(?![\\p{L}\\p{N}])`, "diu");
    },
    read(typed, vocabulary) {
      const found = unseated(vocabulary).find(({ key }) => key === keyOf(typed));
      return found && !isSmallWord(found.key) && !vocabulary.names.some(({ key }) => key === found.key)
        ? { guest: found.person }
        : null;
    },
  },
  moment: {
    pattern:
      /(?<=deadline|end|ends|extend|day|night) .{0,20}?\b(?:to|until|till|at|is|be|on) (?!.*\b(?:hours?|days?)\b)([^,!?]+)/di,
    read(typed, { now, writer }) {
      const moment = parseMoment(typed.replace(/ please\W*$/i, ""), now, writer.zone);
      return typeof moment === "number" ? { moment } : null;
    },
  },
  length: {
    pattern: new RegExp(
      `(?<![\\p{L}\\d])(${AMOUNT} ?(?:(?:more|extra) )?(?:\\d+ ?)?(?:h|hrs?|hours?|d|days?|m|mins?|minutes?|weeks?))(?!\\p{L})`,
      "diu",
    ),
    read(typed) {
      const length = parseLength(typed.replace(/extra /i, "").replace(/^an(?:other)? (?=\d)/i, ""));
      return length !== null && !lengthProblem(length) ? { length } : null;
    },
  },
  name: {
    pattern:
      /(?:[Cc]all me|[Nn]ame(?: is|:)|[Gg]o by|\b(?:[Jj]oin|[Pp]lay|in|down)(?:ing)?(?: me)? as|[Tt]he name) ["“‘']?(\p{L}[\p{L}'-]*(?: \p{Lu}[\p{L}'-]*)?)/du,
    read: (typed) => (isSmallWord(keyOf(typed)) ? null : { name: tidyName(typed) }),
  },
  zone: {
    pattern: /(?=.*\btime).*?\b(?:in|to|on|use) (\p{Lu}[\p{L}/_+\d-]+(?: \p{Lu}\p{L}+)?)/du,
    read(typed) {
      const zone = parseZone(typed);
      return typeof zone === "string" ? { zone } : null;
    },
  },
};

/** The sentence in pieces, with one word for each stretch of a kind that some opening takes. */
export function withParticulars(sentence: string, vocabulary: Vocabulary): (string | Word)[] {
  const wanted = new Set(vocabulary.openings.flatMap(({ takes = [] }) => takes));
  let pieces: (string | Word)[] = [sentence];
  for (const [kind, { pattern, skip, read }] of Object.entries(FINDERS)) {
    if (!wanted.has(kind as keyof Particulars)) continue;
    const form = typeof pattern === "function" ? pattern(vocabulary) : pattern;
    pieces = pieces.flatMap((piece) => {
      const range = typeof piece === "string" && form.exec(piece)?.indices?.[1];
      if (!range) return [piece];
      const [start, end] = [range[0] + (skip?.(piece.slice(...range), vocabulary) ?? 0), range[1]];
      const particular = read(piece.slice(start, end), vocabulary);
      return particular
        ? [
            piece.slice(0, start),
            { key: "", capital: /^\p{Lu}/u.test(piece.slice(start)), particular },
            piece.slice(end),
          ]
        : [piece];
    });
  }
  return pieces;
}
