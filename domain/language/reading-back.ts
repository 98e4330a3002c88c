import { nth } from "../game/arrays.ts";
import type { Parsed, Vocabulary } from "../game/vocabulary.ts";
import { findName } from "./names.ts";
import { withDigits } from "./spelling.ts";
import { keyOf } from "./tokens.ts";

const CATCH_UP = "(?:catch ?up|catch me up|recap)";
const DAY = new RegExp(`^${CATCH_UP},? (?:(?:on|for|with|of) )?d(?:ay)? ?(\\d{1,4})$`, "i");
const SINCE = new RegExp(`^(?:${CATCH_UP},?|posts) (since|after|from) (?:post |number |no\\.? )?#? ?(\\d{1,7})$`, "i");
const BY = /^(?:all )?posts? (?:by|from|of):? (.{1,60})$/i;

/** "catch up day 1", "catch up since 40" and "posts by Bob". */
export function parseReadingBack(line: string, { authors = [], names, writer }: Vocabulary): Parsed | null {
  const plain = withDigits(line.slice(0, 100));
  const [day, since, by] = [DAY.exec(plain), SINCE.exec(plain), BY.exec(line)?.[1]];
  if (day) return { request: { type: "catch-up", day: Number(day[1]) } };
  // "From 40" includes that post.
  if (since)
    return {
      request: { type: "catch-up", since: Math.max(0, Number(since[2]) - Number(/from/i.test(since[1] ?? ""))) },
    };
  if (by === undefined) return null;
  const key = /^(?:me|myself)$/i.test(by)
    ? (names[writer.seat ?? -1]?.key ?? "gm")
    : keyOf(by).replace(/^the gm$/, "gm");
  const found = findName(key, authors);
  return typeof found === "number" ? { request: { type: "posts-by", name: nth(authors, found).name } } : found;
}
