import * as z from "zod/mini";
import type { Incoming, Trust } from "../world/ports.ts";
import type { RawMail } from "./s3-raw-mail.ts";

const verdict = z.optional(z.object({ status: z.string() }));

const receipt = z.object({
  mail: z.object({ messageId: z.string(), timestamp: z.string(), source: z.optional(z.string()) }),
  receipt: z.object({
    recipients: z.array(z.string()),
    spamVerdict: verdict,
    virusVerdict: verdict,
    spfVerdict: verdict,
    dkimVerdict: verdict,
    dmarcVerdict: verdict,
  }),
});

export const receiptEvent = z.object({ Records: z.array(z.object({ ses: receipt })) });

type Receipt = z.output<typeof receipt>;

function trustOf({ receipt }: Receipt): Trust {
  if (receipt.virusVerdict?.status === "FAIL") return "none";
  if (receipt.spamVerdict?.status === "FAIL" || receipt.dmarcVerdict?.status === "FAIL") return "suspect";
  return receipt.dmarcVerdict?.status === "PASS" || receipt.dkimVerdict?.status === "PASS" ? "proven" : "unproven";
}

/** The event has no body: SES has put the mail in the bucket, under its id. */
export const incomingOf = (record: Receipt, rawMail: RawMail): Incoming => ({
  source: record.mail.messageId,
  raw: () => rawMail.get(record.mail.messageId),
  recipients: record.receipt.recipients,
  at: Date.parse(record.mail.timestamp),
  trust: trustOf(record),
  spfDomain:
    record.receipt.spfVerdict?.status === "PASS" ? record.mail.source?.split("@")[1]?.toLowerCase() : undefined,
  nullSender: record.mail.source === "" || record.mail.source === "<>",
});
