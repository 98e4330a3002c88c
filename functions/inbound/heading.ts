import { addressParser, type Email } from "postal-mime";
import type { Reading } from "./reading.ts";
import { oneLine } from "./text/characters.ts";

const PREFIX =
  /^(?:(?:re|fwd?|aw|wg|sv|vs|vb|vl|antw|doorst|tr|rv|res|enc|r|i|rif|réf?|odp|pd|ynt|ilt|vá|atb|απ|σχετ|отв|ответ|回复|回覆|答复|转发|轉寄|返信|転送|회신|답장|전달|השב|رد) ?(?:[[(]\d{1,3}[\])])? ?[:：]|\[(?:ext|external)\]:?) ?/i;

function withoutPrefixes(subject: string): string {
  let rest = oneLine(subject).slice(0, 2000);
  while (PREFIX.test(rest)) rest = rest.replace(PREFIX, "");
  return rest;
}

function mailboxes({ headers }: Email, ...names: readonly string[]): { address: string; name: string }[] {
  return headers
    .filter(({ key }) => names.includes(key))
    .flatMap(({ value }) => addressParser(value, { flatten: true }))
    .map(({ address = "", name }) => ({ address: address.trim().toLowerCase(), name: oneLine(name) }))
    .filter(({ address }) => address.includes("@"));
}

/** Who wrote to whom, and about what. */
export function headingOf(head: Email): Pick<Reading, "from" | "addressed" | "subject"> {
  const [from, ...others] = mailboxes(head, "from");
  return {
    from: from && others.length === 0 ? from : null,
    addressed: [...new Set(mailboxes(head, "to", "cc").map(({ address }) => address))],
    subject: withoutPrefixes(head.subject ?? ""),
  };
}
