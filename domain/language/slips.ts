import { distance } from "fastest-levenshtein";

const sorted = (text: string): string => [...text].sort().join("");

/** Whether `typed` could be a slip of the finger for `meant`. */
export function isSlip(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 2) return false;
  const apart = distance(typed, meant);
  return apart <= (meant.length > 5 ? 2 : 1) || (apart === 2 && sorted(typed) === sorted(meant));
}

/** A stricter test, for words that have other words close by: one wrong key, and not the first. */
export function isTypo(typed: string, meant: string): boolean {
  if (typed[0] !== meant[0] || Math.abs(typed.length - meant.length) > 1) return false;
  const apart = distance(typed, meant);
  return apart === 1 || (apart === 2 && sorted(typed) === sorted(meant));
}

/** The candidate that `typed` most likely misspells. */
export function likeliest(typed: string, candidates: readonly string[]): string | undefined {
  return candidates.filter((each) => isSlip(typed, each)).sort((a, b) => distance(typed, a) - distance(typed, b))[0];
}
