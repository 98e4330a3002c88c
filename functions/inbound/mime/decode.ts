import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import PostalMime, { type Email } from "postal-mime";
import { library } from "../../../domain/game/late-libraries.ts";
import { ReadingError } from "../text/fault.ts";
import { MAX_LINES } from "../text/limits.ts";
import type { Part } from "./parts.ts";

/** What Excel saves without a byte order mark. The decoder goes by such a mark wherever there is one. */
const SHEET_CHARSETS = ["UTF-8", "windows-1252"];

const parse = (...pieces: readonly (Buffer | string)[]): Promise<Email> =>
  PostalMime.parse(Buffer.concat(pieces.map((piece) => (typeof piece === "string" ? Buffer.from(piece) : piece))), {
    forceRfc822Attachments: true,
  });

export const decodeHead = (head: Buffer): Promise<Email> => parse(head, "\r\n");

export function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(0x0a); at >= 0 && count <= MAX_LINES; at = bytes.indexOf(0x0a, at + 1)) count++;
  return count;
}

/** A part's body, out of its transfer encoding. */
async function bytesOf({ encoding, body }: Part): Promise<Uint8Array> {
  const head = `Content-Type: application/octet-stream\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n`;
  const content = (await parse(head, body)).attachments[0]?.content;
  return typeof content === "object" ? new Uint8Array(content) : new Uint8Array();
}

/**
 * A text or HTML part, out of its transfer encoding, the charset that it names and `format=flowed`. The charset is not
 * left to postal-mime, since Node 20's TextDecoder gives control characters for the quotes and dashes of windows-1252.
 */
export async function decodeText(part: Part): Promise<string> {
  const text = legacyHookDecode(await bytesOf(part), normalizeEncoding(part.charset) ?? "utf-8");
  if (!part.flowed) return text.replaceAll("\r\n", "\n");
  const head = `Content-Type: text/plain; charset=utf-8; format=flowed; delsp=${part.delSp ? "yes" : "no"}\r\n\r\n`;
  return (await parse(head, text)).text ?? "";
}

/** A spreadsheet's export. The file names no charset, and the label that a mail client gives it is a guess. */
export async function decodeSheet(part: Part): Promise<string> {
  if (countLines(part.body) > MAX_LINES) throw new ReadingError("too-long");
  const bytes = await bytesOf(part);
  const { detect } = library("jschardet");
  return legacyHookDecode(bytes, detect(bytes, { detectEncodings: SHEET_CHARSETS }).encoding ?? undefined);
}
