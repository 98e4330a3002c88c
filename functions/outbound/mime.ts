import { createHash } from "node:crypto";
import { channelNamed } from "../../domain/variants.ts";
import { deskAddress } from "../world/secrets.ts";
import type { Settings } from "../world/settings.ts";
import { fields, filePart, headerText, mailbox, multipart, textPart } from "./encoding.ts";
import type { Envelope } from "./envelopes.ts";
import { htmlOf } from "./html/frame.ts";
import { textOf } from "./letter/text.ts";

/** The reader's first mail of the thread, as SES named it. */
export interface Root {
  readonly messageId: string;
  readonly region: string;
}

/**
 * SES replaces our Message-ID, so a thread's mails all refer to a root that was never sent, and to the id that SES gave
 * the first of them. That id's domain depends on the region, so both known forms are listed. Outlook goes by Thread-Index.
 */
function threading({ thread }: Envelope, domain: string, root: Root | undefined): Record<string, string> {
  if (!thread) return {};
  const hosts = root ? [...new Set(["email", root.region === "us-east-1" ? "email" : root.region])] : [];
  const references = [`<${thread.id}@${domain}>`, ...hosts.map((host) => `<${root?.messageId}@${host}.amazonses.com>`)];
  const index = Buffer.concat([Buffer.from([1]), createHash("sha256").update(thread.id).digest().subarray(0, 21)]);
  return {
    References: references.join(" "),
    "In-Reply-To": references.at(-1) ?? "",
    "Thread-Index": index.toString("base64"),
  };
}

export function mimeOf(envelope: Envelope, settings: Settings, root: Root | undefined): Buffer {
  const { to, at, letter, replyTo, addresses, unsubscribe } = envelope;
  const { name, readBy } = channelNamed(letter.channel);
  const head = fields({
    From: mailbox(letter.sender, deskAddress(settings)),
    To: to,
    "Reply-To": mailbox(`${name} - ${letter.answerTo === undefined ? readBy : "one player reads this"}`, replyTo),
    Subject: headerText(letter.subject),
    Date: new Date(at).toUTCString().replace("GMT", "+0000"),
    "X-Howlpost-Kind": letter.kind,
    "X-Howlpost-Channel": letter.channel,
    "Auto-Submitted": "auto-generated",
    "X-Auto-Response-Suppress": "All",
    ...(unsubscribe && { "List-Unsubscribe": `<mailto:${unsubscribe}?subject=unsubscribe>` }),
    ...threading(envelope, settings.domain, root),
    "MIME-Version": "1.0",
  });
  const body = multipart("alternative", [
    textPart("plain", textOf(letter, addresses, replyTo)),
    textPart("html", htmlOf(letter, addresses)),
  ]);
  const files = letter.attachments.map(filePart);
  return Buffer.from(head + (files.length > 0 ? multipart("mixed", [body, ...files]) : body));
}
