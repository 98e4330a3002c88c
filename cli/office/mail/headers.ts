import { addressParser } from "postal-mime";

export interface Header {
  readonly name: string;
  readonly value: string;
}

const LONGEST_HEAD = 256 * 1024;
const LONGEST_ADDRESS_LIST = 8 * 1024;

/** A message's header fields as they stand, folds and all, one character to a byte; and the bytes after them. */
export function splitMessage(raw: Buffer): { fields: string[]; body: Buffer } {
  const start = raw.toString("latin1", 0, LONGEST_HEAD);
  const gap = /(?:^|\r?\n)\r?\n/.exec(start);
  const head = gap ? start.slice(0, gap.index) : start;
  return {
    fields: head.split(/\r?\n(?![ \t])/).filter(Boolean),
    body: raw.subarray(head.length + (gap?.[0].length ?? 0)),
  };
}

export function readHeaders(raw: Buffer): Header[] {
  return splitMessage(raw).fields.flatMap((field) => {
    const colon = field.indexOf(":");
    if (colon < 1) return [];
    const value = Buffer.from(field.slice(colon + 1).replace(/\r?\n/g, ""), "latin1");
    return [{ name: field.slice(0, colon), value: value.toString().trim() }];
  });
}

export function header(headers: readonly Header[], name: string): string | undefined {
  return headers.find((each) => each.name.toLowerCase() === name)?.value;
}

export function addressesIn(list = ""): string[] {
  return addressParser(list.slice(0, LONGEST_ADDRESS_LIST), { flatten: true }).flatMap(({ address }) => address || []);
}

export function addressees(headers: readonly Header[]): string[] {
  return ["to", "cc", "bcc"].flatMap((name) => addressesIn(header(headers, name)));
}

export const domainOf = (address: string): string => address.slice(address.lastIndexOf("@") + 1).toLowerCase();

export const mailDate = (time: number): string => new Date(time).toUTCString().replace("GMT", "+0000");
