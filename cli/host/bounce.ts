import PostalMime, { addressParser } from "postal-mime";

/** A report that a mail has failed for good. Whose mail it was is not yet known. */
export interface Bounce {
  readonly cause: "bounced" | "undelivered";
  readonly messageIds: readonly string[];
  readonly addresses: readonly string[];
}

const STATUS_PART = /^message\/(?:global-)?delivery-status$/;
/** RFC 3463: no such mailbox or domain, or a mailbox that is closed. A full one or a spam filter may take the next mail. */
const GONE = /^5\.(?:1\.(?:[0-36]|10)|2\.1|4\.4)$/;
/** Enough for the report and the head of the mail that it returns. */
const READ = 64 * 1024;

const valuesOf = (text: string, names: string): string[] =>
  [...text.matchAll(new RegExp(`^(?:${names}):(.*)`, "gim"))].map(([, value = ""]) => value.trim());

/** Null for a delay, a receipt, an auto-reply, and a bounce that somebody forwards. */
export async function bounceIn(raw: Buffer): Promise<Bounce | null> {
  const mail = await PostalMime.parse(raw, { forceRfc822Attachments: true }).catch(() => null);
  if (!mail) return null;
  const parts = mail.attachments.map(({ mimeType, content }) => ({
    mimeType,
    text: typeof content === "string" ? content : Buffer.from(new Uint8Array(content)).toString("utf8", 0, READ),
  }));
  const report = parts.find(({ mimeType }) => STATUS_PART.test(mimeType))?.text;
  // Exim may report in prose, under this header.
  const hasFailed = report
    ? valuesOf(report, "action").some((action) => /^failed/i.test(action))
    : mail.headers.some(({ key }) => key === "x-failed-recipients");
  if (!hasFailed) return null;

  const prose = mail.text?.slice(0, READ) ?? "";
  const text = [...parts.map((part) => part.text), prose].join("\n").replace(/\r?\n[ \t]+/g, " ");
  const [status = ""] = /\b[45]\.\d{1,3}\.\d{1,3}\b/.exec(report ? valuesOf(report, "status").join() : prose) ?? [];
  return {
    cause: GONE.test(status) ? "bounced" : "undelivered",
    messageIds: [...valuesOf(text, "message-id|x-original-message-id"), mail.inReplyTo ?? ""],
    addresses: valuesOf(text, "to|original-recipient|final-recipient")
      .flatMap((value) => addressParser(value.replace(/^rfc822 ?;/i, ""), { flatten: true }))
      .map(({ address = "" }) => address.toLowerCase()),
  };
}
