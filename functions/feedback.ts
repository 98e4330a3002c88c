import { type Handler, handlerOf } from "./handler.ts";
import { feedbackEvent, takeFeedback } from "./turn/feedback.ts";
import { deployed, type World } from "./world/world.ts";

export const feedback: (world: () => World) => Handler = handlerOf(
  "feedback",
  feedbackEvent,
  async (world, { Records }) => {
    for (const { Sns } of Records) await takeFeedback(world, Sns.Message);
  },
);

export const handler: Handler = feedback(deployed);
