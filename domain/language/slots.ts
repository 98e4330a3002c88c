import { indexesWhere, present } from "../game/arrays.ts";
import { SPARES } from "../game/command.ts";
import type { Named, Parts, Problem, Vocabulary } from "../game/vocabulary.ts";
import { parseReturn } from "./absences.ts";
import { nameFromAddress, parseAddress } from "./address.ts";
import { findCard } from "./cards.ts";
import { parseMoment } from "./dates.ts";
import { lengthProblem, parseLength } from "./lengths.ts";
import { ARTICLES, isFiller, isSmallWord, MANNERS, REASONS, SEQUELS } from "./lexicon.ts";
import { findName, tidyName } from "./names.ts";
import { endOfMatch, type Filling } from "./pattern.ts";
import { inviteesIn } from "./roster.ts";
import { withDigits } from "./spelling.ts";
import { keyOf } from "./tokens.ts";
import { ANY_LENGTH, endOf, endsClause, endsSentence, mayBeName, startOf, type Word } from "./words.ts";
import { parseZone } from "./zones.ts";

/** Some text with its words. */
export interface Passage {
  readonly text: string;
  readonly words: readonly Word[];
}

/** What one slot adds to a command. */
export interface Part extends Partial<Parts> {
  /** It is not spelt as it should be, or stands for a name that was said before. */
  readonly isGuess?: true;
  /** This player goes before the others, whatever the order of their naming. */
  readonly isFirst?: true;
  /** It is a "he" in a condition, which stands for the player whom the steps name. */
  readonly isHim?: true;
  readonly failure?: Problem;
}

/** `explains`: where nothing fits, the slot is filled with a failure that says why. */
type Slot = (passage: Passage, at: number, vocabulary: Vocabulary, explains: boolean) => Filling<Part>[];

export type Fill = (slot: string, at: number, explains?: boolean) => Filling<Part>[];

const LONGEST_NAME = 4;
const LONGEST_STRETCH = 40;
const LONGEST_ROSTER = 400;
/** A name such as "Dr. Who" or "AC/DC" holds signs, so only a pause between two words ends it. */
const AFTER_A_NAME = /[,!?](?:\s|$)| [-–—(]|(?<=\p{L}{3}|["”])\.(?:\s|$)| (?:please|thanks|thank you)\b|\n|$/iu;
const AROUND_A_NAME = /^[\s:"“‘']{1,5}|[\s"”’']{1,5}$/g;

export const typedIn = ({ text, words }: Passage, from: number, to: number): string =>
  to > from ? text.slice(words[from]?.start, words[to - 1]?.end) : "";

const keysIn = ({ words }: Passage, from: number, to: number): string =>
  words
    .slice(from, to)
    .map(({ key }) => key)
    .join(" ");

/** The end of the clause, without its manners. */
function endOfMatter({ words }: Passage, at: number, isEnd = endsClause): number {
  let end = Math.min(endOf(words, at, isEnd), at + LONGEST_STRETCH);
  while (end > at + 1 && (isFiller(words[end - 1]?.key ?? "") || endsClause(words[end - 1]))) end--;
  return end;
}

/** The names that stand at a place, by their indexes. An exact name wins, then a clear beginning, and then a slip. */
function namesAt(passage: Passage, at: number, names: readonly Named[]): Filling<{ index: number; isGuess?: true }>[] {
  const { words } = passage;
  const [word, end] = [words[at], endOf(words, at, endsSentence, LONGEST_NAME)];
  // The "will" of "I'll" has no letters of its own.
  if (!word || endsClause(word) || words[at - 1]?.start === word.start) return [];
  const mayBegin = names.some(({ key, alsoKey }) => key[0] === word.key[0] || alsoKey?.[0] === word.key[0]);
  const exact = Array.from({ length: mayBegin ? end - at : 0 }, (_, more) => at + more + 1).flatMap((to) => {
    const spellings = [keysIn(passage, at, to), keyOf(typedIn(passage, at, to))];
    const index = names.findIndex(({ key, alsoKey = key }) => spellings.includes(key) || spellings.includes(alsoKey));
    return index < 0 || endsClause(words[to - 1]) ? [] : { to, value: { index } };
  });
  if (exact.length > 0 || isSmallWord(word.key) || word.key.length < 2) return exact;
  // "Dans card" has only lost its apostrophe.
  const owner = words[at + 1]?.key === "card" ? names.findIndex(({ key }) => `${key}s` === word.key) : -1;
  if (owner >= 0) return [{ to: at + 1, value: { index: owner } }];
  const found = findName(word.key, names);
  if (typeof found === "number") return [{ to: at + 1, value: { index: found } }];
  // A slip, a surname, or a pet name such as Cathy for Catherine.
  const slips = found.problem.type === "unknown-name" ? found.problem.names : null;
  const near = indexesWhere(names, ({ name, key }) =>
    slips?.length ? slips.includes(name) : slips !== null && word.isCapital && key.startsWith(word.key.slice(0, 3)),
  );
  return near.length === 1 ? near.map((index) => ({ to: at + 1, value: { index, isGuess: true } })) : [];
}

/** A slot for one of some names. The rest of the clause also fills it, as a failure that says what is wrong. */
const oneOf =
  <N extends Named>(namesOf: (vocabulary: Vocabulary) => readonly N[], part: (name: N, index: number) => Part): Slot =>
  (passage, at, vocabulary, explains) => {
    const names = namesOf(vocabulary);
    const found = namesAt(passage, at, names).flatMap(({ to, value: { index, isGuess } }) =>
      present(names[index]).map((name) => ({ to, value: { ...part(name, index), isGuess } })),
    );
    const to = explains ? endOfMatter(passage, at) : at;
    if (to === at || found.some((each) => each.to >= to)) return found;
    const failure = findName(keyOf(typedIn(passage, at, to)), names);
    return typeof failure === "number"
      ? [...found, ...present(names[failure]).map((name) => ({ to, value: part(name, failure) }))]
      : [...found, { to, value: { failure } }];
  };

const seats = ({ names }: Vocabulary): readonly Named[] => names;

/** A name that is said and set aside, as in "from Dan to Eve". */
const former: Slot = (passage, at, { names }) => namesAt(passage, at, names).map(({ to }) => ({ to, value: {} }));

/** A pronoun is the one other player whom this sentence or the last has named. With none it is left to the rules. */
const pronoun =
  (...keys: readonly string[]): Slot =>
  (passage, at, { names, writer }) => {
    const { words } = passage;
    if (!keys.includes(words[at]?.key ?? "")) return [];
    const from = Math.max(
      at - LONGEST_STRETCH,
      startOf(words, Math.max(0, startOf(words, at, endsSentence) - 1), endsSentence),
    );
    const named = new Set(
      words
        .slice(from, at)
        .flatMap((_, offset) =>
          !mayBeName(words, from + offset)
            ? []
            : namesAt(passage, from + offset, names).flatMap(({ value }) => (value.isGuess ? [] : value.index)),
        ),
    );
    named.delete(writer.seat ?? -1);
    return named.size > 1
      ? []
      : [{ to: at + 1, value: named.size === 0 ? {} : { players: [...named], isGuess: true } }];
  };

/** A verb that asks the service for something. In "I give" and "I have read" it tells what the writer does. */
const send: Slot = ({ words }, at) => {
  const to = endOfMatch("(send|show|give|get|tell|see|have|read|list|resend|remind) [me|us] [of]", at, words);
  const lead = words.slice(startOf(words, at, endsClause), at).filter(({ key }) => !isFiller(key));
  const tells = lead[0]?.key === "i" && lead.slice(1).every(({ key }) => key === "have" || key === "will");
  return to === null || tells ? [] : Array.from({ length: to - at }, (_, more) => ({ to: at + more + 1, value: {} }));
};

/** A Robber who would "swap my card with Dan" has not used the Troublemaker's spelling, which knows only "me". */
const self: Slot = ({ words }, at, { writer: { seat } }, isSpelled) => {
  const to = endOfMatch(isSpelled ? "me|myself|self" : "me|myself|self|mine|my (own [card]|card)", at, words);
  return to === null || seat === null ? [] : [{ to, value: { players: [seat] } }];
};

/** Whom a standing order waits for. "Anyone" names no seat. */
const who: Slot = (passage, at, vocabulary) => {
  const [key, { seat }] = [passage.words[at]?.key ?? "", vocabulary.writer];
  if (key === "anyone" || key === "someone") return [{ to: at + 1, value: {} }];
  if (["i", "me", "myself"].includes(key)) return seat === null ? [] : [{ to: at + 1, value: { players: [seat] } }];
  if (["he", "she", "they", "him", "her", "them"].includes(key)) return [{ to: at + 1, value: { isHim: true } }];
  return namesAt(passage, at, vocabulary.names).map(({ to, value: { index, isGuess } }) => ({
    to,
    value: { players: [index], isGuess },
  }));
};

const LETTERS = SPARES.map((letter) => letter.toLowerCase());
const PLACES = ["1 1st first left", "2 2nd second", "3 3rd third", "4 4th fourth"].map((keys) => keys.split(" "));

/** "A", "AB", or by a guess "the first". In "take a card" the "a" is no letter. */
const spare: Slot = (passage, at, { names, spares }) => {
  const [before, word, next] = [passage.words[at - 1], passage.words[at], passage.words[at + 1]];
  const letters = [...(word?.key ?? "x")].map((letter) => LETTERS.indexOf(letter));
  const isArticle =
    word?.key === "a" &&
    !(word.isCapital && !endsSentence(before)) &&
    !endsClause(next) &&
    !isFiller(next?.key ?? "") &&
    endOfMatch("b|c|d|and|plus|n|with|to|for|on|onto|me|myself|tonight", at + 1, passage.words) === null &&
    !namesAt(passage, at + 1, names).some(({ value }) => !value.isGuess);
  if (!letters.includes(-1) && new Set(letters).size === letters.length && !isArticle)
    return [{ to: at + 1, value: { spares: letters } }];
  const isLast = word?.key === "last" || word?.key === "right";
  const place = isLast ? spares - 1 : PLACES.findIndex((keys) => keys.includes(word?.key ?? ""));
  const isCounted = /\d/.test(word?.key ?? "") || before?.key === "the" || before?.key === "and";
  return place >= 0 && isCounted ? [{ to: at + 1, value: { spares: [place], isGuess: true } }] : [];
};

/**
 * A slot for a stretch of text that a reader of its own makes sense of. It may end after any of its first words, and
 * otherwise where a clause may. Only the failure of the longest is kept.
 */
const stretch =
  (read: (typed: string, vocabulary: Vocabulary) => Part | Problem, shortest = 0): Slot =>
  (passage, at, vocabulary) => {
    const { words } = passage;
    const last = endOfMatter(passage, at, endsSentence);
    const mayEnd = (to: number): boolean =>
      to === last ||
      to - at <= shortest ||
      endsClause(words[to]) ||
      [MANNERS, SEQUELS, REASONS].some((set) => set.has(words[to]?.key ?? ""));
    return Array.from({ length: endsClause(words[at]) ? 0 : last - at }, (_, more) => at + more + 1)
      .filter((to) => !endsClause(words[to - 1]) && mayEnd(to))
      .flatMap((to) => {
        const value = read(typedIn(passage, at, to), vocabulary);
        return !("problem" in value) ? { to, value } : to === last ? { to, value: { failure: value } } : [];
      });
  };

const length = stretch((typed) => {
  const found = parseLength(
    withDigits(typed)
      .replace(/\b(?:extra|more) /i, "")
      .replace(/^an(?:other)? (?=\d)/i, ""),
  );
  const problem = found === null ? ({ type: "no-extension", typed } as const) : lengthProblem(found);
  return problem || found === null
    ? { problem: problem ?? { type: "no-extension", typed }, doubt: found === null ? "unknown" : "slip" }
    : { length: found };
}, LONGEST_NAME);

/** A length that says of itself that it is to be added: "12 more hours", "another day". */
const longer: Slot = (passage, at, vocabulary, explains) =>
  passage.words.slice(at, at + 2).some(({ key }) => ["more", "extra", "another"].includes(key))
    ? length(passage, at, vocabulary, explains)
    : [];

const moment = stretch((typed, { now, writer }) => {
  const found = parseMoment(typed, now, writer.zone);
  return typeof found === "number" ? { moment: found } : found;
});

/** The end of an absence. The words of "back on Friday" get the `lead` that those of "away until Friday" have. */
const absence = (lead: string): Slot =>
  stretch((typed, { now, writer }) => {
    const found = parseReturn(lead + typed, now, writer.zone);
    return typeof found === "number" ? { moment: found } : found;
  }, LONGEST_NAME);

const zone = stretch((typed) => {
  const found = parseZone(typed);
  return typeof found === "string" ? { text: found } : found;
}, LONGEST_NAME);

const role = stretch((typed, { cards }) => {
  const card = findCard(typed, cards);
  return "id" in card
    ? { text: card.id }
    : { problem: card, doubt: card.type === "no-role" && card.likely ? "unknown" : "talk" };
}, 3);

/** People with their addresses, up to any of the addresses in the sentence. */
const invitees: Slot = (passage, at, _, explains) => {
  const { text, words } = passage;
  const end = endOf(words, at, (word) => word?.key === "\n" || word?.key === "?", LONGEST_ROSTER);
  const addresses = indexesWhere(words.slice(at, end), ({ key }) => key.length > 1 && key.includes("@"));
  if (addresses.length === 0 && !explains) return [];
  const ends = [...new Set([addresses[0], addresses.at(-1)])].map((offset) =>
    offset === undefined ? endOfMatter(passage, at) : at + offset + 1,
  );
  return ends.flatMap((to): Filling<Part>[] => {
    if (to <= at) return [];
    const opening = /["“<]?$/.exec(text.slice(0, words[at]?.start).slice(-1))?.[0] ?? "";
    const closing = /^[>)]/.exec(text.slice(words[to - 1]?.end))?.[0] ?? "";
    const found = inviteesIn((opening + typedIn(passage, at, to) + closing).replace(/,? at (?=\S+@)/, " "));
    if (!Array.isArray(found)) return [{ to, value: { failure: found } }];
    // A name of several words takes in whatever stands before it, so one with a small word in it, or a lower-case one first, is a guess.
    const isProse = found.some(
      ({ name }) =>
        /^\p{Ll}.*\p{Lu}/u.test(name) || name.split(" ").some((word) => /^\p{Ll}/u.test(word) && isSmallWord(word)),
    );
    return isProse && !explains ? [] : [{ to, value: { invitees: found, ...(isProse && { isGuess: true }) } }];
  });
};

/** An address, with the name that stands before it or else the one unknown name of its mail. */
const newcomer: Slot = (passage, at, { people }) => {
  const { words } = passage;
  const address = parseAddress(words[at]?.key ?? "");
  if (!address) return [];
  const isName = ({ key, isCapital }: Word, place: number): boolean =>
    isCapital &&
    !isSmallWord(key) &&
    key !== "gm" &&
    (!endsSentence(words[place - 1]) || address.startsWith(key)) &&
    namesAt(passage, place, people).every(({ value }) => value.isGuess);
  const places = indexesWhere(words, isName);
  const [from = 0, last = -1] = [places[0], places.at(-1)];
  const isOne = last - from + 1 === places.length && places.length > 0;
  const name = isOne ? tidyName(typedIn(passage, from, last + 1).replace(/['’]s$/, "")) : nameFromAddress(address);
  return [{ to: at + 1, value: { invitees: [{ name, address }] } }];
};

/**
 * A name that the writer wants to go by. After the manual's spelling it is the rest of the clause, unless that reads as
 * a sentence. Otherwise it is the words with capitals, or by a guess one without.
 */
const name: Slot = (passage, at, _, explains) => {
  const { text, words } = passage;
  const [word, to] = [words[at], endOfMatter(passage, at)];
  // "As a spectator" says what the writer would be, and not what they are called.
  if (!word || to === at || (!word.isCapital && (ARTICLES.has(word.key) || ARTICLES.has(words[at - 1]?.key ?? ""))))
    return [];
  const start = words[at - 1]?.end ?? 0;
  const end = start + text.slice(start, start + LONGEST_ROSTER).search(AFTER_A_NAME);
  const typed = text.slice(start, end);
  const whole = (typed.includes("(") ? typed : typed.replace(/[)\]].*/, "")).replace(AROUND_A_NAME, "");
  if (explains && !whole.split(" ").some((each) => isSmallWord(each) || /^I(?:$|['’])/.test(each)))
    return [{ to: endOf(words, at, (each) => !each || each.start >= end), value: { text: tidyName(whole) } }];
  const capitals = endOf(passage.words, at, (each) => !each?.isCapital || each.key === "i");
  const filling = (end: number, isGuess: boolean): Filling<Part> => ({
    to: end,
    value: { text: tidyName(typedIn(passage, at, end)), ...(isGuess && { isGuess }) },
  });
  return capitals > at
    ? [filling(Math.min(capitals, to), false)]
    : isSmallWord(word.key)
      ? []
      : [filling(at + 1, true)];
};

/** The rest of the line as it was typed, which may be nothing. */
const text: Slot = ({ text: typed, words }, at) => {
  const [before, to] = [words[at - 1], endOf(words, at, (word) => word?.key === "\n", ANY_LENGTH)];
  // A pattern may skip manners and articles, but here they are the writer's first words.
  const isSkipped = !!before && (ARTICLES.has(before.key) || isFiller(before.key) || before.isPicture);
  if (words[at]?.key === ":" || isSkipped) return [];
  const rest = typed.slice(before?.end, words[to]?.start).trim();
  return [{ to, value: { text: rest } }];
};

const word =
  (read: (key: string) => Part | null): Slot =>
  ({ words }, at) =>
    present(read(words[at]?.key ?? "")).map((value) => ({ to: at + 1, value }));

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

const SLOTS: Readonly<Record<string, Slot>> = {
  player: oneOf(seats, (_, seat) => ({ players: [seat] })),
  first: oneOf(seats, (_, seat) => ({ players: [seat], isFirst: true })),
  person: oneOf(
    ({ people }) => people,
    (someone) => ({ people: [someone] }),
  ),
  author: oneOf(
    ({ authors }) => authors,
    (author) => ({ text: author.name }),
  ),
  address: word((key) => present(parseAddress(key)).map((address) => ({ text: address }))[0] ?? null),
  number: word((key) =>
    /^d?\d{1,7}$/.test(withDigits(key)) ? { number: Number(withDigits(key).replace("d", "")) } : null,
  ),
  ordinal: word((key) => (ORDINALS.includes(key) ? { number: ORDINALS.indexOf(key) + 1 } : null)),
  him: pronoun("him", "her", "them", "his"),
  he: pronoun("he", "she"),
  you: pronoun("you"),
  ...{ former, send, self, who, spare, length, longer, moment, zone, role, invitees, newcomer, name, text },
  until: absence(""),
  return: absence("until "),
};

/** Fills slots in one passage, each at most once for a place. */
export function slotsOf(passage: Passage, vocabulary: Vocabulary): Fill {
  const plain: Map<string, Filling<Part>[]>[] = [];
  const explained: typeof plain = [];
  return (slot, at, explains = false) => {
    const places = explains ? explained : plain;
    places[at] ??= new Map();
    const fillings = places[at].get(slot) ?? SLOTS[slot]?.(passage, at, vocabulary, explains);
    if (!fillings) throw new RangeError(`No slot is called ${slot}`);
    places[at].set(slot, fillings);
    return fillings;
  };
}

export const partsOf = (values: readonly Part[]): Parts => ({
  ...Object.assign({}, ...values),
  players: values
    .toSorted((a, b) => Number(b.isFirst ?? 0) - Number(a.isFirst ?? 0))
    .flatMap(({ players = [] }) => players),
  spares: values.flatMap(({ spares = [] }) => spares),
  people: values.flatMap(({ people = [] }) => people),
});
