import { nth } from "../../game/arrays.ts";
import type { Opening, Particulars } from "../../game/opening.ts";
import type { Vocabulary } from "../../game/vocabulary.ts";
import type { Clause, Word } from "./clauses.ts";
import { type Cue, covers, cuesIn } from "./cues.ts";
import { meAt, mentionAt, selfAt } from "./mentions.ts";

/** "Eve instead of Dan" and "from Dan to Eve" are aimed at Eve. Gives how many words before `at` set its name aside. */
function setAside(words: Clause, at: number): number {
  const before = words
    .slice(Math.max(0, at - 2), at)
    .map(({ key }) => key)
    .join(" ");
  if (/^(?:instead of|rather than)$/.test(before)) return 2;
  return Number(
    (before.endsWith("from") && words[at + 1]?.key === "to") ||
      (/\bnot$/.test(before) && at > 2 && at === words.length - 1),
  );
}

/** The order of two names, which begin at `earlier` and `later`. In "Bob first Cat" the word may go with either. */
function orderOf(words: Clause, earlier: number, later: number, length: number): "as named" | "reversed" | "unclear" {
  const between = words.slice(earlier + 1, later).map(({ key }) => key);
  const after = words[later + length]?.key;
  if (after === "first" || between[0] === "second") return "reversed";
  if (between.at(-1) !== "first" || after === "second") return "as named";
  return between.includes("but") ? "reversed" : "unclear";
}

interface Sorted {
  readonly particulars: Particulars;
  /** The words that are neither the opening's own nor a target, with their places. */
  readonly rest: readonly (Word & { readonly at: number })[];
  readonly guesses: number;
  /** A player is named before the verb. */
  readonly fronted: boolean;
  /** A player is named at whom it cannot be aimed. */
  readonly stray: boolean;
  /** Where its last target stands. */
  readonly end: number;
}

/** Parts a clause into the opening's own words, its targets, and the rest. */
export function sortWords(words: Clause, opening: Opening, cue: Cue | null, vocabulary: Vocabulary): Sorted {
  const { takes = [], among = [], ask } = opening;
  const own = [
    ...cuesIn(words, opening.verbs),
    ...cuesIn(words, opening.nouns),
    ...(cue ? cuesIn(words, opening.answers) : []),
  ];
  const found = { players: new Set<number>(), spares: new Set<number>() };
  const rest: (Word & { at: number })[] = [];
  let [details, guesses, fronted, stray, end] = [{}, 0, false, false, words.length];
  for (let at = 0; at < words.length; at++) {
    const word = nth(words, at);
    if (cue && covers(cue, at)) continue;
    if (word.particular && takes.some((kind) => word.particular?.[kind] !== undefined)) {
      details = { ...details, ...word.particular };
      guesses += Number(word.particular.name !== undefined && !word.capital);
      continue;
    }
    const isOwn = own.some((each) => covers(each, at));
    const isObject = opening.implied && cue !== null && covers(cue, at - 1) && !takes.includes("spares");
    const mention =
      (isObject && meAt(word, among, vocabulary)) ||
      (ask?.self && selfAt(words, at, vocabulary)) ||
      mentionAt(words, at, takes.includes("spares"), vocabulary);
    const aside = mention?.of === "players" && takes.includes("players") ? setAside(words, at) : 0;
    if (mention && aside > 0) {
      rest.splice(-aside);
      at += mention.length - 1;
    } else if (
      mention &&
      !(isOwn && (mention.guessed || !word.capital)) &&
      takes.includes(mention.of) &&
      (mention.of === "spares" || among.includes(nth(mention.targets, 0)))
    ) {
      const order = ask?.ordered && found.players.size > 0 ? orderOf(words, end, at, mention.length) : "as named";
      if (order === "reversed") found[mention.of] = new Set([...mention.targets, ...found[mention.of]]);
      for (const target of mention.targets) found[mention.of].add(target);
      guesses += Number(mention.guessed || order === "unclear");
      fronted ||= cue !== null && at < cue.at;
      end = at;
      at += mention.length - 1;
    } else if (!isOwn) {
      rest.push({ ...word, at });
      stray ||=
        mention?.guessed === false &&
        mention.of === "players" &&
        !mention.targets.includes(vocabulary.writer.seat ?? -1);
    }
  }
  return {
    particulars: { ...details, players: [...found.players], spares: [...found.spares] },
    rest,
    guesses,
    fronted,
    stray,
    end,
  };
}
