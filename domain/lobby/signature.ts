import type { Invitee } from "../language/command.ts";
import { isSignOff } from "../language/manners.ts";
import { addressesIn } from "../language/roster.ts";
import { keyOf } from "../language/tokens.ts";
import type { Numbered } from "./lines.ts";

// A signature often holds the GM's own address. Read as a roster, it would give the GM a seat.

/** What tells one way of writing a player from another. */
const shapeOf = (text: string): string =>
  [/</, /\t/, /\|/, /:/, /^<?\S+$/].map((mark) => Number(mark.test(text.replace(/<?mailto:/gi, "")))).join("");

function isGmName(text: string, gm: Invitee): boolean {
  const [typed, own] = [keyOf(text.slice(0, 100)), keyOf(gm.name)];
  return typed !== "" && (typed === own || own.startsWith(`${typed} `));
}

/** Whether `tail`, a mail's last lines, is a signature although no sign-off opens it. */
function isUnannounced(tail: readonly Numbered[], above: Numbered, gm: Invitee): boolean {
  const [first] = tail;
  if (!first?.parted || above.text.endsWith(":")) return false;
  if (isGmName(first.text, gm)) return true;
  const ownAt = tail.findIndex(({ text }) => addressesIn(text).includes(gm.address));
  const others = tail.some(({ text }) => addressesIn(text).some((address) => address !== gm.address));
  if (ownAt < 0 || others) return false;
  return ownAt > 0 || !above.text.includes("@") || shapeOf(first.text) !== shapeOf(above.text);
}

const MOST_SIGNATURE_LINES = 12;

/** The lines above the GM's sign-off and signature. No setting follows those, and at most one other address. */
export function withoutSignature(
  lines: readonly Numbered[],
  gm: Invitee,
  isSetting: (text: string) => boolean,
): Numbered[] {
  const earliest = Math.max(
    lines.findLastIndex(({ text }) => isSetting(text)) + 1,
    lines.length - MOST_SIGNATURE_LINES,
    1,
  );
  for (let start = earliest; start < lines.length; start++) {
    const [above, tail] = [lines[start - 1], lines.slice(start)];
    const others = new Set(tail.flatMap(({ text }) => addressesIn(text)).filter((address) => address !== gm.address));
    if (!above || others.size > 1) continue;
    if (isSignOff(tail[0]?.text ?? "") || isUnannounced(tail, above, gm)) return lines.slice(0, start);
  }
  return [...lines];
}
