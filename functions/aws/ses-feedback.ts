import * as z from "zod/mini";
import type { Feedback } from "../world/ports.ts";

export const feedbackEvent = z.object({ Records: z.array(z.object({ Sns: z.object({ Message: z.string() }) })) });

const published = z.object({
  bounce: z.optional(z.object({ bounceType: z.string() })),
  complaint: z.optional(z.object({ complaintFeedbackType: z.nullish(z.string()) })),
  mail: z.object({ destination: z.array(z.string()), tags: z.optional(z.record(z.string(), z.array(z.string()))) }),
});

/** What a message of SES's topic reports. Nothing, unless it is a permanent bounce or a complaint. */
export function feedbackIn(message: string): Feedback[] {
  // SES tries a new topic with a line of plain text.
  if (!message.trimStart().startsWith("{")) return [];
  const { bounce, complaint, mail } = published.parse(JSON.parse(message));
  const complained = complaint !== undefined && complaint.complaintFeedbackType !== "not-spam";
  if (!complained && bounce?.bounceType !== "Permanent") return [];
  // Each mail has one recipient. The report itself may name a forwarding address, or hide it.
  return mail.destination.map((address) => ({
    address: address.toLowerCase(),
    cause: complained ? "unsubscribed" : "bounced",
    game: mail.tags?.game?.[0],
    channel: mail.tags?.channel?.[0],
  }));
}
