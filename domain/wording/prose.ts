/** "Ann", "Ann and Bob", "Ann, Bob and Cat". */
export function listOf(items: readonly string[], last = "and"): string {
  return items.length < 2 ? (items[0] ?? "") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "20,000". `toLocaleString` would spend 10 ms of a cold start on loading locale data. */
export const withCommas = (number: number): string => String(number).replace(/\B(?=(?:\d{3})+$)/g, ",");

/** Someone's own words, short enough to repeat in an answer. */
export function quoted(text: string): string {
  const letters = [...text.slice(0, 400).trim().replace(/\s+/g, " ")];
  return `“${letters.length > 120 ? `${letters.slice(0, 120).join("")}…` : letters.join("")}”`;
}
