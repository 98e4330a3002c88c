import type { Invitee } from "../game/command.ts";
import type { Reason } from "../game/reason.ts";
import type { Problem } from "../game/vocabulary.ts";
import { nameFromAddress, parseAddress } from "./address.ts";
import { tidyName } from "./names.ts";
import { type Company, isMangled, strangeLabel, withoutAnnouncement } from "./roster-flaws.ts";

/** `fuller` is a longer name, for when the name was our choice and will not do. */
export type Entry = (Invitee & { readonly fuller?: string }) | { readonly problem: Reason };

const ADDRESS = /(?![-'*_])[^\s<>()[\],;:="“”‘|@•·]{1,80}@[^\s<>()[\],;:"“”'’|]{1,255}/g;
const WORDY = /[\p{L}\p{N}]/u;
const LONGEST_GAP = 300;

export const addressesIn = (text: string): string[] =>
  text.includes("@") ? [...text.matchAll(ADDRESS)].flatMap(([typed]) => parseAddress(typed) ?? []) : [];

/** A name without the list mark, label, quotes and punctuation around it. */
export function nameIn(text: string): string {
  const bare = text
    .slice(-LONGEST_GAP)
    .replace(/\\(["\\])/g, "$1")
    .replace(/[\s,;:|<([=–—-]+$/, "")
    .replace(/^[\s>)\],;|]*(?:[^":]*:\s+|(?:and|also|plus|(?:please )?invite)(?:\s+|$))?/i, "")
    .replace(/^(?:\d{1,3}[.):\t]|[-–—•·◦▪]|\*+)\s*|\*+$/g, "")
    .replace(/^["“”'‘’]+(.*?)["“”'‘’]+$/, "$1")
    .replace(/(?<=\S) \([^()]*\)$/, "");
  // A directory's "Miller, Ann".
  return WORDY.test(bare) ? tidyName(bare.replace(/^([^,]+), ([^,]+)$/, "$2 $1")) : "";
}

function entryOf(name: string, typed: string): Entry {
  const address = parseAddress(typed);
  if (!address) return { problem: { type: "bad-address", typed } };
  if (name !== "") return { name, address };
  const fuller = tidyName(address.replace(/[+@].*/, "").replace(/[._-]+/g, " "));
  return { name: nameFromAddress(address), address, fuller };
}

const unaddressed = (text: string): Entry[] =>
  WORDY.test(text) ? [{ problem: { type: "no-address", typed: text } }] : [];

/** Mail clients repeat an address as its link: "ann@x.org<mailto:ann@x.org>". */
export const withoutLinks = (line: string): string =>
  line.replace(/(@[^\s<([]{1,255}) ?[<([]mailto:[^>)\]]{1,400}[>)\]]/gi, "$1").replace(/mailto:/gi, "");

/** A line as its addresses and the text around them, which has one piece more. An address said twice counts once. */
function piecesOf(line: string): { addresses: string[]; gaps: string[] } {
  const [addresses, gaps]: [string[], string[]] = [[], []];
  let end = 0;
  for (const { 0: typed, index } of line.matchAll(ADDRESS)) {
    const gap = line.slice(end, index);
    end = index + typed.length;
    if (addresses.at(-1)?.toLowerCase() === typed.toLowerCase() && !WORDY.test(gap)) continue;
    addresses.push(typed);
    gaps.push(gap);
  }
  return { addresses, gaps: [...gaps, line.slice(end)] };
}

const LONGEST_SHOWN = 80;

/** Why nobody should be invited from this line. */
export function flawIn(text: string, company: Company = "alone"): Reason | null {
  const line = withoutLinks(text);
  const { addresses, gaps } = piecesOf(line);
  for (const [index, address] of addresses.entries()) {
    const [before, after] = [(gaps[index] ?? "").slice(-LONGEST_GAP), (gaps[index + 1] ?? "").slice(0, LONGEST_GAP)];
    const placed = { before, address, after };
    const typed =
      line.length <= LONGEST_SHOWN ? line.trim() : `${before.slice(-25)}${address}${after.slice(0, 15)}`.trim();
    if (!parseAddress(address) || isMangled(placed, company)) return { type: "mangled-address", typed };
    const label = company === "row" ? null : strangeLabel(placed, company);
    if (label !== null) return { type: "labelled-person", typed, label };
  }
  return null;
}

/** The names before an address. One comma may be that of "Miller, Ann", unless commas part the people. */
function namesIn(gap: string, commasPart: boolean): string[] {
  const byComma = gap.match(/(?:"[^"]*"|“[^”]*”|[^,;])+/g)?.filter((item) => WORDY.test(item)) ?? [];
  if (commasPart || byComma.length > 2) return byComma;
  return gap.match(/(?:"[^"]*"|[^;])+/g)?.filter((item) => WORDY.test(item)) ?? [];
}

const separatorIn = (gap = ""): string | undefined => /^[\s>)\]'"]*([,;])/.exec(gap)?.[1];

/** The name after an address. "might be late" is a remark. */
function nameAfter(gap = ""): string {
  const text = gap.slice(0, LONGEST_GAP).replace(/^[\s>)\],;:|(–—-]+|[\s).,;]+$/g, "");
  return /^\p{Ll}\S* /u.test(text) ? "" : nameIn(text);
}

/** The people on one line. Each address takes the name before it, or if the line begins with one, the name after it. */
export function entriesOf(text: string, company: Company = "alone"): Entry[] {
  const problem = flawIn(text, company);
  if (problem) return [{ problem }];
  const line = withoutAnnouncement(withoutLinks(text));
  const { addresses, gaps } = piecesOf(line);
  const [opening = "", second = ""] = gaps;
  if (addresses.length === 0) return unaddressed(line);
  const namesFollow = addresses.length === 1 || /^>? +[(–—-]? ?\p{L}[^<]*[,;] *$/u.test(second);
  if (namesFollow && nameIn(opening) === "")
    return addresses.map((typed, index) => entryOf(nameAfter(gaps[index + 1]), typed));

  const commasPart = addresses.length > 1 && separatorIn(second) === ",";
  const entries = addresses.flatMap((typed, index) => {
    const gap = index === 0 ? opening.replace(/^[^":]*:\s+(?=\P{L}*\p{L})/u, "") : (gaps[index] ?? "");
    const names = namesIn(gap, commasPart);
    const own = index === 0 || !/[,;]\s*<?$/.test(gap) ? names.pop() : undefined;
    return [...names.flatMap(unaddressed), entryOf(nameIn(own ?? ""), typed)];
  });
  const last = gaps.at(-1) ?? "";
  const goesOn = separatorIn(last) && (addresses.length > 1 || /^>[,;] *[^\p{Ll} ]/u.test(last));
  return goesOn ? [...entries, ...unaddressed(nameAfter(last))] : entries;
}

/** The people whom a GM's command names, or the first thing that is wrong with them. */
export function inviteesIn(text: string): Invitee[] | Problem {
  const invitees: Invitee[] = [];
  for (const entry of entriesOf(text)) {
    if ("problem" in entry) return { problem: entry.problem, doubt: "unknown" };
    invitees.push({ name: entry.name, address: entry.address });
  }
  return invitees.length > 0 ? invitees : { problem: { type: "needs-someone" }, doubt: "unknown" };
}
