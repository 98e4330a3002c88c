import type { Setting } from "../../game/contract.ts";
import type { Reason } from "../../game/reason.ts";
import { isSmallWord } from "../lexicon.ts";
import { keyOf } from "../tokens.ts";

export interface Numbered {
  /** Counts from 1. An attachment's lines have a `file` too. */
  readonly line: number;
  readonly file?: true;
  readonly text: string;
  /** It follows a blank line. */
  readonly parted?: boolean;
  /** What is read as prose, if that is less than the text: a request for a game without the game's name. */
  readonly prose?: string;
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
  return small.length > 3 || (words.length > 2 && small.some((word) => word === "a" || isSmallWord(word)));
}

const LABELLED = /^\P{L}{0,4}(\p{L}[\p{L} _-]{1,30}?)(?: ?\([^()]{0,30}\))?\s?[:：]\s*(.*)$/u;

/** A list's label may have a dash or an equals sign for its colon. */
const DASHED = /^(\p{L}[\p{L} ]{1,30}?)(?: [–—-]| ?=)(?: (.*))?$/u;

export interface Labelled {
  readonly label: string;
  /** The label's words, in the form in which they are compared. */
  readonly key: string;
  readonly value: string;
  /** The setting that goes by this label. */
  readonly setting: Setting | undefined;
}

/** A line as a label and its value. A roster's heading needs no colon, and can be a sentence: "Here are the players:". */
export function labelOf(text: string, settings: readonly Setting[]): Labelled | null {
  const rosters = settings.filter(({ holds }) => holds === "people");
  const isHeading = rosters.some(({ key }) => key === text.toLowerCase());
  const settingOf = (key: string): Setting | undefined =>
    settings.find((each) => each.key === key || each.labels?.includes(key));
  const dashed = DASHED.exec(text);
  const [, label, value = ""] = isHeading
    ? [text, text]
    : dashed && settingOf(keyOf(dashed[1] ?? ""))?.holds
      ? dashed
      : (LABELLED.exec(text) ?? []);
  if (label === undefined) return null;
  const key = keyOf(label);
  const setting = settingOf(key) ?? rosters.find((roster) => value === "" && key.endsWith(` ${roster.key}`));
  return { label, key, value, setting };
}

/** Whether a line is surely a setting. "Title:" may be that of a job, in a signature. */
export function isSetting(text: string, settings: readonly Setting[]): boolean {
  const labelled = labelOf(text, settings);
  return labelled?.setting !== undefined && labelled.key !== "title";
}
