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

/**
 * Where the guest stands after this mail, if it tells.
 * @param {Mail} mail
 * @returns {Stage | undefined}
 */
export function stage({ kind, channel, subject, text }) {
  if (kind === "invitation" || kind === "result") return kind;
  if (kind === "role" || /\bnight \d+\)?$/.test(subject)) return "night";
  if (channel !== "table") return undefined;
  return text.includes("You can read here, but not post.") ? "dead" : "day";
}

/** @type {(variant: Variant | undefined, stage: Stage | undefined) => string} */
export const hint = (variant, stage) => (variant && stage && HINTS[variant][stage]) ?? "";
