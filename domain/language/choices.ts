import type { Ask } from "../game/command.ts";
import type { Reason } from "../game/reason.ts";
import type { Named, Parsed, Problem, Vocabulary } from "../game/vocabulary.ts";
import { findName, findPair } from "./names.ts";
import { isTypo } from "./slips.ts";

const SPARE_WORDS = /\b(?:the |cent(?:re|er) |spares? |cards? |and )|, /g;

/** "A B", "AB" or "the spares A and B". In "take a card" the "a" is no letter. */
function findSpares(phrase: string): number[] | null {
  const letters = phrase.replace(SPARE_WORDS, "").replaceAll(" ", "");
  return /^[abc]{1,3}$/.test(letters) ? [...letters].map((letter) => "abc".indexOf(letter)) : null;
}

function findPlayers(phrase: string, ask: Ask, names: readonly Named[]): number[] | Problem {
  const found = ask.count === 2 ? findPair(phrase, names) : findName(phrase, names);
  return typeof found === "number" ? [found] : found;
}

const usage = (asks: readonly Ask[]): Reason => ({
  type: "choice-form",
  forms: asks.map(({ verb, of, count }) => ({ verb, of, count })),
});

/** Reads a night choice of any role in the game: whether the writer may make it is for the rules to say. */
export function parseChoice(phrase: string, { asks, names }: Vocabulary): Parsed | null {
  const [word = "", ...others] = phrase.split(" ");
  const fitting = asks.filter((ask) => ask.verb === word || ask.synonyms?.includes(word));
  if (fitting.length === 0 || others[0] === ",") return null;
  const rest = others
    .join(" ")
    .replace(/^(?:at|from) | (?:, )?(?:tonight|this night|this time|again|instead)$/g, "")
    .replace(/s (?:cards?|role)$/, "");
  const namesake = names.some(({ key }) => key === word || key.startsWith(`${word} `));
  if (rest === "") return namesake ? null : { problem: usage(fitting), doubt: "unknown" };

  const move = ({ verb, of }: Ask, targets: number[]): Parsed => ({
    move: { type: "choice", choice: { verb, of, targets } },
  });
  const spares = findSpares(rest);
  const ofSpares = fitting.find((ask) => ask.of === "spares");
  const ofPlayers = fitting.find((ask) => ask.of === "players");
  const players = ofPlayers && findPlayers(rest, ofPlayers, names);
  if (ofPlayers && Array.isArray(players)) return move(ofPlayers, players);
  if (ofSpares && spares?.length === ofSpares.count) return move(ofSpares, spares);

  const misplaced = spares !== null || (!players && typeof findName(rest, names) === "number");
  if (misplaced || (!players && rest.length === 1)) return { problem: usage(fitting), doubt: "slip", secret: true };
  if (!players || Array.isArray(players)) return { problem: usage(fitting), doubt: "talk" };
  // "Rob Miller" and "Rob ran" are about Rob.
  const [first = ""] = rest.split(" ");
  const nearName = names.some(
    ({ key }) => key === first || (players.doubt === "slip" && (key.startsWith(first) || isTypo(first, key))),
  );
  if (namesake && !nearName) return { ...players, doubt: "talk" };
  return { ...players, secret: true };
}

export const verbsOf = (asks: readonly Ask[]): string[] =>
  asks.flatMap(({ verb, synonyms = [] }) => [verb, ...synonyms]);
