import type { Reason } from "../../game/reason.ts";
import { isCommonWord } from "../names.ts";

export interface Numbered {
  /** Counts from 1. An attachment's lines have a `file` too. */
  readonly line: number;
  readonly file?: true;
  readonly text: string;
  /** It follows a blank line. */
  readonly parted?: boolean;
}

/** What is wrong with a set-up, and where. Line 0 is the whole mail. */
export interface Complaint extends Pick<Numbered, "line" | "file"> {
  readonly problem: Reason;
}

const MOST_SHEET_LINES = 300;
const LONGEST_SHEET_LINE = 2_000;

/** The lines that are not blank. A leading tab stays, since it stands for an empty cell. */
export function mailLines(text: string): Numbered[] {
  const lines = text.split("\n").map((line) =>
    line
      .replace(/[^\S\t]+/g, " ")
      .trimEnd()
      .replace(/^ /, ""),
  );
  return lines.flatMap((each, index) =>
    each === "" ? [] : { line: index + 1, text: each, parted: lines[index - 1] === "" },
  );
}

/** The rows of an attached CSV file. A quoted cell may hold line breaks. */
export function sheetLines(sheet: string): Numbered[] {
  const rows: Numbered[] = [];
  let open = false;
  for (const [index, whole] of sheet.split(/\r\n?|\n/).entries()) {
    const text = whole.slice(0, LONGEST_SHEET_LINE);
    const above: Numbered | undefined = open ? rows.pop() : undefined;
    const row: Numbered = above ? { ...above, text: `${above.text} ${text}` } : { line: index + 1, file: true, text };
    const unquoted = row.text.replaceAll('""', "").replace(/"[^"]*"/g, "");
    open = row.text.length < LONGEST_SHEET_LINE && /(?:^|[,;\t|])"/.test(unquoted);
    if (open || (/[^\s,;|"]/.test(row.text) && !/^"?(?:sep=|#[^,;\t|@][^@]*$)/i.test(row.text))) rows.push(row);
    if (rows.length === MOST_SHEET_LINES) break;
  }
  return rows;
}

/** A sentence, as against a name, a role or a row. */
export function isProse(text: string): boolean {
  if (text.includes("\t")) return false;
  const words = text.split(" ");
  const small = words.filter((word) => /^\p{Ll}+[,.!?:]?$/u.test(word));
  if (/[.!?:]$/.test(text)) return small.length > 0 && words.length > 1;
  return small.length > 3 || (words.length > 2 && small.some((word) => word === "a" || isCommonWord(word)));
}
