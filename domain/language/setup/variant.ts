import type { Rules } from "../../game/contract.ts";
import { CONDITIONS, DENIALS, DOUBTS } from "../lexicon.ts";
import { isTypo, likeliest } from "../slips.ts";
import { keyOf } from "../tokens.ts";
import { endsClause, endsSentence, wordsIn } from "../words.ts";
import { asksPolitely, isWish, OF_A_GAME, STARTING } from "./wishes.ts";

/** A line that speaks of starting a game. */
export interface GameLine {
  /** Undefined if it names none, or more than one. */
  readonly rules: Rules | undefined;
  /** `asked` for in so many words, only `named`, or `unclear`: misspelt, denied or in doubt. */
  readonly how: "asked" | "named" | "unclear";
  /** The other words that come before the request, such as "My friends". */
  readonly before: string;
  /** What follows the request, such as "with 8 seats". */
  readonly rest: string;
}

const ASKS_ABOUT = new Set(["how", "what", "which", "why", "when", "where", "who", "rules"]);
const HOSTING = new Set(["host", "hosting", "run", "running", "start", "create", "organise", "organize"]);
const LONGEST_LINE = 2_000;
const MOST_NAME_WORDS = 3;

interface Mention {
  readonly rules: Rules;
  readonly from: number;
  readonly to: number;
}

function mentionsIn(
  words: readonly string[],
  games: readonly Rules[],
  fits: (typed: string, name: string) => boolean,
): Mention[] {
  return words.flatMap((_, from) =>
    Array.from({ length: Math.min(MOST_NAME_WORDS, words.length - from) }, (_, more) => from + more + 1).flatMap(
      (to) => {
        const typed = words.slice(from, to).join("");
        return games
          .filter(({ spellings }) => spellings.some((name) => fits(typed, name)))
          .map((rules) => ({ rules, from, to }));
      },
    ),
  );
}

export const namesGame = (line: string, games: readonly Rules[]): boolean =>
  mentionsIn(keyOf(line).split(" "), games, (typed, name) => typed === name).length > 0;

const isUnsure = (word = ""): boolean => !isWish(word) && [DENIALS, DOUBTS, CONDITIONS].some((set) => set.has(word));

/** "new clasic", "start a game": the game that was likely meant, if any. */
function unnamed(line: string, words: readonly string[], games: readonly Rules[]): GameLine | null {
  const others = words.filter((word) => !isWish(word));
  const asks =
    words[0] === "new" ||
    (words.some((word) => STARTING.has(word)) && words.some((word) => /^(?:game|werewolf)$/.test(word)));
  if (!asks) return null;
  const spellings = games.flatMap((each) => each.spellings);
  const meant = likeliest(others.join(""), spellings) ?? "";
  const rules = games.find((each) => each.spellings.includes(meant)) ?? mentionsIn(words, games, isTypo)[0]?.rules;
  const saysMore = others.length > (rules ? MOST_NAME_WORDS : 0) && !(rules && words[0] === "new");
  return { rules, how: "unclear", before: saysMore ? line : "", rest: "" };
}

/** What a line says about which game to start. Null if it says nothing of that. */
export function variantIn(line: string, games: readonly Rules[]): GameLine | null {
  if (line.length > LONGEST_LINE) return null;
  const all = wordsIn(line);
  const found = all.filter((word) => !endsClause(word));
  const words = found.map(({ key }) => key);
  const mentions = mentionsIn(words, games, (typed, name) => typed === name);
  const [first] = mentions;
  if (!first) return unnamed(line, words, games);

  // The request is the game's name with the words around it that add nothing. "New York" is no part of it.
  const isOwn = (index: number): boolean =>
    mentions.some(({ rules, from, to }) => rules === first.rules && index >= from && index < to);
  const goesOn = (index: number, word = words[index] ?? ""): boolean =>
    isOwn(index) || OF_A_GAME.has(word) || word === "please" || (word === "new" && words[index + 1] !== "york");
  let { from, to } = first;
  while (from > 0 && isWish(words[from - 1] ?? "")) from--;
  while (goesOn(to)) to++;
  const request = words.slice(from, to);
  // A word or two may describe the game, as in "new anonymous classic" or "I want to host regular mafia".
  const wished = words.findIndex((word) => !isWish(word));
  const opens =
    ((words[0] === "new" || words[0] === "start") && first.from <= MOST_NAME_WORDS + 1) ||
    (from - wished === 1 && words.slice(0, wished).some((word) => HOSTING.has(word)));
  const asked = opens || request.some((word) => STARTING.has(word));
  if (!asked && from > 0 && !request.includes("game")) return null;

  const nameAt = found[first.from]?.start ?? 0;
  const lastEnd = all.findLast((word) => word.end <= nameAt && endsSentence(word))?.end ?? 0;
  const sentence = found.filter(({ start }) => start >= lastEnd && start < nameAt);
  if (sentence.some(({ key }) => ASKS_ABOUT.has(key))) return null;
  // In "new one-night with 2 mafia" the second name is a card.
  const torn = mentions.some(({ rules, from: at }) => rules !== first.rules && !/^\d+$/.test(words[at - 1] ?? ""));
  const doubted = sentence.some(({ key }) => isUnsure(key)) || (isUnsure(words[to]) && !DENIALS.has(words[to] ?? ""));
  // "one night next week" is a date.
  const dated = first.to - first.from > 1 && to === first.to && /^(?:next|this|soon|sometime)$/.test(words[to] ?? "");
  const rest = line.slice(found[to - 1]?.end).replace(/^[\s,.!?:;)"”*–—-]+/, "");
  return {
    rules: torn || doubted ? undefined : first.rules,
    how: torn || doubted || dated ? "unclear" : asked ? "asked" : "named",
    before: from > 0 ? line.slice(0, found[first.from]?.start).trim() : "",
    // The question mark of "Can we play Classic with aliases?" belongs to the request, and puts nothing in doubt.
    rest: asksPolitely(sentence) ? rest.replace(/^([^.!?]*)\?/, "$1.") : rest,
  };
}
