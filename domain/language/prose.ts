/** "Ann", "Ann and Bob", "Ann, Bob and Cat". */
export function listOf(items: readonly string[], last = "and"): string {
  return items.length < 2 ? (items[0] ?? "") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "20,000". `toLocaleString` would spend 10 ms of a cold start on loading locale data. */
export const withCommas = (number: number): string => String(number).replace(/\B(?=(?:\d{3})+$)/g, ",");

export const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** Someone's own words, short enough to repeat in an answer. */
export function quoted(text: string): string {
  const letters = [...text.slice(0, 400).trim().replace(/\s+/g, " ")];
  return `“${letters.length > 120 ? `${letters.slice(0, 120).join("")}…` : letters.join("")}”`;
}

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const NUMBER = new RegExp(`\\b(?:${NUMBERS.join("|")})\\b`, "gi");

/** "two days" is "2 days". */
export const withDigits = (text: string): string =>
  text.replace(NUMBER, (word) => String(NUMBERS.indexOf(word.toLowerCase())));
