import PostalMime from "postal-mime";
import type { Ledger } from "../../embedded/data/ledger.ts";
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

const KEPT_OPEN = 500;

/** All the mail that the service sent. Only dispatches stay in memory; a message is opened when it is asked for. */
export class SentMail {
  readonly listeners = new Set<() => void>();
  readonly #dispatches: Ledger<Dispatch>;
  readonly #messages: MessageFiles;
  readonly #opened = new Map<number, Mail>();

  constructor(dispatches: Ledger<Dispatch>, messages: MessageFiles) {
    this.#dispatches = dispatches;
    this.#messages = messages;
  }

  get lastSeq(): number {
    return this.#dispatches.size;
  }

  add(dispatch: Omit<Dispatch, "seq">, raw: Buffer): void {
    const seq = this.lastSeq + 1;
    this.#messages.put(String(seq), raw);
    this.#dispatches.set(String(seq), { seq, ...dispatch });
    for (const listener of this.listeners) listener();
  }

  raw(seq: number): Buffer {
    return this.#messages.get(String(seq));
  }

  dispatchesAfter(seq: number, { to, limit = Number.POSITIVE_INFINITY }: MailFilter = {}): Dispatch[] {
    const found: Dispatch[] = [];
    for (let next = seq + 1; next <= this.lastSeq && found.length < limit; next++) {
      const dispatch = this.#dispatches.get(String(next));
      if (dispatch && (to === undefined || dispatch.to.toLowerCase() === to.toLowerCase())) found.push(dispatch);
    }
    return found;
  }

  async after(seq: number, filter?: MailFilter): Promise<Mail[]> {
    const mails: Mail[] = [];
    for (const dispatch of this.dispatchesAfter(seq, filter)) {
      const mail = this.#opened.get(dispatch.seq) ?? (await open(dispatch, this.raw(dispatch.seq)));
      if (this.#opened.size >= KEPT_OPEN) this.#opened.clear();
      this.#opened.set(mail.seq, mail);
      mails.push(mail);
    }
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
    messageId: email.messageId ?? "",
    references: email.references ?? "",
    date: new Date(time).toISOString(),
  };
}
