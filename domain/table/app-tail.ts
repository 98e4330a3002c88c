// A mail app signs all that it sends with the same lines, in any words or language. So they are learned from the
// writer's own mail: at once under a command that was carried out, such as `join`, or when they have ended two posts.

import type { Turn } from "../game/contract.ts";
import { OMISSION, paragraphsIn } from "../game/quote.ts";
import { fingerprintOf, sliceWords, textOf } from "../game/words.ts";
import { mask } from "../language/mask.ts";
import { holdsCommand } from "./holds-command.ts";
import type { Incoming } from "./incoming.ts";

const MOST_LINES = 8;

/** Fewer words are a greeting or a name, and do no harm. */
const LEAST_WORDS = 3;

/** A longer paragraph that ends two posts is more likely a point that its writer keeps making. */
const LONGEST_SLOGAN = 160;

interface Line {
  readonly key: string;
  readonly start: number;
}

/** The lines with text that end a mail, from the place `from` on. A mail's first line is never an app's. */
function lastLines(text: string, from = 0): Line[] {
  const lines = [...text.matchAll(/\S.*/g)].slice(1).filter(({ index }) => index >= from);
  return lines.slice(-MOST_LINES - 1).map(({ 0: line, index }) => ({ key: fingerprintOf(line), start: index }));
}

/** The lines may be the writer's own after all, so the first time that they are left out, the writer is shown them. */
function tellOnce(turn: Turn, { id, person }: Incoming, lines: readonly Line[], text: string): void {
  const { known = [], last = [], told = [] } = person.tail ?? {};
  if (lines.every(({ key }) => told.includes(key))) return;
  person.tail = {
    known,
    last,
    told: known.filter((key) => told.includes(key) || lines.some((line) => line.key === key)),
  };
  turn.report([id], { type: "tail-left-out", text: mask(text, turn.game.id).replace(/\s+/g, " ") });
}

/** The mail without the lines that its writer's app is known to add. */
export function withoutAppTail(turn: Turn, mail: Incoming): Incoming {
  const { words, person, quotes } = mail;
  const known = person.tail?.known ?? [];
  if (known.length === 0) return mail;
  const text = textOf(words);
  const lines = lastLines(text);
  const first = lines[lines.findLastIndex(({ key }) => !known.includes(key)) + 1];
  if (!first || text.slice(first.start).split(/\s+/).length < LEAST_WORDS) return mail;
  if (holdsCommand(turn, mail, sliceWords(words, first.start, text.length))) return mail;
  tellOnce(turn, mail, lines.slice(lines.indexOf(first)), text.slice(first.start));
  const above = text.slice(0, first.start).trimEnd();
  const kept = above.endsWith(`\n${OMISSION}`) ? above.slice(0, -OMISSION.length).trimEnd() : above;
  const paragraphs = paragraphsIn(kept).length;
  return {
    ...mail,
    words: sliceWords(words, 0, kept.length),
    quotes: quotes?.filter((each) => each.paragraph < paragraphs),
  };
}

/** Learns from a mail that has been dealt with. Its notices are those from the index `before` on. */
export function learnAppTail(turn: Turn, mail: Incoming, before: number): void {
  const { id, person, words } = mail;
  const notices = turn.notices.slice(before);
  const text = textOf(words);
  const { known = [], last = [] } = person.tail ?? {};
  const keep = (learned: readonly string[], ending: readonly string[]): void => {
    const all = [...new Set([...known, ...learned])].slice(-2 * MOST_LINES);
    if (all.length + ending.length > 0) person.tail = { ...person.tail, known: all, last: ending };
    else delete person.tail;
  };
  if ("round" in mail.route) {
    if (!notices.some(({ news }) => news.type === "post" && news.author === id)) return;
    const start = paragraphsIn(text).at(-1) ?? 0;
    const ending =
      start > 0 && text.length - start <= LONGEST_SLOGAN ? lastLines(text, start).map(({ key }) => key) : [];
    // A post that is sent again has the same ending too.
    const above = fingerprintOf(text.slice(0, start));
    const learned = last.includes(above) ? [] : ending.filter((key) => last.includes(key));
    keep(learned, ending.length > 0 && ending.length <= MOST_LINES ? [above, ...ending] : []);
    return;
  }
  const lines = lastLines(text);
  const [first] = lines;
  const isDone = notices.some(({ news, to }) => news.type === "answer" && to.includes(id) && news.refused.length === 0);
  const isPassedOn = notices.some(({ news }) => news.type === "post" || (news.type === "bulletin" && news.quote));
  if (!first || lines.length > MOST_LINES || !isDone || isPassedOn) return;
  const [head, tail] = [sliceWords(words, 0, first.start), sliceWords(words, first.start, text.length)];
  if (holdsCommand(turn, mail, head) && !holdsCommand(turn, mail, tail))
    keep(
      lines.map(({ key }) => key),
      last,
    );
}
