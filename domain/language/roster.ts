import { domainToASCII } from "node:url";
import { parse as parseCsv } from "csv-parse/sync";
import type { Invitee } from "./command.ts";
import { tidyName } from "./names.ts";
import { quoted } from "./prose.ts";

export type Entry = Invitee | { readonly problem: string };

const ADDRESS = /[^\s<>()[\],;:"“”|@]{1,80}@[^\s<>()[\],;:"“”'’|]{1,255}/g;
const HEADINGS =
  /^(?:#|no\.?|(?:first |last |full |display |nick|given |family |sur|player )?name|players?|e-?mail(?: address)?|address|mail|notes?|phone|time ?zone)$/i;

/** In the form that SES takes: ASCII, with the domain in Punycode. */
export function parseAddress(text: string): string | null {
  const [local = "", host = "", ...more] = text
    .toLowerCase()
    .replace(/^'|[.!]+$/g, "")
    .split("@");
  const domain = /^[a-z0-9.-]+$/.test(host) ? host : domainToASCII(host);
  const sound =
    more.length === 0 &&
    local.length <= 64 &&
    /^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(?:\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*$/.test(local) &&
    /^(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z][a-z0-9-]+$/.test(domain);
  return sound ? `${local}@${domain}` : null;
}

/** "ann.miller+games@example.com" is Ann. */
export const nameFromAddress = (address: string): string =>
  tidyName(/^[a-z]+/.exec(address)?.[0] ?? address.split("@")[0] ?? "");

function nameIn(text: string): string {
  const bare = text
    .slice(-300)
    .replace(/\\(["\\])/g, "$1")
    .replace(/^[\s>)\]]*(?:[,;|]\s*)*(?:and\s+|(?:to|cc|bcc):\s*)?/i, "")
    .replace(/^(?:\d{1,3}[.):\t]|[-–—•·*◦▪])\s*/, "")
    .replace(/[\s,;:|<([=–—-]+$/, "")
    .replace(/^["“”'‘’]+(.*?)["“”'‘’]+$/, "$1");
  // A directory's "Miller, Ann".
  return tidyName(bare.replace(/^([^,]+), ([^,]+)$/, "$2 $1"));
}

function entryOf(name: string, typed: string): Entry {
  const address = parseAddress(typed);
  if (!address) return { problem: `${quoted(typed)} is no address that can be mailed. Write it like ann@example.com.` };
  return { name: name === "" ? nameFromAddress(address) : name, address };
}

/** Mail clients repeat an address as its link: "ann@x.org<mailto:ann@x.org>". */
const withoutLinks = (line: string): string =>
  line.replace(/(@[^\s<([]{1,255}) ?[<([]mailto:[^>)\]]{1,400}[>)\]]/gi, "$1").replace(/mailto:/gi, "");

export const isHeading = (cells: readonly string[]): boolean =>
  !cells.some((cell) => cell.includes("@")) &&
  cells.some((cell) => /mail|address/i.test(cell)) &&
  cells.some((cell) => HEADINGS.test(cell.trim()));

function nameColumn(headings: readonly string[]): number {
  const wanted = [/nick|display/i, /^(?:full |player )?name$|^player$/i, /first|given/i, /name/i];
  return wanted.map((form) => headings.findIndex((cell) => form.test(cell.trim()))).find((index) => index >= 0) ?? -1;
}

function rowOf(cells: readonly string[], headings: readonly string[]): Entry[] {
  const tidy = cells.map((cell) => withoutLinks(cell).trim());
  const addressed = tidy.find((cell) => cell.includes("@"));
  if (addressed === undefined) return entriesOf(tidy.join(" "));
  const name = tidy[nameColumn(headings)] ?? tidy.find((cell) => /\p{L}/u.test(cell) && !cell.includes("@")) ?? "";
  const [entry, ...more] = entriesOf(addressed);
  if (!entry || "problem" in entry || more.length > 0 || name === "" || name.includes("@")) return entriesOf(addressed);
  return [{ ...entry, name: nameIn(name) }];
}

/** The people on one line. Each address takes the name before it, or if it stands alone the name after it. */
export function entriesOf(text: string): Entry[] {
  const line = withoutLinks(text);
  const matches = [...line.matchAll(ADDRESS)];
  if (matches.length === 0) {
    if (!/[\p{L}\p{N}]/u.test(line)) return [];
    return [{ problem: `${quoted(line)} has no address. Write it like Ann <ann@example.com>.` }];
  }
  const entries: Entry[] = [];
  let end = 0;
  for (const [index, { 0: typed, index: start }] of matches.entries()) {
    const before = nameIn(line.slice(end, start));
    end = start + typed.length;
    const repeated = matches[index - 1]?.[0].toLowerCase() === typed.toLowerCase() && !/[\p{L}\p{N}]/u.test(before);
    const after = matches.length === 1 ? nameIn(line.slice(end).replace(/^[\s>)\],;:|(–—-]+|[\s).]+$/g, "")) : "";
    if (!repeated) entries.push(entryOf(/[\p{L}\p{N}]/u.test(before) ? before : after, typed));
  }
  return entries;
}

function cellsOf(line: string, delimiter: string): string[] {
  try {
    return parseCsv(line, { delimiter, relax_quotes: true, trim: delimiter !== "\t" })[0] ?? [];
  } catch {
    return line.split(delimiter);
  }
}

/** Reads a roster's lines in turn, since a spreadsheet's header row says how to read the rest. */
export function rosterReader(): (line: string) => Entry[] {
  let sheet: { delimiter: string; headings: string[] } | null = null;
  return (line) => {
    if (/^sep=.$/i.test(line)) return [];
    const delimiter = sheet?.delimiter ?? ["\t", ";", ",", "|"].find((each) => line.includes(each));
    if (!line.includes("@") && delimiter === undefined && isHeading(line.split(/ +/))) return [];
    if (delimiter === undefined) return entriesOf(line);
    const cells = cellsOf(line, delimiter);
    if (isHeading(cells)) {
      sheet = { delimiter, headings: cells };
      return [];
    }
    const addressed = cells.filter((cell) => cell.includes("@"));
    const isRow = addressed.length === 1 && !/\S\s*</.test(withoutLinks(addressed[0] ?? ""));
    return sheet || isRow ? rowOf(cells, sheet?.headings ?? []) : entriesOf(line);
  };
}
