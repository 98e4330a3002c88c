import type { Reason } from "../game/reason.ts";
import { DAY, HOUR, MINUTE } from "../game/time.ts";
import { withDigits } from "./spelling.ts";

const SHORTEST = 10 * MINUTE;
export const LONGEST = 30 * DAY;

const UNITS: Readonly<Record<string, number>> = { m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY };
const PART =
  /(\d+(?:[.,]\d{1,2})?) ?(?:more )?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:(?:ee)?ks?)?)(?![a-z])/g;
const LONGEST_SPELLING = 60;

/** "12h", "2 days", "1h30m", "a day and 6 hours", in milliseconds. */
export function parseLength(text: string): number | null {
  if (text.length > LONGEST_SPELLING) return null;
  const typed = withDigits(
    text
      .toLowerCase()
      .replace(/\bhalf an? /, "0.5 ")
      .replace(/\b(?:an?|another) /g, "1 "),
  );
  let total: number | null = null;
  const rest = typed.replace(PART, (_, amount: string, unit: string) => {
    total = (total ?? 0) + Number(amount.replace(",", ".")) * (UNITS[unit.charAt(0)] ?? 0);
    return "";
  });
  return total !== null && /^(?:[\s,.!]|and)*$/.test(rest) ? Math.round(total) : null;
}

export function lengthProblem(length: number): Reason | null {
  if (length >= SHORTEST && length <= LONGEST) return null;
  return { type: "length-out-of-range", shortest: SHORTEST, longest: LONGEST };
}
