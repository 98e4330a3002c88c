import type { Setup } from "../game.ts";
import { quoted } from "../language/prose.ts";
import { keyOf, withoutManners } from "../language/tokens.ts";
import { variantIn } from "./form.ts";
import { readSetup, type SetupMail } from "./setup.ts";

export type DeskRequest =
  | { readonly type: "new"; readonly setup: Setup }
  | { readonly type: "bad-setup"; readonly problems: readonly string[] }
  | { readonly type: "help" | "games" | "resubscribe" | "unclear" };

const WORDS: ReadonlyMap<string, DeskRequest> = new Map<string, DeskRequest>([
  ["help", { type: "help" }],
  ["games", { type: "games" }],
  ["my games", { type: "games" }],
  ["resubscribe", { type: "resubscribe" }],
]);

/** What a mail to the front desk asks for. Its text wins over its subject. */
export function readDeskMail(mail: SetupMail, subject: string): DeskRequest {
  const lines = [...mail.text.split("\n").filter((line) => line.trim() !== ""), subject];
  for (const [index, line] of lines.entries()) {
    const variant = variantIn(line);
    if (variant === "one-night" || variant === "classic") {
      const setup = readSetup(variant, mail);
      return Array.isArray(setup) ? { type: "bad-setup", problems: setup } : { type: "new", setup };
    }
    const request = index < 3 || line === subject ? WORDS.get(withoutManners(keyOf(line.slice(0, 100)))) : undefined;
    if (request) return request;
  }
  const attempt = lines.find((line) => variantIn(line) === "unknown");
  if (attempt === undefined) return { type: "unclear" };
  return { type: "bad-setup", problems: [`${quoted(attempt)} names no game. Write “new one-night” or “new classic”.`] };
}
