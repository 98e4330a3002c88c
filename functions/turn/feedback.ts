import * as z from "zod/mini";
import { stopMail } from "../store/people.ts";
import type { Invocation } from "../world/world.ts";
import { reportLostTouch } from "./lost-touch.ts";
import { wakeGame } from "./tend.ts";

export const feedbackEvent = z.object({ Records: z.array(z.object({ Sns: z.object({ Message: z.string() }) })) });

const published = z.object({
  bounce: z.optional(z.object({ bounceType: z.string() })),
  complaint: z.optional(z.object({ complaintFeedbackType: z.nullish(z.string()) })),
  mail: z.object({ destination: z.array(z.string()), tags: z.optional(z.record(z.string(), z.array(z.string()))) }),
});

/** A permanent bounce or a complaint stops all mail to that address. */
export async function takeFeedback(world: Invocation, message: string): Promise<void> {
  // SES tries a new topic with a line of plain text.
  if (!message.trimStart().startsWith("{")) return;
  const { bounce, complaint, mail } = published.parse(JSON.parse(message));
  const complained = complaint !== undefined && complaint.complaintFeedbackType !== "not-spam";
  if (!complained && bounce?.bounceType !== "Permanent") return;
  const cause = complained ? "unsubscribed" : "bounced";
  const [gameId, channel] = [mail.tags?.game?.[0], mail.tags?.channel?.[0]];
  // Each mail has one recipient. The report itself may name a forwarding address, or hide it.
  for (const address of mail.destination.map((each) => each.toLowerCase())) {
    await stopMail(world, address, cause);
    if (!gameId || channel === "den") continue;
    await reportLostTouch(world, gameId, address, cause);
    // Also if the game knew already: an attempt that failed may have told it, and sent nothing.
    await wakeGame(world, gameId);
  }
}
