import type { DeadlineChange } from "../game/fact.ts";
import type { ClockHeadline } from "../game/headline.ts";
import { type Article, article, type Catalogue } from "./catalogue.ts";
import { link } from "./links.ts";
import { describeLength } from "./time.ts";

const quietFor = (phases: number): string => `No player has written for ${phases} phases, so every clock has stopped.`;

export const describeChange = ({ type, of }: DeadlineChange): string =>
  type === "longer" ? `made the ${of === "overtime" ? "trial" : of} longer` : `brought the end of the ${of} forward`;

export const CLOCK_HEADLINES: Catalogue<ClockHeadline, Article> = {
  paused: article(
    "The game is paused",
    "The GM has stopped every clock. Talk is still relayed, but actions do not count.",
  ),
  resumed: article("The game goes on", "The GM has started the clocks again."),
  "paused-itself": ({ phases }) => article("The game has paused itself", quietFor(phases), "The GM can resume it."),
  "your-game-paused": ({ phases }) => ({
    ...article("Your game has paused itself", quietFor(phases)),
    links: [link("resume"), link("cancel game")],
  }),
  "clock-restarted": article(
    "The clock starts again",
    "The service sent its last mail late. So that nobody loses time, the clock has started again.",
  ),
  "time-given-back": ({ length }) =>
    article(
      "You get some time back",
      `The service could not answer for ${describeLength(length)}, so every clock has been set back by as much.`,
      "Mail that you sent meanwhile is read now, and need not be sent again.",
    ),
  "deadline-moved": ({ change }) => article("A new deadline", `The GM has ${describeChange(change)}.`),
  advanced: ({ phase }) => article(`The ${phase} ends early`, `The GM has ended the ${phase}.`),
};
