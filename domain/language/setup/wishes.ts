import { ARTICLES, INTERJECTIONS, MANNERS, WILLING, WRITER } from "../lexicon.ts";
import type { Word } from "../words.ts";

// The words with which a GM asks for something, and which say nothing of what it is. Adverbs are not among them,
// because "the first day" and "instead of aliases" do change what is asked.

const words = (list: string): ReadonlySet<string> => new Set(list.split(" "));

/** They ask for a game. */
export const STARTING = words(
  "new start starting kick begin create make open launch host hosting run running play playing set setup organise " +
    "organize arrange do try want like fancy mean meant",
);

/** They can follow a game's name, and belong to it. */
export const OF_A_GAME = words(
  "game games round match session variant version type mode of up off ultimate werewolf werewolves me",
);

/** They can stand between the words of a phrase: "days should be 48 hours", "no lynch on a tie". */
export const LINKS = words(
  ": - a an the is are be should will must to of for at on in by each every all get gets stay stays kept",
);

const WISHING = words(
  ", and but with plus there howlpost this it its our us you would can could love need prefer have has use using keep " +
    "give just only too turn switch turned enable enabled allow allowed include including true needed let",
);

const WISHES = [STARTING, OF_A_GAME, LINKS, WISHING, ARTICLES, INTERJECTIONS, MANNERS, WILLING, WRITER];

export const isWish = (key: string): boolean => WISHES.some((set) => set.has(key));

/** "Can we …?" and "Could you …?" are requests. Any other question leaves the matter open. */
export const asksPolitely = (sentence: readonly Word[]): boolean =>
  sentence.some(
    ({ key }, at) =>
      ["can", "could", "would"].includes(key) && ["we", "you", "i"].includes(sentence[at + 1]?.key ?? ""),
  );
