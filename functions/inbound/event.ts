import * as z from "zod/mini";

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

export type Receipt = z.output<typeof receipt>;

/** `proven`: the From domain signed it. `plausible`: only its envelope checks out. */
export type Trust = "none" | "unproven" | "plausible" | "proven";

export function trustOf({ receipt }: Receipt): Trust {
  if ([receipt.spamVerdict, receipt.virusVerdict, receipt.dmarcVerdict].some((each) => each?.status === "FAIL"))
    return "none";
  if (receipt.dmarcVerdict?.status === "PASS" || receipt.dkimVerdict?.status === "PASS") return "proven";
  return receipt.spfVerdict?.status === "PASS" ? "plausible" : "unproven";
}
