import { deployed } from "./aws/deployed.ts";
import { feedbackEvent, feedbackIn } from "./aws/ses-feedback.ts";
import { type Handler, type HandlerMaker, handlerOf } from "./handler.ts";
import { takeFeedback } from "./turn/feedback.ts";

export const feedback: HandlerMaker = handlerOf("feedback", feedbackEvent, async (world, { Records }) => {
  for (const report of Records.flatMap(({ Sns }) => feedbackIn(Sns.Message))) await takeFeedback(world, report);
});

export const handler: Handler = feedback(deployed);
