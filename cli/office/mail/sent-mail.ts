import PostalMime from "postal-mime";
import type { Journal } from "../../embedded/data/journal.ts";
import type { MessageFiles } from "../../embedded/data/message-files.ts";
import { header } from "./headers.ts";
import type { Mail } from "./mail.ts";

/** What SES knows of a mail that it sent, without opening it. */
export interface Dispatch {
  readonly seq: number;
  readonly to: string;
  readonly source: string;
  readonly messageId: string;
  readonly time: number;
  readonly kind: string;
  readonly tags: Readonly<Record<string, string>>;
}

export interface MailFilter {
  readonly to?: string | undefined;
  readonly limit?: number | undefined;
}

/** All the mail that the service sent. None of it stays in memory: a message is read when it is asked for. */
export class SentMail {
  readonly listeners = new Set<() => void>();
  readonly #dispatches: Journal<Dispatch>;
  readonly #messages: MessageFiles;

  constructor(dispatches: Journal<Dispatch>, messages: MessageFiles) {
    this.#dispatches = dispatches;
    this.#messages = messages;
  }

  get lastSeq(): number {
    return this.#dispatches.length;
  }

  add(dispatch: Omit<Dispatch, "seq">, raw: Buffer): void {
    const seq = this.lastSeq + 1;
    this.#messages.put(String(seq), raw);
    this.#dispatches.add(String(seq), { seq, ...dispatch });
    for (const listener of this.listeners) listener();
  }

  raw(seq: number): Buffer {
    return this.#messages.get(String(seq));
  }

  *dispatchesAfter(seq: number, { to, limit = Number.POSITIVE_INFINITY }: MailFilter = {}): Generator<Dispatch> {
    let left = limit;
    if (left <= 0) return;
    for (const dispatch of this.#dispatches.after(seq)) {
      if (to !== undefined && dispatch.to.toLowerCase() !== to.toLowerCase()) continue;
      yield dispatch;
      if (--left <= 0) return;
    }
  }

  async after(seq: number, filter?: MailFilter): Promise<Mail[]> {
    const mails: Mail[] = [];
    for (const dispatch of [...this.dispatchesAfter(seq, filter)])
      mails.push(await open(dispatch, this.raw(dispatch.seq)));
    return mails;
  }
}

async function open({ seq, to, kind, time }: Dispatch, raw: Buffer): Promise<Mail> {
  const email = await PostalMime.parse(raw, { attachmentEncoding: "utf8", forceRfc822Attachments: true });
  const headers = email.headers.map(({ key, value }) => ({ name: key, value }));
  const replyTo = email.replyTo?.[0] ?? email.from;
  return {
    seq,
    to,
    replyTo: replyTo?.address ?? "",
    subject: email.subject ?? "",
    kind,
    channel: header(headers, "x-howlpost-channel") ?? "",
    text: email.text ?? "",
    html: email.html ?? "",
    raw: raw.toString(),
    attachments: email.attachments.map(({ filename, mimeType, content }) => ({
      filename: filename ?? "",
      type: mimeType,
      text: String(content),
    })),
    from: email.from?.address ?? "",
    fromName: email.from?.name ?? "",
    replyToName: replyTo?.name ?? "",
    toName: decodeURIComponent(header(headers, "x-howlpost-name") ?? ""),
    part: header(headers, "x-howlpost-part") ?? "",
    messageId: email.messageId ?? "",
    references: email.references ?? "",
    date: new Date(time).toISOString(),
  };
}
