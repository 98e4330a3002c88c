import type { ClassicDiscrepancy, ClassicFact, ClassicHeadline, ClassicReason } from "../../classic/variant.ts";
import type { Catalogues } from "../catalogue.ts";
import { CLASSIC_HEADLINES } from "./headlines.ts";
import { NIGHT_FACTS } from "./night.ts";
import { CLASSIC_REASONS } from "./reasons.ts";
import { TRIAL_FACTS } from "./trial.ts";
import { VILLAGE_FACTS } from "./village.ts";

export const CLASSIC_WORDS: Catalogues<ClassicFact, ClassicReason, ClassicHeadline, ClassicDiscrepancy> = {
  facts: { ...NIGHT_FACTS, ...TRIAL_FACTS, ...VILLAGE_FACTS },
  reasons: CLASSIC_REASONS,
  headlines: CLASSIC_HEADLINES,
  discrepancies: {
    "acts-when-dead": ({ name }) => `${name} takes part after dying.`,
    "illegal-choice": ({ name, round }) => `${name} could not have made that choice on night ${round}.`,
    "other-deaths": ({ round }) => `The choices of night ${round} give other deaths.`,
    "double-vote": ({ round }) => `Someone votes twice, or as the accused, on day ${round}.`,
    "other-verdict": ({ name, round }) => `The votes on ${name} on day ${round} give another verdict.`,
    "plays-on": ({ round }) => `The game goes on in round ${round}, after it was won.`,
    unfinished: "The moves do not finish the game.",
  },
};
