import { present } from "../game/arrays.ts";
import { actsOf } from "../game/command.ts";
import { type Entry, isCommand, type Vocabulary } from "../game/vocabulary.ts";
import { standing, textOf, type Words } from "../game/words.ts";
import { assentAt } from "./assent.ts";
import { judgeBold, unreadVotesIn } from "./bold.ts";
import { onlyLeaves } from "./corrections.ts";
import {
  EXTENT,
  type Find,
  findOf,
  isIdle,
  LONGEST_NOTE,
  MOST_FINDS,
  overlaps,
  type Placed,
  rangeAround,
} from "./finds.ts";
import { forLineIn } from "./for-line.ts";
import { OF_THE_GM } from "./items.ts";
import { isFiller, SEQUELS } from "./lexicon.ts";
import { isListed } from "./manners.ts";
import { ORDER, orderIn } from "./orders.ts";
import { LONGEST_COMMAND, rowsOf } from "./passages.ts";
import { viewsOf } from "./post-views.ts";
import type { Reader, Reading } from "./reader.ts";
import { isSignature, unreadClauses } from "./unread.ts";
import { endOf, endsClause, endsSentence, startOf } from "./words.ts";

// A post has two readers, from `post-views.ts`. `all` sees every word, and `bold` only those in bold.

/** The standing orders among some words, good or nearly so. */
function ordersIn(reader: Reader, readings: readonly Reading[]): Placed[] {
  const { words } = reader.passage;
  const starts = new Set(
    readings.filter(({ mood }) => mood === "conditional").map(({ from }) => startOf(words, from, endsSentence)),
  );
  return [...starts].flatMap((from) => {
    const to = endOf(words, from, endsSentence);
    const { meaning } =
      orderIn(
        reader,
        from,
        to,
        readings.filter((each) => each.from >= from && each.from < to),
      ) ?? {};
    if (!meaning || (!isCommand(meaning) && meaning.doubt !== "slip")) return [];
    return {
      typed: reader.typed(from, to),
      traits: ORDER,
      meaning,
      as: "likely",
      isBold: true,
      isSpelled: true,
      isOpen: true,
      extent: EXTENT.part,
      from,
      to,
    };
  });
}

/** Whether words that are not bold are more than talk: all of a line, or the writer's own deed. */
function standsOut(all: Reader, reading: Reading, extent: Find["extent"]): boolean {
  const { words } = all.passage;
  const { meaning, mood, kind, entry, isOwn, isGuess, parts } = reading;
  if (mood !== "now" || (reading.from > 0 && isSignature(all, reading.from, reading.to))) return false;
  if (entry.runsOn)
    return (
      kind !== "loosely" &&
      (extent >= EXTENT.line || (entry.list !== undefined && reading.isOpen && (isOwn || extent >= EXTENT.sentence)))
    );
  if (!isCommand(meaning)) return extent >= EXTENT.line && meaning.doubt === "slip";
  // A verdict may open a post and have its reasons follow. An "aye" there may only agree with the last speaker.
  const opensPost = words.slice(0, reading.from).every((word) => isFiller(word.key) || endsClause(word));
  const isVerdict = entry.isVerdict && !reading.isInDoubt && assentAt(words, reading.from) === null;
  if (isVerdict && (opensPost || extent >= EXTENT.sentence)) return true;
  if (kind === "answers") return extent >= (parts.players.length > 0 ? EXTENT.post : EXTENT.line) && !isGuess;
  if (entry.secret === "night-choice" && entry.list !== all.vocabulary.list) {
    const sentence = rangeAround(words, reading, endsSentence);
    const keys = words.slice(sentence.from, sentence.to).map(({ key }) => key);
    const isTonight = keys.includes("tonight");
    // Within a sentence, the "hear" of "I want to hear from Bob" is no slip for "heal".
    if (reading.verb === "misspelt" && !endsClause(words[reading.from - 1])) return false;
    // "Bite me" and "Check me tonight" are said to someone else.
    if (words[reading.to - 1]?.key === "me" && parts.players.length + parts.spares.length === 1 && kind !== "spellings")
      return false;
    // "Let's look at Bob" asks the table to. Only a pack chooses together.
    if (keys.includes("lets") && kind !== "spellings" && !entry.list && !isTonight) return false;
    return (
      extent >= EXTENT.line ||
      (extent >= EXTENT.sentence && kind === "spellings" && words.length <= 2 * LONGEST_NOTE) ||
      (isTonight && (isOwn || extent >= EXTENT.sentence)) ||
      (isOwn && !reading.isInDoubt && words.length <= LONGEST_NOTE)
    );
  }
  return (
    extent >= EXTENT.line ||
    (entry.who === "player" &&
      reading.verb !== "misspelt" &&
      (isOwn ||
        (extent >= EXTENT.sentence && (parts.players.length > 0 || entry.list === all.vocabulary.list) && !isGuess)))
  );
}

/** A line of more words than this is no bare command. */
const LONGEST_BARE_LINE = 8;

/** A night choice that fills a line of its own is one, whatever the line above leads up to. */
function choiceLinesIn(text: string, vocabulary: Vocabulary): Find[] {
  const lines = text.split("\n").filter((line) => line.split(" ").length <= LONGEST_BARE_LINE && !/^\s*>/.test(line));
  return rowsOf(lines.join("\n"), vocabulary).flatMap(({ reader, readings: [first], isWhole }) =>
    first?.isSure && first.entry.secret === "night-choice" && isWhole ? findOf(reader, first, "likely", false) : [],
  );
}

/** The lines with a clause that begins like a command of the GM's and name an address. Whoever wrote them, they are not for a list. */
function addressLinesIn(text: string, vocabulary: Vocabulary): Find[] {
  // A mail app may wrap the line just before its address.
  const lines = text
    .split(/\n(?!<[^\s@]{1,64}@)/)
    .filter((line) => /\S@\S/.test(line) && line.length <= LONGEST_COMMAND)
    .map((line) => line.replaceAll("\n", " "));
  return rowsOf(lines.slice(0, MOST_FINDS).join("\n"), vocabulary).flatMap(({ text: typed, reader, words }) => {
    const opensClause = (at: number): boolean => words.slice(startOf(words, at, endsClause), at).every(isIdle);
    const isOfGm = ({ entry, to }: { entry: Entry; to: number }, at: number): boolean =>
      entry.who === "gm" &&
      !entry.runsOn &&
      (words.slice(0, at).every((word) => isIdle(word) || endsClause(word)) || reader.typed(at, to).includes("@"));
    const isCommandOfGm =
      words.some((_, at) => opensClause(at) && reader.fitsAt(at).some((fit) => isOfGm(fit, at))) ||
      isCommand(vocabulary.settingIn(typed));
    const meaning = { problem: { type: "only-gm" }, doubt: "slip" } as const;
    const find = { as: "likely", isBold: false, isSpelled: true, isOpen: false, extent: EXTENT.line } as const;
    return isCommandOfGm ? { ...find, typed, meaning, traits: { ...OF_THE_GM, secret: "address" } } : [];
  });
}

/** A GM's set-up lines and moves for a player. */
function gmLinesIn(text: string, vocabulary: Vocabulary): Find[] {
  const rows = vocabulary.writer.isGm ? rowsOf(text, vocabulary).filter((row) => !row.isCourtesy) : [];
  return rows.slice(0, MOST_FINDS).flatMap((row): Find[] => {
    const find = {
      typed: row.text.slice(0, LONGEST_COMMAND),
      as: "likely",
      isBold: false,
      isSpelled: true,
      isOpen: true,
      extent: rows.length === 1 ? EXTENT.post : EXTENT.line,
    } as const;
    const entered = row.words[0]?.key === "for" ? forLineIn(row) : null;
    if (entered)
      return [
        {
          ...find,
          traits: { ...OF_THE_GM, secret: "for-one" },
          meaning: { problem: { type: "for-needs-move" }, doubt: "slip" },
        },
      ];
    return present(isCommand(row.setting) && { ...find, traits: OF_THE_GM, meaning: row.setting });
  });
}

/** A writer may change their vote once within a post. More votes than that, or numbered ones, are a list. */
const MOST_VOTES = 2;

function withoutListedVotes({ passage: { text, words } }: Reader, finds: readonly Placed[]): Placed[] {
  const votes = finds.filter(
    ({ isBold, traits, meaning }) =>
      isBold && traits.topic === "vote" && actsOf(meaning).some((act) => "target" in act),
  );
  const isNumbered = ({ from }: Placed): boolean =>
    isListed(text.slice(text.lastIndexOf("\n", words[from]?.start) + 1, words[from]?.start));
  const different = (some: readonly Placed[]): number =>
    new Set(some.map(({ meaning }) => JSON.stringify(meaning))).size;
  const isList =
    different(votes.filter(({ as }) => as === "sure")) > MOST_VOTES || different(votes.filter(isNumbered)) > 1;
  return finds.map((find) =>
    isList && find.as === "sure" && find.traits.topic === "vote" ? { ...find, as: "likely" } : find,
  );
}

/** Everything in a post that the service must act on, offer or hold back, in the order of its writing. */
export function readPost(written: Words, vocabulary: Vocabulary): Find[] {
  const spans = standing(written);
  const { all, bold } = viewsOf(spans, vocabulary);
  const inBold = bold.readings().slice(0, MOST_FINDS);
  const finds = ordersIn(bold, inBold);
  const isMerelyLeaving = (reading: Reading): boolean =>
    finds.some(
      ({ as, to, meaning }) =>
        (as === "sure" || as === "likely") && to <= reading.from && onlyLeaves(all, reading, meaning),
    );
  let after: Reading | null = null;
  for (const reading of inBold) {
    const isSameSentence: boolean = after !== null && endOf(all.passage.words, after.to, endsSentence) > reading.from;
    const find: Placed | null =
      finds.some((each) => overlaps(each, reading)) || isMerelyLeaving(reading)
        ? null
        : judgeBold(all, reading, isSameSentence ? after : null);
    if (find) finds.push(find);
    if (find) after = { ...reading, mood: find.as === "sure" || find.as === "likely" ? "now" : find.as };
  }
  const readings = all.readings();
  // Without bold, a standing order is one only if the post is nothing else.
  const [order] = finds.length === 0 ? ordersIn(all, readings.slice(0, 1)) : [];
  if (order && isCommand(order.meaning) && unreadClauses(all, 0, all.passage.words.length, [order], 1).length === 0)
    return [{ ...order, isBold: false, extent: EXTENT.post }];
  for (const reading of readings.filter(({ mood }) => mood === "now").slice(0, MOST_FINDS)) {
    if (isMerelyLeaving(reading)) continue;
    const overlapping = finds.filter((each) => overlaps(each, reading));
    if (overlapping.some(({ meaning }) => isCommand(meaning) || !isCommand(reading.meaning))) continue;
    const find = findOf(all, reading, "likely", overlapping.length > 0);
    // The bold of "*unvote* and vote Bob" stops short of its second command.
    const joint = all.passage.words[reading.from - 1]?.key ?? "";
    const isSequel =
      reading.entry.list === vocabulary.list &&
      (SEQUELS.has(joint) || joint === ",") &&
      finds.some(({ as, to }) => as === "sure" && to === reading.from - 1);
    if (!find.isBold && !isSequel && !standsOut(all, reading, find.extent)) continue;
    for (const failed of overlapping) finds.splice(finds.indexOf(failed), 1);
    finds.push(find);
  }
  finds.push(...unreadVotesIn(all, bold, finds));
  const isCaught = vocabulary.list !== "table" || finds.some(({ traits }) => traits.secret === "night-choice");
  return [
    ...addressLinesIn(textOf(spans), vocabulary),
    ...withoutListedVotes(all, finds).sort((a, b) => a.from - b.from),
    ...(isCaught ? [] : choiceLinesIn(textOf(spans), vocabulary)),
    ...gmLinesIn(textOf(spans), vocabulary),
  ];
}
