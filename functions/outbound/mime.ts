import { createHash } from "node:crypto";
import { deskAddress } from "../world/secrets.ts";
import type { Settings } from "../world/settings.ts";
import type { Envelope } from "./envelopes.ts";
import { htmlOf } from "./html/frame.ts";
import { CHANNEL_NAMES } from "./letter/marks.ts";
import { textOf } from "./letter/text.ts";
import { encodeMessage } from "./message.ts";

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

export function mimeOf(envelope: Envelope, settings: Settings, root: Root | undefined): Promise<Buffer> {
  const { to, at, letter, replyTo, addresses, unsubscribe } = envelope;
  const readers = {
    private: letter.answerTo === undefined ? "only the service reads this" : "one player reads this",
    table: "everyone reads this",
    den: "the pack reads this",
  };
  return encodeMessage({
    from: { name: letter.sender, address: deskAddress(settings) },
    to,
    replyTo: { name: `${CHANNEL_NAMES[letter.channel]} - ${readers[letter.channel]}`, address: replyTo },
    subject: letter.subject,
    date: new Date(at),
    headers: {
      "X-Howlpost-Kind": letter.kind,
      "X-Howlpost-Channel": letter.channel,
      "Auto-Submitted": "auto-generated",
      "X-Auto-Response-Suppress": "All",
      ...(unsubscribe && { "List-Unsubscribe": `<mailto:${unsubscribe}?subject=unsubscribe>` }),
      ...threading(envelope, settings.domain, root),
    },
    text: textOf(letter, addresses, replyTo),
    html: htmlOf(letter, addresses),
    attachments: letter.attachments,
  });
}
