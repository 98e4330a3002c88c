import MailComposer from "nodemailer/lib/mail-composer";
import { encodeWord } from "nodemailer/lib/mime-funcs";
import type { Attachment } from "./content/content.ts";

interface Named {
  readonly name: string;
  readonly address: string;
}

/** A mail ready to be encoded. The names, the subject, the bodies and the files' content may be anyone's words. */
export interface MimeFields {
  readonly messageId: string;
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

/**
 * Makes anyone's words safe for a header. Text that looks like an encoded word is broken up, or the reader's client
 * would decode it.
 */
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

/** SES refuses a From header that is longer than this once it is encoded. */
const LONGEST_FROM = 320;
const ENCODING = { textEncoding: "quoted-printable", newline: "windows" } as const;

function fits(from: Named): boolean {
  // Such a name is not encoded, and at most put in quotation marks.
  if (/^[\w ()]*$/.test(from.name) && from.name.length + from.address.length < LONGEST_FROM / 2) return true;
  const headers = new MailComposer({ from, ...ENCODING }).compile().buildHeaders();
  return headers.split(/\r\n(?![ \t])/).every((line) => !line.startsWith("From:") || line.length <= LONGEST_FROM);
}

/** The sender, with as many whole letters of the name as fit. */
function shortened(from: Named): Named {
  if (fits(from)) return from;
  const letters = Array.from(
    new Intl.Segmenter("en").segment(from.name.slice(0, LONGEST_FROM)),
    ({ segment }) => segment,
  );
  const cut = (count: number): Named => ({ ...from, name: `${letters.slice(0, count).join("").trimEnd()}…` });
  let [fitting, tooMany] = [0, letters.length];
  while (tooMany - fitting > 1) {
    const count = (fitting + tooMany) >> 1;
    if (fits(cut(count))) fitting = count;
    else tooMany = count;
  }
  return cut(fitting);
}

export function encodeMime(fields: MimeFields): Promise<Buffer> {
  const composer = new MailComposer({
    ...fields,
    from: shortened(named(fields.from)),
    replyTo: named(fields.replyTo),
    subject: foldable(inert(fields.subject)),
    text: withLineFeeds(fields.text),
    html: withLineFeeds(fields.html),
    attachments: [...fields.attachments],
    ...ENCODING,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return composer.compile().build();
}
