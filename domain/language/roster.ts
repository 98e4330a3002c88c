import { domainToASCII } from "node:url";
import type { Invitee } from "./command.ts";
import { tidyName } from "./names.ts";
import { quoted } from "./prose.ts";

/** `fuller` is a longer name, for when the name was our choice and will not do. */
export type Entry = (Invitee & { readonly fuller?: string }) | { readonly problem: string };

const ADDRESS = /(?![-'*_])[^\s<>()[\],;:="“”‘|@•·]{1,80}@[^\s<>()[\],;:"“”'’|]{1,255}/g;
const WORDY = /[\p{L}\p{N}]/u;
const LONGEST_GAP = 300;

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

export const addressesIn = (text: string): string[] =>
  text.includes("@") ? [...text.matchAll(ADDRESS)].flatMap(([typed]) => parseAddress(typed) ?? []) : [];

/** A name without the list mark, label, quotes and punctuation around it. */
export function nameIn(text: string): string {
  const bare = text
    .slice(-LONGEST_GAP)
    .replace(/\\(["\\])/g, "$1")
    .replace(/[\s,;:|<([=–—-]+$/, "")
    .replace(/^[\s>)\],;|]*(?:[^":]*:\s+|(?:and|(?:please )?invite)(?:\s+|$))?/i, "")
    .replace(/^(?:\d{1,3}[.):\t]|[-–—•·*◦▪])\s*/, "")
    .replace(/^["“”'‘’]+(.*?)["“”'‘’]+$/, "$1")
    .replace(/(?<=\S) \([^()]*\)$/, "");
  // A directory's "Miller, Ann".
  return WORDY.test(bare) ? tidyName(bare.replace(/^([^,]+), ([^,]+)$/, "$2 $1")) : "";
}

function entryOf(name: string, typed: string): Entry {
  const address = parseAddress(typed);
  if (!address) return { problem: `${quoted(typed)} is no address that can be mailed. Write it like ann@example.com.` };
  if (name !== "") return { name, address };
  const fuller = tidyName(address.replace(/[+@].*/, "").replace(/[._-]+/g, " "));
  return { name: nameFromAddress(address), address, fuller };
}

const unaddressed = (text: string): Entry[] =>
  WORDY.test(text) ? [{ problem: `${quoted(text)} has no address. Write it like Ann <ann@example.com>.` }] : [];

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

/** In "Ann <a@x.org>, Bob, Cat <c@x.org>" Bob has no address. Only semicolons can part names like "Miller, Ann". */
function itemsIn(gap: string, separator: string | undefined): string[] {
  const items = gap.match(separator === "," ? /(?:"[^"]*"|“[^”]*”|[^,])+/g : /(?:"[^"]*"|[^;])+/g) ?? [];
  return items.filter((item) => WORDY.test(item));
}

const nameAfter = (gap: string): string =>
  nameIn(gap.slice(0, LONGEST_GAP).replace(/^[\s>)\],;:|(–—-]+|[\s).,;]+$/g, ""));

/** The people on one line. Each address takes the name before it, or if the line begins with one, the name after it. */
export function entriesOf(text: string): Entry[] {
  const line = withoutLinks(text);
  const { addresses, gaps } = piecesOf(line);
  if (addresses.length === 0) return unaddressed(line);
  const separatorOf = (gap = ""): string | undefined => /^[\s>)\]'"]*([,;])/.exec(gap)?.[1];
  const separator = separatorOf(gaps[1]);
  if (
    nameIn(gaps[0] ?? "") === "" &&
    (addresses.length === 1 || (!separator && /^>? +[(–—-]? ?\p{L}[^<]*[,;] *$/u.test(gaps[1] ?? "")))
  )
    return addresses.map((typed, index) => entryOf(nameAfter(gaps[index + 1] ?? ""), typed));

  const entries = addresses.flatMap((typed, index) => {
    const gap = gaps[index] ?? "";
    const items = itemsIn(
      index === 0 ? gap.replace(/^[^":]*:\s+(?=.*\p{L})/u, "") : gap,
      addresses.length > 1 ? separator : undefined,
    );
    const named = !/[,;]\s*<?$/.test(gap) || index === 0;
    const name = named ? (items.pop() ?? "") : "";
    return [...items.flatMap(unaddressed), entryOf(nameIn(name), typed)];
  });
  const last = gaps.at(-1) ?? "";
  return separatorOf(last) && addresses.length > 1 ? [...entries, ...unaddressed(nameAfter(last))] : entries;
}
