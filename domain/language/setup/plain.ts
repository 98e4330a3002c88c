import type { Rules, SettingReader, SettingWords } from "../../game/contract.ts";
import { withDigits } from "../spelling.ts";
import { keyOf } from "../tokens.ts";
import { COMMON_SETTINGS, COMMON_WORDS } from "./settings.ts";
import { isDenial, isDoubt, isFiller, wordSet } from "./words.ts";

// Settings in plain words. A line is cut into stretches, each of them one setting's words around a value that its
// reader accepts. It counts only if every word has its place, and there is one way to read it.

/** A setting as the manual writes it. */
export interface Said {
  readonly key: string;
  readonly value: string;
}

interface Word {
  readonly typed: string;
  readonly key: string;
}

export interface Setting extends SettingWords {
  readonly key: string;
  readonly read: SettingReader<object>;
  readonly isFlag: boolean;
  /** Finds its names among words that have a space on each side. */
  readonly named: RegExp;
}

interface Reading extends Said {
  /** The same for two spellings of one value. */
  readonly meaning: string;
}

const MOST_WORDS = 30;
const LONGEST_STRETCH = 11;
const LONGEST_VALUE = 6;
/** Far more lines than there are settings. Any further one is not understood, which bounds the work. */
const MOST_LINES = 40;
const MOST_READINGS = 2;
const OFF = wordSet("no off without skip skipping skipped pause paused exclude excluding disable disabled false");
const ON = wordSet("yes on with true enable enabled allow allowed include including play");
const OF_A_FLAG = wordSet("turn over at for during game clock");

const isSmall = (word: string): boolean => /^\p{Ll}/u.test(word) && isFiller(keyOf(word));

const readSeats: SettingReader<object> = (value) =>
  /^\d+$/.test(withDigits(value)) ? { seats: withDigits(value) } : { problem: { type: "no-number", typed: value } };

/** Any words could be a name, so it takes quotes, capitals, or several words of which none is a small one. */
function readName(value: string): ReturnType<SettingReader<object>> {
  const words = value.split(" ");
  const capitals = words.every(
    (word, index) =>
      /^[^\p{Ll},]/u.test(word) || (index > 0 && index < words.length - 1 && /^(?:of|the|in|at|on)$/.test(word)),
  );
  const plain = words.length === 2 && words.every((word) => /^\p{L}+$/u.test(word) && !isSmall(word));
  return /^["“][^"“”]+["”]$/.test(value) || capitals || plain
    ? { name: value }
    : { problem: { type: "unclear-setting", typed: value } };
}

/** Every setting that can be said in plain words, whichever game it belongs to. */
export function settingsOf(games: readonly Rules[]): Setting[] {
  const own = games.map(({ settings }) => settings);
  const words: Readonly<Record<string, SettingWords>> = Object.assign(
    {},
    COMMON_WORDS,
    ...own.map((each) => each.words),
  );
  const readers: Readonly<Record<string, SettingReader<object>>> = Object.assign(
    { seats: readSeats, name: readName },
    COMMON_SETTINGS,
    ...own.map((each) => each.readers),
  );
  return Object.entries(readers)
    .filter(([key]) => key !== "intro")
    .map(([key, read]) => {
      const spoken = words[key] ?? { names: [key] };
      const named = new RegExp(` (?:${spoken.names.join("|")})s?(?= )`, "g");
      return { ...spoken, key, read, named, isFlag: Object.values(read("yes")).includes(true) };
    });
}

function wordsOf(line: string): Word[] {
  const spaced = line
    .replace(/\b(?:only (?:on )?weekdays|weekdays only)\b/i, "no weekends")
    .replace(/(?<=\p{L})[:=]|\s[=–—-]\s|[()]/gu, " ")
    .replace(/(?<=\d|\b(?:one|two|three))-(?=\p{L})/gu, " ")
    .replace(/[,;!]\s|(?<![ap]\.m)\.\s/gi, " , ")
    .replace(/[\s,;.!]$/, "");
  return (spaced.match(/["“][^"“”]+["”]|\S+/g) ?? []).map((typed) => ({ typed, key: keyOf(typed) }));
}

/** The words that are left without the setting's name, or null if it is not named. */
function besideName({ named }: Setting, words: readonly Word[]): string[] | null {
  const text = ` ${words.map(({ key }) => key).join(" ")} `;
  const left = text.replace(named, "");
  return left === text ? null : left.split(" ").filter((word) => word !== "");
}

const fits = ({ beside = [] }: Setting, word: string): boolean => isFiller(word) || beside.includes(word);

function flagIn(setting: Setting, words: readonly Word[]): Said[] {
  const left = besideName(setting, words);
  if (!left?.every((word) => fits(setting, word) || [ON, OFF, OF_A_FLAG].some((set) => set.has(word)))) return [];
  const offs = left.filter((word) => OFF.has(word)).length;
  if (offs > 1 || (offs === 1 && left.includes("yes"))) return [];
  if (setting.inverse && offs === 0 && !left.some((word) => ON.has(word))) return [];
  return [{ key: setting.key, value: (offs === 0) === !setting.inverse ? "yes" : "no" }];
}

/** Each run of words that could be the value, because all those around it are the setting's. */
function valuesIn(setting: Setting, words: readonly Word[]): Said[] {
  if (!besideName(setting, words)) return [];
  return words.flatMap((first, from) =>
    words.slice(from, from + LONGEST_VALUE).flatMap((_, more) => {
      const to = from + more + 1;
      const [before, after] = [words.slice(0, from), words.slice(to)];
      // A value has no small word at either end, but for "a week" and "The Dark Wood".
      if (isSmall(words[to - 1]?.typed ?? "") || (isSmall(first.typed) && !/^an?$/.test(first.key))) return [];
      if (setting.leads && (!besideName(setting, before) || after.length > 0)) return [];
      if (setting.leads && before.some(({ typed }, index) => index > 0 && /^\p{Lu}\p{Ll}/u.test(typed))) return [];
      if (!besideName(setting, [...before, ...after])?.every((word) => fits(setting, word))) return [];
      return {
        key: setting.key,
        value: words
          .slice(from, to)
          .map(({ typed }) => typed)
          .join(" "),
      };
    }),
  );
}

/** "days and nights last 24h" gives one value to two settings. */
function pairIn(words: readonly Word[], settings: readonly Setting[]): Reading[][] {
  const at = words.findIndex(({ key }) => key === "and");
  const [left, right] = [words.slice(at - 1, at), words.slice(at + 1, at + 2)];
  const isName = (one: readonly Word[]): boolean => settings.some((each) => !each.isFlag && besideName(each, one));
  if (at < 1 || !isName(left) || !isName(right)) return [];
  const [one, other] = [left, right].map((name) => readingsOf(words.toSpliced(at - 1, 3, ...name), settings)[0]);
  return one && other ? [[one, other]] : [];
}

function readingsOf(words: readonly Word[], settings: readonly Setting[]): Reading[] {
  if (words.some(({ typed }) => typed === ",")) return [];
  return settings.flatMap((setting) =>
    (setting.isFlag ? flagIn : valuesIn)(setting, words).flatMap((said) => {
      const read = setting.read(said.value);
      return "problem" in read ? [] : { ...said, meaning: JSON.stringify(read) };
    }),
  );
}

const isHedged = (line: string, words: readonly Word[]): boolean =>
  line.includes("?") || words.some(({ key }) => isDoubt(key));

/** The settings that a line gives, or null unless that is all it does. */
function settingsIn(line: string, named: readonly Setting[]): Said[] | null {
  const words = wordsOf(line);
  if (words.length > MOST_WORDS || isHedged(line, words)) return null;
  // For each number of words from the start, the ways to read them.
  const ways: Reading[][][] = [[[]]];
  for (const [last, word] of words.entries()) {
    const found = word.typed === "," || isFiller(word.key) ? [...(ways[last] ?? [])] : [];
    for (let from = Math.max(0, last - LONGEST_STRETCH); from <= last; from++) {
      const earlier = ways[from] ?? [];
      const readings = earlier.length > 0 ? readingsOf(words.slice(from, last + 1), named) : [];
      found.push(...readings.flatMap((reading) => earlier.map((way) => [...way, reading])));
    }
    const distinct = new Map(found.map((way) => [way.map(({ meaning }) => meaning).join(), way]));
    ways.push([...distinct.values()].slice(0, MOST_READINGS));
  }
  const [only, other] = ways.at(-1)?.length ? (ways.at(-1) ?? []) : pairIn(words, named);
  return only?.length && !other ? only.map(({ key, value }) => ({ key, value })) : null;
}

/** Reads the lines of one mail. */
export function plainReader(settings: readonly Setting[]): (line: string) => Said[] | null {
  const read = new Map<string, Said[] | null>();
  return (line) => {
    const words = wordsOf(line);
    const named = settings.filter((setting) => besideName(setting, words));
    if (named.length > 0 && !read.has(line) && read.size < MOST_LINES) read.set(line, settingsIn(line, named));
    return read.get(line) ?? null;
  };
}

const AMOUNT = /\d|\b(?:noon|midnight|hours?|minutes?|a week|deadlines?|time ?zone)\b/i;
const ZONE = /(?:\S \p{Lu}\p{L}+|^\p{Lu}\p{L}+(?= time$)|\p{Lu}{2}) time\b/u;

/** Whether a line names a setting along with something like a value. "Have a nice weekend" does not. */
export function looksLikeSetting(line: string, settings: readonly Setting[]): boolean {
  const words = wordsOf(line);
  const switches = words.some(({ key }) => OFF.has(key) || isDenial(key));
  const counts = AMOUNT.test(withDigits(line.replace(/\bone\b(?! day)/gi, ""))) || ZONE.test(line);
  return settings.some((setting) => {
    const left = besideName(setting, words);
    if (!left) return false;
    if (setting.isFlag) return switches || left.every((word) => isFiller(word) || isDoubt(word));
    return setting.leads ? left.length <= 5 && !left.includes("my") : counts;
  });
}
