import PostalMime, { type Email } from "postal-mime";
import { MAX_LINES, ReadingError } from "../limits.ts";
import type { Part } from "./parts.ts";

const BLANK_LINE = Buffer.from("\r\n");
const ASCII_LABEL = /(charset ?= ?"?)(?:us-)?ascii/i;
const AS_ATTACHMENT = Buffer.from("Content-Disposition: attachment\r\n");

// Without `stream`, some releases of Node read windows-1252 as Latin-1, which has controls for its quotes and dashes.
const fromWindows = (bytes: Uint8Array): string => new TextDecoder("windows-1252").decode(bytes, { stream: true });
const WINDOWS_SIGNS = fromWindows(Uint8Array.from({ length: 32 }, (_, index) => 0x80 + index));

const parse = (...pieces: readonly Buffer[]): Promise<Email> =>
  PostalMime.parse(Buffer.concat(pieces), { forceRfc822Attachments: true });

export const decodeHead = (head: Buffer): Promise<Email> => parse(head, BLANK_LINE);

export function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(0x0a); at >= 0 && count <= MAX_LINES; at = bytes.indexOf(0x0a, at + 1)) count++;
  return count;
}

async function textIn(head: Buffer, body: Buffer): Promise<string> {
  const { html, text } = await parse(head, BLANK_LINE, body);
  return html ?? text ?? "";
}

/** A text or HTML part, out of its transfer encoding, its charset and `format=flowed`. */
export async function decodeText({ head, body }: Part): Promise<string> {
  // ASCII is a part of UTF-8, and is the label that scripts and gateways put on anything.
  const labelled = head.toString("latin1");
  const relabelled = labelled.replace(ASCII_LABEL, "$1utf-8");
  const asUtf8 = relabelled === labelled ? undefined : await textIn(Buffer.from(relabelled, "latin1"), body);
  const text = asUtf8 === undefined || asUtf8.includes("\ufffd") ? await textIn(head, body) : asUtf8;
  return text.replace(/[\u0080-\u009f]/g, (control) => WINDOWS_SIGNS.charAt(control.charCodeAt(0) - 0x80));
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

/** A spreadsheet's export. Clients label these at random, so the bytes decide the charset. */
export async function decodeSheet({ head, body }: Part): Promise<string> {
  if (countLines(body) > MAX_LINES) throw new ReadingError("too-long");
  const content = (await parse(AS_ATTACHMENT, head, BLANK_LINE, body)).attachments[0]?.content;
  const bytes = typeof content === "object" ? new Uint8Array(content) : new Uint8Array();
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return fromWindows(bytes);
  }
}
