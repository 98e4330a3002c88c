import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { detect } from "jschardet";
import PostalMime, { type Email } from "postal-mime";
import { ReadingError } from "../text/fault.ts";
import { MAX_LINES } from "../text/limits.ts";
import type { Part } from "./parts.ts";

const BLANK_LINE = Buffer.from("\r\n");
const AS_ATTACHMENT = Buffer.from("Content-Disposition: attachment\r\n");

/** What Excel saves without a byte order mark. The decoder goes by such a mark wherever there is one. */
const SHEET_CHARSETS = ["UTF-8", "windows-1252"];

const parse = (...pieces: readonly Buffer[]): Promise<Email> =>
  PostalMime.parse(Buffer.concat(pieces), { forceRfc822Attachments: true });

export const decodeHead = (head: Buffer): Promise<Email> => parse(head, BLANK_LINE);

export function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(0x0a); at >= 0 && count <= MAX_LINES; at = bytes.indexOf(0x0a, at + 1)) count++;
  return count;
}

/** Node 20's TextDecoder reads windows-1252 as Latin-1, and so gives control characters for its quotes and dashes. */
const withWindowsSigns = (text: string): string =>
  text.replace(/[\u0080-\u009f]+/g, (controls) => legacyHookDecode(Buffer.from(controls, "latin1"), "windows-1252"));

/** A text or HTML part, out of its transfer encoding, the charset that it names and `format=flowed`. */
export async function decodeText({ head, body }: Part): Promise<string> {
  const { html, text } = await parse(head, BLANK_LINE, body);
  return withWindowsSigns(html ?? text ?? "");
}

/** A spreadsheet's export. The file names no charset, and the label that a mail client gives it is a guess. */
export async function decodeSheet({ head, body }: Part): Promise<string> {
  if (countLines(body) > MAX_LINES) throw new ReadingError("too-long");
  const content = (await parse(AS_ATTACHMENT, head, BLANK_LINE, body)).attachments[0]?.content;
  const bytes = typeof content === "object" ? new Uint8Array(content) : new Uint8Array();
  return legacyHookDecode(bytes, detect(bytes, { detectEncodings: SHEET_CHARSETS }).encoding ?? undefined);
}
