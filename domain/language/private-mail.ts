import type { Parsed, Vocabulary } from "../game/vocabulary.ts";
import { isSignOff } from "./manners.ts";
import { isSignature, LONGEST_COMMAND, parseCommand } from "./parse.ts";
import { actsOf, isCommand, isMeant, isSecret, withText } from "./parsed.ts";
import { joined, type Row, sentencesOf } from "./sentences.ts";

export interface Line {
  readonly typed: string;
  readonly parsed: Parsed;
}

interface Reading extends Pick<Row, "parsed" | "speaks"> {
  readonly typed: string;
}

function readLine(typed: string, vocabulary: Vocabulary): Reading {
  const parsed = parseCommand(typed, vocabulary);
  if (actsOf(parsed).length === 0 && withText(parsed, String)) return { typed, parsed, speaks: true };
  const [, head, text = ""] = vocabulary.spoken?.exec(typed) ?? [];
  const steps = head === undefined ? null : parseCommand(head, vocabulary);
  const spoken = withText(steps, () => text);
  if (spoken) return { typed, parsed: spoken, speaks: true };
  return { typed, parsed: isMeant(steps) && !isCommand(steps) ? steps : parsed, speaks: false };
}

function rowsOf(text: string, vocabulary: Vocabulary): Row[] {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.flatMap((line, index) => {
    if (line === "") return [];
    const { parsed, speaks } = readLine(line, vocabulary);
    const signature = index > 0 && isSignature(line, parsed, vocabulary);
    return { text: line, parsed: signature ? null : parsed, speaks, signature, parted: lines[index - 1] === "" };
  });
}

/** A move amid talk does not count. Its writer is told so, since they may think that it does. */
function buriedIn(text: string, vocabulary: Vocabulary): Parsed | null {
  const sentences = text.split(/(?<=[.!?;,]) | and /);
  if (sentences.length === 1) return null;
  const buried = sentences.find((sentence) => {
    const parsed = sentence.length <= LONGEST_COMMAND && sentence.includes(" ") && parseCommand(sentence, vocabulary);
    return parsed && "move" in parsed;
  });
  return buried ? { problem: { type: "needs-own-line", typed: buried }, doubt: "unknown" } : null;
}

function readSentence(rows: readonly Row[], vocabulary: Vocabulary): Reading {
  const [first, second] = rows;
  const typed = joined(rows);
  const { parsed, speaks } = first && !second ? first : readLine(typed, vocabulary);
  if (isMeant(parsed)) return { typed, parsed, speaks };
  if (rows.some((row) => isSecret(row.parsed)))
    return { typed, parsed: { problem: { type: "tangled" }, doubt: "slip", secret: true }, speaks };
  if (rows.some((row) => isCommand(row.parsed)))
    return { typed, parsed: { problem: { type: "tangled" }, doubt: "unknown" }, speaks };
  return { typed, parsed: buriedIn(typed, vocabulary) ?? parsed, speaks };
}

/** Free text runs on until the next command, so that a night choice below a `say` is never announced. */
function endsText(speaker: Parsed | null, { parsed }: Reading, [first]: readonly Row[]): boolean {
  if (parsed && (!("problem" in parsed) || parsed.doubt === "slip" || (parsed.secret && parsed.doubt !== "talk")))
    return true;
  const isList = speaker !== null && "directive" in speaker && "list" in speaker.directive;
  return isList && first !== undefined && (first.parted || first.signature || isSignOff(first.text));
}

/** Finds the commands in a private mail, with the lines that look like one and fail. */
export function readPrivateMail(text: string, vocabulary: Vocabulary): Line[] {
  const readings: (Reading & { readonly more: Row[] })[] = [];
  for (const rows of sentencesOf(rowsOf(text, vocabulary), vocabulary)) {
    const reading = readSentence(rows, vocabulary);
    const above = readings.at(-1);
    if (above?.speaks && !endsText(above.parsed, reading, rows)) above.more.push(...rows);
    else readings.push({ more: [], ...reading });
  }
  return readings.flatMap(({ typed, parsed, more }) => {
    const rest = more.map((row) => `${row.parted ? "\n\n" : "\n"}${row.text}`).join("");
    return parsed ? { typed, parsed: withText(parsed, (start) => (start + rest).trim()) ?? parsed } : [];
  });
}
