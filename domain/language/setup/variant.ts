import type { Rules } from "../../game/contract.ts";
import { isTypo, likeliest } from "../slips.ts";
import { keyOf } from "../tokens.ts";
import { isDenial, isDoubt, isFiller, wordSet } from "./words.ts";

/** A line that speaks of starting a game. */
export interface GameLine {
  /** Undefined if it names none, or more than one. */
  readonly rules: Rules | undefined;
  /** `asked` for in so many words, only `named`, or `unclear`: misspelt, denied or in doubt. */
  readonly how: "asked" | "named" | "unclear";
  /** Whether other words come before the request. */
  readonly wordy: boolean;
  /** What follows the request, such as "with 8 seats". */
  readonly rest: string;
}

const STARTS = wordSet(
  "new start starting kick begin create make open launch host hosting run running play playing set setup organise organize arrange do try want like",
);
const OF_A_GAME = wordSet(
  "game games round match session variant version type mode of up off ultimate werewolf werewolves me",
);
const ASKS_ABOUT = wordSet("how what whats which why when where who rules");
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

const belongs = (word: string): boolean => STARTS.has(word) || OF_A_GAME.has(word) || isFiller(word);

/** "new clasic", "start a game": the game that was likely meant, if any. */
function unnamed(words: readonly string[], games: readonly Rules[]): GameLine | null {
  const others = words.filter((word) => !belongs(word));
  const asks =
    words[0] === "new" ||
    (words.some((word) => STARTS.has(word)) && words.some((word) => /^(?:game|werewolf)$/.test(word)));
  if (!asks) return null;
  const meant =
    likeliest(
      others.join(""),
      games.flatMap(({ spellings }) => spellings),
    ) ?? "";
  const rules = games.find(({ spellings }) => spellings.includes(meant)) ?? mentionsIn(words, games, isTypo)[0]?.rules;
  return {
    rules,
    how: "unclear",
    wordy: others.length > (rules ? MOST_NAME_WORDS : 0) && words[0] !== "new",
    rest: "",
  };
}

/** What a line says about which game to start. Null if it says nothing of that. */
export function variantIn(line: string, games: readonly Rules[]): GameLine | null {
  if (line.length > LONGEST_LINE) return null;
  const found = [
    ...line
      .replace(/\S+/g, (each) => (each.includes("@") ? "@".repeat(each.length) : each))
      .matchAll(/[\p{L}\p{N}'’]+|@+/gu),
  ];
  const words = found.map(([word]) => keyOf(word) || "@");
  const mentions = mentionsIn(words, games, (typed, name) => typed === name);
  const [first] = mentions;
  if (!first) return unnamed(words, games);

  const endOf = (count: number): number => (found[count - 1]?.index ?? 0) + (found[count - 1]?.[0].length ?? 0);
  const isOwn = (index: number): boolean =>
    mentions.some(({ rules, from, to }) => rules === first.rules && index >= from && index < to);
  let [from, to] = [first.from, first.to];
  while (from > 0 && belongs(words[from - 1] ?? "")) from--;
  while (
    isOwn(to) ||
    OF_A_GAME.has(words[to] ?? "") ||
    (/^(?:please|new)$/.test(words[to] ?? "") && words[to + 1] !== "york")
  )
    to++;
  const request = words.slice(from, to);
  const asked = request.some((word) => STARTS.has(word));
  const rest = line.slice(endOf(to)).replace(/^[\s,.!?:;)"”*–—-]+/, "");
  if (!asked && from > 0 && !request.includes("game")) return null;

  const sentence = keyOf(
    line
      .slice(0, endOf(first.from))
      .split(/[.!?] /)
      .at(-1) ?? "",
  ).split(" ");
  if (sentence.some((word) => ASKS_ABOUT.has(word))) return null;
  // In "new one-night with 2 mafia" the second name is a card.
  const torn = mentions.some(({ rules, from: at }) => rules !== first.rules && !/^\d+$/.test(words[at - 1] ?? ""));
  const doubted = sentence.some((word) => isDenial(word) || isDoubt(word)) || isDoubt(words[to] ?? "");
  // "one night next week" is a date.
  const dated = first.to - first.from > 1 && to === first.to && /^(?:next|this|soon|sometime)$/.test(words[to] ?? "");
  const how = torn || doubted || dated ? "unclear" : asked ? "asked" : "named";
  return { rules: torn || doubted ? undefined : first.rules, how, wordy: from > 0, rest };
}
