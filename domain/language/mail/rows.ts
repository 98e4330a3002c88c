import type { Command } from "../../game/command.ts";
import type { Vocabulary } from "../../game/vocabulary.ts";
import { forAnother, forSeat, splitFor } from "../for-player.ts";
import { withoutOpening } from "../manners.ts";
import { isSignature, parseCommand } from "../parse.ts";
import { actsOf, isCommand, isMeant, typeOf, withText } from "../parsed.ts";
import type { Row } from "./sentences.ts";

export interface LineReading extends Pick<Row, "parsed" | "speaks"> {
  readonly typed: string;
}

/** A defense that the GM enters takes its words as the player's own would. */
function spokenFor(typed: string, vocabulary: Vocabulary): Command | null {
  const parts = splitFor(withoutOpening(typed), vocabulary);
  if (!parts || typeof parts.seat !== "number") return null;
  const { parsed, speaks } = readLine(parts.words, parts.theirs);
  return speaks && isCommand(parsed) ? forSeat(parts.seat, parsed) : null;
}

export function readLine(typed: string, vocabulary: Vocabulary): LineReading {
  const entered = spokenFor(typed, vocabulary);
  if (entered) return { typed, parsed: entered, speaks: true };
  const parsed = parseCommand(typed, vocabulary);
  if (actsOf(parsed).length === 0 && withText(parsed, String)) return { typed, parsed, speaks: true };
  if (typeOf(parsed) === "set" || (parsed && "setting" in parsed)) return { typed, parsed, speaks: false };
  const [, head, text = ""] = vocabulary.spoken?.exec(typed) ?? [];
  const steps = head === undefined ? null : parseCommand(head, vocabulary);
  const spoken = withText(steps, () => text);
  if (spoken) return { typed, parsed: spoken, speaks: true };
  return { typed, parsed: isMeant(steps) && !isCommand(steps) ? steps : parsed, speaks: false };
}

function isHeading(line: string, vocabulary: Vocabulary): boolean {
  if (forAnother(withoutOpening(line), vocabulary) === "") return true;
  const parts = splitFor(withoutOpening(line), vocabulary);
  return parts?.words === "" && (typeof parts.seat === "number" || parts.seat.doubt === "slip");
}

/** What stands under a bare "for Bob:" is Bob's move, and never a command of the writer's own. */
function withHeadingsJoined(lines: readonly string[], vocabulary: Vocabulary): string[] {
  const result: string[] = [];
  let open = false;
  for (const line of lines) {
    if (open && line === "") continue;
    result.push(open ? `${result.pop()} ${line}` : line);
    open = !open && line.endsWith(":") && isHeading(line, vocabulary);
  }
  return result;
}

export function rowsOf(text: string, vocabulary: Vocabulary): Row[] {
  const lines = withHeadingsJoined(
    text.split("\n").map((line) => line.trim()),
    vocabulary,
  );
  return lines.flatMap((line, index) => {
    if (line === "") return [];
    const { parsed, speaks } = readLine(line, vocabulary);
    const signature = index > 0 && isSignature(line, parsed, vocabulary);
    return { text: line, parsed: signature ? null : parsed, speaks, signature, parted: lines[index - 1] === "" };
  });
}
