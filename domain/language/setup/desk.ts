import type { Rules } from "../../game/contract.ts";
import type { Reason } from "../../game/reason.ts";
import type { Setup } from "../../game/setup.ts";
import { withoutManners } from "../manners.ts";
import { keyOf } from "../tokens.ts";
import { readSetup, type SetupMail } from "./setup.ts";
import { variantIn } from "./variant.ts";

export type DeskRequest =
  | { readonly type: "new"; readonly setup: Setup }
  | { readonly type: "bad-setup"; readonly problems: readonly Reason[] }
  | { readonly type: "help" | "games" | "resubscribe" | "unclear" };

const WORDS: ReadonlyMap<string, DeskRequest> = new Map<string, DeskRequest>([
  ["help", { type: "help" }],
  ["games", { type: "games" }],
  ["my games", { type: "games" }],
  ["resubscribe", { type: "resubscribe" }],
]);

/** A line that is nearly right is read as the likely game, to list the set-up's other problems too. */
function misnamed(line: string, likely: Rules | undefined, mail: SetupMail): DeskRequest {
  const rest = likely && readSetup(likely, mail);
  return {
    type: "bad-setup",
    problems: [{ type: "no-game", typed: line, likely: likely?.id ?? null }, ...(Array.isArray(rest) ? rest : [])],
  };
}

/** What a mail to the front desk asks for. Its text wins over its subject. */
export function readDeskMail(mail: SetupMail, subject: string): DeskRequest {
  const lines = [...mail.text.split("\n").flatMap((line) => line.trim() || []), subject];
  for (const [index, line] of lines.entries()) {
    const variant = variantIn(line, mail.games);
    if (variant?.rules && variant.exact) {
      const setup = readSetup(variant.rules, mail);
      return Array.isArray(setup) ? { type: "bad-setup", problems: setup } : { type: "new", setup };
    }
    if (variant?.rules) return misnamed(line, variant.rules, mail);
    const request = index < 3 || line === subject ? WORDS.get(keyOf(withoutManners(line.slice(0, 100)))) : undefined;
    if (request) return request;
  }
  const attempt = lines.find((line) => variantIn(line, mail.games));
  if (attempt !== undefined) return misnamed(attempt, undefined, mail);
  const hasRoster = mail.sheets.length > 0 || lines.some((line) => /^(?:players|seats) ?:/i.test(line));
  return hasRoster ? { type: "bad-setup", problems: [{ type: "game-unnamed" }] } : { type: "unclear" };
}
