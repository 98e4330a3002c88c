import MailComposer from "nodemailer/lib/mail-composer";
import { encodeWord } from "nodemailer/lib/mime-funcs";
import type { Attachment } from "./letter/letter.ts";

interface Named {
  readonly name: string;
  readonly address: string;
}

/** A mail ready to be encoded. The names, the subject, the bodies and the files' content may be anyone's words. */
export interface Message {
  readonly from: Named;
  readonly to: string;
  readonly replyTo: Named;
  readonly subject: string;
  readonly date: Date;
  /** The service's own values only. */
  readonly headers: Readonly<Record<string, string>>;
  readonly text: string;
  readonly html: string;
  readonly attachments: readonly Attachment[];
}

const ENCODED_WORD = 52;

/** A header that looks like an encoded word would be decoded by the reader's client, into anything. */
const inert = (text: string): string =>
  text
    .toWellFormed()
    .replace(/[ \p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim()
    .replaceAll("=?", "= ?");

const named = ({ name, address }: Named): Named => ({ name: inert(name), address });

/** The composer folds plain text only at a space, and a mail server refuses a very long line. */
const foldable = (text: string): string => (/\S{60}/.test(text) ? encodeWord(text, "Q", ENCODED_WORD) : text);

const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** The message as MIME, with a new Message-ID at the sender's domain. */
export function encodeMessage(message: Message): Promise<Buffer> {
  const composer = new MailComposer({
    ...message,
    from: named(message.from),
    replyTo: named(message.replyTo),
    subject: foldable(inert(message.subject)),
    text: withLineFeeds(message.text),
    html: withLineFeeds(message.html),
    attachments: [...message.attachments],
    textEncoding: "quoted-printable",
    newline: "windows",
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return composer.compile().build();
}
