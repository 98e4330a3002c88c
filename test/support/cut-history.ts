import { markHistory, newLines } from "../../functions/inbound/new-text.ts";
import { plainLines } from "../../functions/inbound/text/lines.ts";

/** The new text of a plain-text body. Throws a `ReadingError` where `readMail` would give a fault. */
export function cutHistory(body: string): string {
  const lines = plainLines(body);
  markHistory(lines);
  return newLines(lines)
    .map((line) => line.text.trimEnd())
    .join("\n")
    .trim();
}
