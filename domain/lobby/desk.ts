import type { Setup, VariantId } from "../game.ts";
import { withoutManners } from "../language/manners.ts";
import { quoted } from "../language/prose.ts";
import { keyOf } from "../language/tokens.ts";
import { readSetup, type SetupMail } from "./setup.ts";
import { variantIn } from "./variant.ts";

export type DeskRequest =
  | { readonly type: "new"; readonly setup: Setup }
  | { readonly type: "bad-setup"; readonly problems: readonly string[] }
  | { readonly type: "help" | "games" | "resubscribe" | "unclear" };

const WHICH_GAME = "Write “new one-night” or “new classic”.";

const WORDS: ReadonlyMap<string, DeskRequest> = new Map<string, DeskRequest>([
  ["help", { type: "help" }],
  ["games", { type: "games" }],
  ["my games", { type: "games" }],
  ["resubscribe", { type: "resubscribe" }],
]);

/** A line that is nearly right is read as the likely game, to list the set-up's other problems too. */
function misnamed(line: string, likely: VariantId | undefined, mail: SetupMail): DeskRequest {
  const fix = likely ? `Did you mean “new ${likely}”?` : WHICH_GAME;
  const rest = likely && readSetup(likely, mail);
  return {
    type: "bad-setup",
    problems: [`${quoted(line)} names no game. ${fix}`, ...(Array.isArray(rest) ? rest : [])],
  };
}

/** What a mail to the front desk asks for. Its text wins over its subject. */
export function readDeskMail(mail: SetupMail, subject: string): DeskRequest {
  const lines = [...mail.text.split("\n").flatMap((line) => line.trim() || []), subject];
  for (const [index, line] of lines.entries()) {
    const variant = variantIn(line);
    if (typeof variant === "string") {
      const setup = readSetup(variant, mail);
      return Array.isArray(setup) ? { type: "bad-setup", problems: setup } : { type: "new", setup };
    }
    if (variant?.likely) return misnamed(line, variant.likely, mail);
    const request = index < 3 || line === subject ? WORDS.get(keyOf(withoutManners(line.slice(0, 100)))) : undefined;
    if (request) return request;
  }
  const attempt = lines.find(variantIn);
  if (attempt !== undefined) return misnamed(attempt, undefined, mail);
  const hasRoster = mail.sheets.length > 0 || lines.some((line) => /^(?:players|seats) ?:/i.test(line));
  return hasRoster
    ? { type: "bad-setup", problems: [`The first line must name the game. ${WHICH_GAME}`] }
    : { type: "unclear" };
}
