import { randomUUID } from "node:crypto";
import MailComposer from "nodemailer/lib/mail-composer";
import { mailDate } from "./headers.ts";
import type { Mail } from "./mail.ts";

interface Span {
  readonly text: string;
  readonly bold?: boolean | undefined;
}

export interface Draft {
  readonly from: string | { readonly name: string; readonly address: string };
  readonly to: string;
  readonly subject: string;
  readonly body: readonly Span[];
  /** The mail that this answers, which is quoted below the body. */
  readonly quoting?: Mail | undefined;
}

const escapeHtml = (text: string): string => text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Writes a mail the way Gmail does, for the page and the bots. */
export function rawMailOf({ from, to, subject, body, quoting }: Draft, now: number): Promise<Buffer> {
  const starred = (text: string): string => text.replace(/\S(?:.*\S)?/g, "*$&*");
  let text = body.map((span) => (span.bold ? starred(span.text) : span.text)).join("");
  const marked = body.map((span) => (span.bold ? `<b>${escapeHtml(span.text)}</b>` : escapeHtml(span.text)));
  let html = `<div dir="auto">${marked.join("").replaceAll("\n", "<br>")}</div>`;

  if (quoting) {
    const attribution = `On ${new Date(quoting.date).toUTCString()}, ${quoting.fromName} <${quoting.from}> wrote:`;
    const original = /<body[^>]*>(.*)<\/body>/is.exec(quoting.html)?.[1] ?? quoting.html;
    text += `\n\n${attribution}\n${quoting.text.trimEnd().replace(/^/gm, "> ")}\n`;
    html += `<br><div class="gmail_quote"><div class="gmail_attr">${escapeHtml(attribution)}<br></div>`;
    html += `<blockquote class="gmail_quote">${original}</blockquote></div>`;
  }
  const thread = quoting && {
    inReplyTo: quoting.messageId,
    references: `${quoting.references} ${quoting.messageId}`.trim(),
  };
  const stamp = { messageId: `<${randomUUID()}@post-office.test>`, date: mailDate(now) };
  return new MailComposer({ from, to, subject, text, html, ...stamp, ...thread }).compile().build();
}
