import type { Vocabulary } from "../../game/vocabulary.ts";
import { isSignature, parseCommand } from "../parse.ts";
import { actsOf, isCommand, isMeant, typeOf, withText } from "../parsed.ts";
import type { Row } from "./sentences.ts";

export interface LineReading extends Pick<Row, "parsed" | "speaks"> {
  readonly typed: string;
}

export function readLine(typed: string, vocabulary: Vocabulary): LineReading {
  const parsed = parseCommand(typed, vocabulary);
  if (actsOf(parsed).length === 0 && withText(parsed, String)) return { typed, parsed, speaks: true };
  if (typeOf(parsed) === "set" || (parsed && "setting" in parsed)) return { typed, parsed, speaks: false };
  const [, head, text = ""] = vocabulary.spoken?.exec(typed) ?? [];
  const steps = head === undefined ? null : parseCommand(head, vocabulary);
  const spoken = withText(steps, () => text);
  if (spoken) return { typed, parsed: spoken, speaks: true };
  return { typed, parsed: isMeant(steps) && !isCommand(steps) ? steps : parsed, speaks: false };
}

export function rowsOf(text: string, vocabulary: Vocabulary): Row[] {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.flatMap((line, index) => {
    if (line === "") return [];
    const { parsed, speaks } = readLine(line, vocabulary);
    const signature = index > 0 && isSignature(line, parsed, vocabulary);
    return { text: line, parsed: signature ? null : parsed, speaks, signature, parted: lines[index - 1] === "" };
  });
}
