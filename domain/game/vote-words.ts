import type { Opening } from "./opening.ts";

/** The words for a vote, in either game. */
export const VOTING: Pick<Opening, "verbs" | "nouns"> = {
  verbs: "vote, lynch, hang, eliminate, execute, convict, ballot",
  nouns:
    "lock in, stick with, change, switch, move, lock, final, out, off, new, down, place, stay, keep, stick, kill, die, yes, aye, guilty, nominate, second",
};

export const UNVOTING: Pick<Opening, "verbs" | "nouns"> = {
  verbs: "unvote, un vote, withdraw, retract, rescind, take back, cancel, remove, pull, clear, undo",
  nouns: "vote, from, back, off",
};
