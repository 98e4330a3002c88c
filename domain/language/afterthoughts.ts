import { nth } from "../game/arrays.ts";
import { actsOf } from "../game/command.ts";
import { type Given, type Item, isGiven } from "./items.ts";
import { CONDITIONS, DENIALS, LATER, UNDECIDED } from "./lexicon.ts";
import { LONGEST_COMMAND, MOST_TERSE_ROWS, Row, textOfRows } from "./passages.ts";
import { endOfMatch } from "./pattern.ts";
import { has, wordsIn } from "./words.ts";

// The talk in a private mail can take from a command elsewhere in it, without correcting it.

/** Plain words are only offered if later ones say that their writer has not decided: "Yes. Let me ask at home." */
function unlessPutOff(item: Item, rows: readonly Row[]): Item {
  if (item.as !== "likely" || item.traits.stakes !== "changeable" || rows.length > MOST_TERSE_ROWS) return item;
  const text = textOfRows(rows);
  const at = text.indexOf(item.typed);
  const { reader, words } = new Row(
    at < 0 ? "" : text.slice(at + item.typed.length).trim(),
    false,
    nth(rows, 0).reader.vocabulary,
  );
  return has(words, UNDECIDED) || reader.putsOff(0, words.length) ? { ...item, isInDoubt: true } : item;
}

/** "Yes, but only to watch" takes no seat. */
function unlessGainsaid(item: Item, rows: readonly Row[]): Item {
  const pattern =
    isGiven(item) && rows.length <= MOST_TERSE_ROWS && item.traits.unless?.(nth(rows, 0).reader.vocabulary);
  const isGainsaid =
    pattern && rows.some(({ words }) => words.some((_, at) => endOfMatch(pattern, at, words) !== null));
  return isGainsaid ? { as: "talk", typed: textOfRows(rows).trim().slice(0, LONGEST_COMMAND) } : item;
}

/** A step of the table cannot be taken back, so it is only offered above talk that may limit it: "This is for tomorrow". */
function unlessLimited(item: Item, next: Item | undefined): Item {
  if (!isGiven(item) || next?.as !== "talk" || actsOf(item.command).length === 0) return item;
  const words = wordsIn(next.typed);
  return has(words, CONDITIONS, LATER) || has(words.slice(0, 1), DENIALS)
    ? { ...item, as: "likely", isInDoubt: true }
    : item;
}

/** The items of a mail, each no surer than the rest of the mail allows. */
export function withAfterthoughts(found: readonly Item[], rows: readonly Row[]): Item[] {
  const items = found.map((item, at) => unlessLimited(unlessGainsaid(unlessPutOff(item, rows), rows), found[at + 1]));
  // Amid other talk, the GM's "I will remove Bob" may be only a warning.
  const isWarning = (item: Item): item is Given =>
    item.as === "sure" && item.traits.who === "gm" && /^I\b/i.test(item.typed);
  return items.some(({ as }) => as === "talk")
    ? items.map((item) => (isWarning(item) ? { ...item, as: "likely" } : item))
    : items;
}
