import { library } from "../../game/late-libraries.ts";
import type { Reason } from "../../game/reason.ts";
import { type Entry, entriesOf, flawIn, nameIn, withoutLinks } from "../roster.ts";
import type { Company } from "../roster-flaws.ts";

const HEADING =
  /^(?:#|no\.?|(?:first|last|full|display|nick|given|family|sur|player|user|your)?[ _]?name|players?|(?:your )?e?[ -]?mail(?:[ _-]?address)?|address|notes?|phone|time ?zone)$/i;
const NO_NAME = /note|comment|remark|phone|zone|time|date|team|role/i;
const DELIMITERS = ["\t", ";", ",", "|"];

export interface Sheet {
  readonly delimiter: string;
  readonly headings: readonly string[];
}

function cellsOf(line: string, delimiter: string): string[] {
  try {
    const cells: string[] | undefined = library("csv-parse/sync").parse(line, {
      delimiter,
      relax_quotes: true,
      trim: delimiter !== "\t",
    })[0];
    return (cells ?? []).map((cell) => withoutLinks(cell).trim());
  } catch {
    return line.split(delimiter).map((cell) => withoutLinks(cell).trim());
  }
}

const delimiterOf = (line: string): string | undefined =>
  DELIMITERS.find((each) => line.replace(/"[^"]*"/g, "").includes(each));

/** The layout that a header row gives to the rows below it, or null if the line is no header. */
export function sheetOf(line: string): Sheet | null {
  if (line.includes("@") || !/mail|address|courriel|correo/i.test(line)) return null;
  const delimiter = delimiterOf(line);
  const headings = delimiter ? cellsOf(line, delimiter) : line.split(/ +/);
  const known = headings.filter((cell) => HEADING.test(cell)).length;
  // "Bob, bob.gmail.com" is a broken row, and "I will mail you" is talk.
  const isHeader = delimiter
    ? known > 0 || headings.some((cell) => /^(?:e-?mail\b|courriel|correo)/i.test(cell))
    : known * 2 > headings.length;
  return isHeader ? { delimiter: delimiter ?? "\t", headings } : null;
}

function column({ headings }: Sheet, ...wanted: readonly RegExp[]): number {
  return wanted.map((form) => headings.findIndex((cell) => form.test(cell))).find((index) => index >= 0) ?? -1;
}

function rowOf(cells: readonly string[], sheet: Sheet): Entry[] {
  const mail = cells[column(sheet, /mail/i)];
  const entries = entriesOf(mail?.includes("@") ? mail : (cells.find((cell) => cell.includes("@")) ?? ""));
  const [entry, more] = entries;
  if (!entry || "problem" in entry || more) return entries;

  const wordy = cells.filter(
    (cell, index) => /\p{L}/u.test(cell) && !cell.includes("@") && !NO_NAME.test(sheet.headings[index] ?? ""),
  );
  const named = [/nick|display/i, /^(?:full |player |your )?name$|^player$/i, /first|given/i, /name/i]
    .map((form) => cells[column(sheet, form)])
    .filter((cell) => cell !== undefined);
  const name = nameIn((named.length > 0 ? named.find((cell) => wordy.includes(cell)) : wordy[0]) ?? "");
  if (name === "") return entries;
  const surname = sheet.headings.length > 0 ? cells[column(sheet, /last|family|surname/i)] : wordy[1];
  return [{ name, address: entry.address, ...(surname ? { fuller: nameIn(`${name} ${surname}`) } : {}) }];
}

/** The people on a line, which is either a spreadsheet's row or a list as in a To line. */
export function peopleOn(line: string, sheet: Sheet | null, company: Company): Entry[] {
  const delimiter = sheet && line.includes(sheet.delimiter) ? sheet.delimiter : delimiterOf(line);
  if (delimiter === undefined) return entriesOf(line, company === "alike" ? company : "alone");
  const cells = cellsOf(line, delimiter);
  const addressed = cells.filter((cell) => cell.includes("@"));
  if (addressed.length === 0) return entriesOf(cells.join(" "));
  const mailColumns = sheet?.headings.filter((cell) => /mail/i.test(cell)).length ?? 0;
  const isRow = addressed.length <= Math.max(1, mailColumns) && (sheet || !/\S\s*</.test(addressed[0] ?? ""));
  if (!isRow) return entriesOf(line);
  // One cell too many, and the address is not in its column: a comma has cut it in two.
  const spills =
    sheet?.delimiter === delimiter &&
    cells.length > sheet.headings.length &&
    /^[^@]+$/.test(cells[column(sheet, /mail/i)] ?? "");
  const problem: Reason | null = spills
    ? { type: "mangled-address", typed: line }
    : flawIn(line, sheet ? "row" : company);
  return problem ? [{ problem }] : rowOf(cells, sheet ?? { delimiter, headings: [] });
}
