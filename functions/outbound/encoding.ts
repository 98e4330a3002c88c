import { encodeWord, foldLines } from "nodemailer/lib/mime-funcs";
import { encode, wrap } from "nodemailer/lib/qp";
import type { Attachment } from "./letter/letter.ts";

// nodemailer's composer would do all this, but it costs each cold start 140 KB of code, and each mail a chain of streams.

const CRLF = "\r\n";
const LINE = 76;
const ENCODED_WORD = 52;

/** A header that looks like an encoded word would be decoded by the reader's client, into anything. */
const inert = (text: string): string =>
  text
    .toWellFormed()
    .replace(/[ \p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim()
    .replaceAll("=?", "= ?");

/** A header is folded only at a space, so a long word has to be encoded too. */
const needsEncoding = (text: string): boolean => /[^ -~]|\S{60}/.test(text);

/** Anyone's words, fit to stand in a header. */
export function headerText(text: string): string {
  const safe = inert(text);
  return needsEncoding(safe) ? encodeWord(safe, "Q", ENCODED_WORD) : safe;
}

export function mailbox(name: string, address: string): string {
  const safe = inert(name);
  return `${needsEncoding(safe) ? headerText(safe) : `"${safe.replace(/["\\]/g, "\\$&")}"`} <${address}>`;
}

/** Fields whose values are already encoded, each with its line's end. */
export const fields = (values: Readonly<Record<string, string>>): string =>
  Object.entries(values)
    .map(([name, value]) => foldLines(`${name}: ${value}`, LINE) + CRLF)
    .join("");

export function textPart(subtype: "plain" | "html", text: string): string {
  const head = { "Content-Type": `text/${subtype}; charset=utf-8`, "Content-Transfer-Encoding": "quoted-printable" };
  const lines = text.split(/\r\n?|\n/).map((line) => wrap(encode(line), LINE));
  return fields(head) + CRLF + lines.join(CRLF);
}

/** File names are the service's own, and need no encoding. */
export function filePart({ filename, contentType, content }: Attachment): string {
  const head = {
    "Content-Type": `${contentType}; name=${filename}`,
    "Content-Transfer-Encoding": "base64",
    "Content-Disposition": `attachment; filename=${filename}`,
  };
  return (
    fields(head) +
    CRLF +
    Buffer.from(content)
      .toString("base64")
      .replace(/.{76}(?=.)/g, `$&${CRLF}`)
  );
}

/** Neither quoted-printable nor base 64 can hold "=_", so no part can hold its boundary. */
export function multipart(subtype: "alternative" | "mixed", parts: readonly string[]): string {
  const boundary = `=_${subtype}`;
  const head = fields({ "Content-Type": `multipart/${subtype}; boundary="${boundary}"` });
  return [head, ...parts.flatMap((part) => [`--${boundary}`, part]), `--${boundary}--`, ""].join(CRLF);
}
