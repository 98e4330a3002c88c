import { verbsIn } from "./mailto.js";

/** @import { Mail } from "../mail/mail.ts" */
/** @import { Variant } from "../sample/set-up.ts" */

/** @typedef {"invitation" | "night" | "day" | "dead" | "result"} Stage */
/** @typedef {{ stage?: Stage, table?: string }} Standing `table` is the reply address of the latest day. */

const AGAIN = "The game is over, and the result tells the whole story. Press Sample game to play again.";

/** @type {Record<Variant, Partial<Record<Stage, string>>>} */
const HINTS = {
  "one-night": {
    invitation: "Press the join link in your invitation, then Send.",
    night: "Read your role. Answer with one of its links, and dawn will come.",
    day: "It is day. Reply to a table mail to talk, send your vote with a link, then press Skip to deadline.",
    result: AGAIN,
  },
  classic: {
    invitation: "Press the join link in your invitation, then Send.",
    night: "It is night. Make your choice if you have one, then press Skip to deadline.",
    day: "Table mail takes talk, and commands in bold. The bots wait for your next post; Skip to deadline lets them go on without you.",
    dead: "You are dead, and can only read. Press Skip to deadline to see how it ends.",
    result: AGAIN,
  },
};

const DAY_VERBS = new Set(["nominate", "second", "defense", "vote", "spare"]);

/**
 * Where the guest stands after one more mail. Only its headers and links are read, so its wording is free to change.
 * @param {Standing} standing
 * @param {Mail} mail
 * @returns {Standing}
 */
export function standingAfter({ stage, table }, { kind, channel, replyTo, html }) {
  if (stage === "result") return { stage, table };
  if (kind === "invitation" || kind === "result") return { stage: kind, table };
  if (channel !== "table") {
    const dusk = stage === "day" && kind === "announcement";
    return { stage: kind === "role" || dusk ? "night" : stage, table };
  }
  const verbs = verbsIn(html);
  // A mail of a day that has since ended has no links.
  if (verbs.length === 0) return { stage, table };
  if (verbs.some((verb) => DAY_VERBS.has(verb))) return { stage: "day", table: replyTo };
  // Each day has a new address, and all who are alive can act when it opens. Later the accused cannot.
  return { stage: replyTo === table ? stage : "dead", table: replyTo };
}

/** @type {(variant: Variant | undefined, stage: Stage | undefined) => string} */
export const hint = (variant, stage) => (variant && stage && HINTS[variant][stage]) ?? "";
