import type { Mail } from "../mail/mail.ts";
import { NIGHT_VERBS, readLinks } from "./links.ts";
import { GUEST, type Stage, type Standing } from "./set-up.ts";

export const NEWCOMER: Standing = { name: GUEST.name, stage: "invitation", inPack: false };

const CHOICES = [...NIGHT_VERBS, "kill"];

function stageAfter(stage: Stage, { kind, part, html }: Mail): Stage {
  if (stage === "result" || kind === "result") return "result";
  if (part === "invited" || kind === "invitation") return "invitation";
  if (part === "dead") return "dead";
  if (part !== "player" && part !== "") return "out";
  if (kind !== "role" && (stage === "invitation" || stage === "out")) return stage;

  const verbs = readLinks(html).map(({ verb }) => verb);
  // A mail of a thread that has since closed has no links, and only mail by day offers "catch up".
  if (verbs.length === 0) return stage;
  if (!verbs.includes("catch")) {
    // Mail that is the same for everyone leaves out the night's links, which still stand.
    return stage === "choice" || verbs.some((verb) => CHOICES.includes(verb)) ? "choice" : "night";
  }
  if (verbs.includes("defense")) return "accused";
  return verbs.includes("spare") ? "trial" : "day";
}

/** Where the guest stands after one more mail. Only its headers and links are read, so its wording is free to change. */
export const standingAfter = ({ name, stage, inPack }: Standing, mail: Mail): Standing => ({
  name: mail.toName || name,
  stage: stageAfter(stage, mail),
  inPack: inPack || mail.channel === "den",
});
