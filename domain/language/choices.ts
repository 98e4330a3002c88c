import { present } from "../game/arrays.ts";
import type { Ask } from "../game/command.ts";
import { choiceForms } from "../game/reason.ts";
import type { Named, Parsed, Problem, Vocabulary } from "../game/vocabulary.ts";
import { findName, findPair } from "./names.ts";
import { isTypo } from "./slips.ts";

const SPARE_WORDS = /\b(?:the |cent(?:re|er) |spares? |cards? |and )|, /g;

/** "A B", "AB" or "the spares A and B". In "take a card" the "a" is no letter. */
function findSpares(phrase: string): number[] | null {
  const letters = phrase.replace(SPARE_WORDS, "").replaceAll(" ", "");
  return /^[abc]{1,3}$/.test(letters) ? [...letters].map((letter) => "abc".indexOf(letter)) : null;
}

/** Of one player or two, as the asks allow. */
function findPlayers(phrase: string, asks: readonly Ask[], names: readonly Named[]): number[] | Problem {
  const two = asks.find(({ count }) => count === 2);
  const pair = two && findPair(two.ordered ? phrase.replace(/ (?:, )?(?:and )?then /, " and ") : phrase, names);
  if (pair && (Array.isArray(pair) || asks.every(({ count }) => count === 2))) return pair;
  const one = findName(phrase, names);
  if (typeof one === "number") return [one];
  return pair?.doubt === "slip" && phrase.includes(" ") ? pair : one;
}

const SPARE = "(?:(?:the|cent(?:re|er)|spare|card) )*([abc])";
const JOINT = " (?:, )?(?:(?:and|with|for|to|on|onto) )?";
const SPARE_FIRST = new RegExp(`^${SPARE}${JOINT}(.+)$`);
const SPARE_LAST = new RegExp(`^(.+?)${JOINT}${SPARE}$`);
const ONESELF = /^(?:me|myself|self|mine|my (?:own|card|own card))$/;

/** "A Bob", "Bob with A" or "A me". Null unless there is one spare and more. */
function findSpareAndPlayer(phrase: string, { names, writer }: Vocabulary): number[] | Problem | null {
  const [first, last] = [SPARE_FIRST.exec(phrase), SPARE_LAST.exec(phrase)];
  const readings = present(
    first && { spare: first[1], who: first[2] },
    last && { spare: last[2], who: last[1] },
  ).flatMap(({ spare = "", who = "" }): (number[] | Problem)[] => {
    if (/^[abc]$/.test(who)) return [];
    const seat = ONESELF.test(who) && writer.seat !== null ? writer.seat : findName(who, names);
    return [typeof seat === "number" ? ["abc".indexOf(spare), seat] : seat];
  });
  const found = readings.filter((reading) => Array.isArray(reading));
  return found.length > 1
    ? { problem: { type: "names-split-two-ways" }, doubt: "slip" }
    : (found[0] ?? readings[0] ?? null);
}

/** Reads a night choice of any role in the game: whether the writer may make it is for the rules to say. */
export function parseChoice(phrase: string, vocabulary: Vocabulary): Parsed | null {
  const { asks, names, openings } = vocabulary;
  const [word = "", ...others] = phrase.split(" ");
  const isOpen = (ask: Ask): boolean => openings.some((opening) => opening.ask === ask);
  // One role's verb can be another's synonym. The writer's own goes first, and then the verb.
  const rank = (ask: Ask): number => 2 * Number(isOpen(ask)) + Number(ask.verb === word);
  const fitting = asks
    .filter((ask) => ask.verb === word || ask.synonyms?.includes(word))
    .sort((a, b) => rank(b) - rank(a));
  const usage = choiceForms(fitting.some(isOpen) ? fitting.filter(isOpen) : fitting);
  if (fitting.length === 0 || others[0] === ",") return null;
  const rest = others
    .join(" ")
    .replace(/^(?:at|from) | (?:, )?(?:tonight|this night|this time|again|instead)$/g, "")
    .replace(/s (?:cards?|role)$/, "");
  const namesake = names.some(({ key }) => key === word || key.startsWith(`${word} `));
  if (rest === "") return namesake ? null : { problem: usage, doubt: "unknown" };

  const move = ({ verb, of }: Ask, targets: number[]): Parsed => ({
    move: { type: "choice", choice: { verb, of, targets } },
  });
  const spares = findSpares(rest);
  const ofSpares = fitting.find((ask) => ask.of === "spares" && ask.count === spares?.length);
  const aimed = fitting.filter((ask) => ask.of !== "spares");
  const players =
    aimed[0] && (aimed[0].of === "players" ? findPlayers(rest, aimed, names) : findSpareAndPlayer(rest, vocabulary));
  const ofPlayers = Array.isArray(players) && aimed.find(({ count }) => count === players.length);
  if (ofPlayers) return move(ofPlayers, players);
  if (ofSpares && spares) return move(ofSpares, spares);

  const misplaced = spares !== null || (!players && typeof findName(rest, names) === "number");
  if (misplaced || (!players && rest.length === 1)) return { problem: usage, doubt: "slip", secret: true };
  if (!players || Array.isArray(players)) return { problem: usage, doubt: "talk" };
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
