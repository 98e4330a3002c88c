import { isBlank, type Line, ownText } from "../lines.ts";
import { endsSentence, firstWordLength } from "./clues.ts";

const SIGN = /^\s*(?:[>＞]|&gt;|[A-Z]{1,3}>(?: |$))/;
const BAR = /^\s*[|│┃](?: |$)/;
const EMOTICON = /^>(?:[:;]-?[()DPO/]|[._]+<)(?: |$)/;
const OPEN_ADDRESS = /<[^\s<>]+$/;
// GroupWise frames its attribution in ">>>", and leaves the history below unmarked.
const FRAMED = /^>>> .{1,300} >>>$/;
const LINK = /^[(<[]?https?:\/\/\S+(?: >)?$/;

const NARROWEST_WRAP = 30;
const NARROW_WIDTH = 56;
const USUAL_WIDTH = 70;
const WIDEST_WRAP = 132;

/** A row of a text table has further bars. */
const hasBar = (line: Line | undefined): boolean =>
  !!line && BAR.test(line.text) && !/\S.*?\s\|/.test(line.text.slice(0, 80));

function hasSign(lines: readonly Line[], index: number, text: string): boolean {
  if (!SIGN.test(text)) return hasBar(lines[index]) && (hasBar(lines[index - 1]) || hasBar(lines[index + 1]));
  if (EMOTICON.test(text) || FRAMED.test(text)) return false;
  const above = ownText(lines, index - 1).slice(-200);
  const closesAddress = above.includes("@") && OPEN_ADDRESS.test(above) && text.length < 60;
  return !closesAddress;
}

/** Marks the lines that begin with a quote sign. */
export function markSigns(lines: readonly Line[]): void {
  lines.forEach((line, index) => {
    if (line.kind === "own" && hasSign(lines, index, line.text)) line.kind = "quote";
  });
}

const isSigned = (line: Line | undefined): line is Line =>
  !!line && line.kind !== "own" && (SIGN.test(line.text) || BAR.test(line.text));

/** The width at which the quote around `index` may have been wrapped. */
function widthAround(lines: readonly Line[], index: number): number {
  const near = lines.slice(Math.max(0, index - 12), index + 12).filter(isSigned);
  const breakable = near.filter((line) => / \S+ \S/.test(line.text.slice(0, 90)));
  return Math.min(USUAL_WIDTH, Math.max(0, ...breakable.map((line) => line.text.trimEnd().length)));
}

function isSpill(lines: readonly Line[], above: Line, start: number, end: number): boolean {
  const text = ownText(lines, start);
  const enclosed = isSigned(lines[end]);
  if (enclosed && LINK.test(text)) return true;
  const quoted = above.text.trimEnd();
  const reach = quoted.length + 1 + firstWordLength(text);
  if (quoted.length > WIDEST_WRAP || reach <= NARROWEST_WRAP) return false;
  const runsOn = !endsSentence(quoted);
  const lower = /^\p{Ll}/u.test(text);
  if (above.kind !== "ours") return reach > USUAL_WIDTH && runsOn && (enclosed || (lower && end - start > 1));
  // Our mail holds secrets, so within it a doubtful line goes.
  return (runsOn || (enclosed && reach > NARROW_WIDTH)) && reach > widthAround(lines, start);
}

/** Marks the ends of long quoted lines that were wrapped again and so lost their sign. */
export function markSpills(lines: readonly Line[]): void {
  for (let start = 1; start < lines.length; start++) {
    const above = lines[start - 1];
    if (lines[start]?.kind !== "own" || !isSigned(above)) continue;
    let end = start;
    for (let line = lines[end]; line?.kind === "own" && !isBlank(line); line = lines[end]) end++;
    if (end > start && isSpill(lines, above, start, end))
      for (const line of lines.slice(start, end)) line.kind = above.kind;
    start = end;
  }
}
