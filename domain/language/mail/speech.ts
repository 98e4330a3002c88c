import { nth } from "../../game/arrays.ts";
import type { Command } from "../../game/command.ts";
import type { Vocabulary } from "../../game/vocabulary.ts";
import { isGreeting, isSignOff, withoutOpening } from "../manners.ts";
import { findName } from "../names.ts";
import { isChoice, isCommand, isMeant, isSecret, typeOf, withText } from "../parsed.ts";
import { sentencesIn } from "../plain/clauses.ts";
import { questionOf } from "../plain/corrections.ts";
import { readPlainly } from "../plain/reading.ts";
import { keyOf } from "../tokens.ts";
import type { Line } from "./line.ts";
import type { Row } from "./sentences.ts";

// `say`, `tell`, `gm:` and the GM's answer take the lines below them as words.

const TO_ALL =
  /^(?:please )?(?:announce(?:ment)?|broadcast|(?:tell|message|remind|to) (?:every(?:one|body)|all(?: (?:the )?players)?|the (?:table|village|players|group))(?: that)?)\b[\s:,-]+(.+)$/i;
const TO_ONE =
  /^(?:please )?(?:tell|message|msg|dm|pm|whisper(?: to)?|(?:write|say|reply) to|to) ([^:,]{1,40}?)(?: privately)?(?:[:,]| that) (.+)$/i;
const TO_GM =
  /^(?:(?:hi|hey|hello|dear) )?(?:@ ?|(?:please )?(?:a )?(?:question|message|note|tell|ask|to|for)(?: for| to)? )?(?:the )?(?:gm|game ?master|mod|moderator|host)\b[\s:,-]+(?:that )?(.+)$/i;

/** A message that is not opened in the manual's words. */
export function plainSpeech(line: string, vocabulary: Vocabulary): Command | null {
  if (!vocabulary.writer.isGm) {
    const text = TO_GM.exec(line)?.[1];
    return text && !readPlainly(text, vocabulary).some(({ command }) => "move" in command || questionOf(command))
      ? { request: { type: "gm", text } }
      : null;
  }
  const [toAll, [, name, text = ""]] = [TO_ALL.exec(line)?.[1], TO_ONE.exec(line) ?? []];
  if (toAll) return { directive: { type: "say", text: toAll } };
  const seat = name === undefined ? null : findName(keyOf(name), vocabulary.names);
  return typeof seat === "number" ? { directive: { type: "tell", seat, text } } : null;
}

/** The message that a row opens. */
export function speechAt({ text: typed, parsed }: Row, vocabulary: Vocabulary): Line | null {
  const plain = typeOf(parsed) === "say" && !/^say to/i.test(typed) ? null : plainSpeech(typed, vocabulary);
  if (isCommand(parsed) && /^(?:say|tell|gm)$/.test(typeOf(parsed)) && !(plain && typeOf(parsed) === "say"))
    return { typed, as: "sure", command: parsed };
  return plain && !(isCommand(parsed) && typeOf(parsed) !== "say")
    ? { typed, as: "likely", command: plain, firm: false }
    : null;
}

const UNFINISHED =
  /(?:[,:]|\b(?:then|and|or|to|not|never|should|would|could|might|I|will|with|this|do|type|write)|n['’]t|['’]ll)$/;

/** The manual's own spelling, with no "I" and no closing punctuation, and not the end of the sentence above. */
function isBare({ text, parsed, parted }: Row, above: Row | undefined, { names }: Vocabulary): boolean {
  const line = text.replace(/^please |,? please$/i, "");
  const [, second = ""] = keyOf(line).split(" ");
  const isProse =
    /^(?:is|the|to|will|has|my|a)$/.test(second) &&
    !names.some(({ key }) => key === second) &&
    typeOf(parsed) !== "choice";
  const goesOn =
    above !== undefined &&
    !parted &&
    !isSignOff(above.text) &&
    !isGreeting(above.text) &&
    (UNFINISHED.test(above.text) ||
      /(?:^|: )(?:can|could|should|may) I\b[^.!?]*$/i.test(above.text) ||
      /\b(?:if|unless)\b[^.!?]*$/i.test(above.text));
  return (
    isCommand(parsed) &&
    withoutOpening(line) === line &&
    !/[.!?…]$/.test(line) &&
    !isProse &&
    !goesOn &&
    !(typeOf(parsed) === "set" && withText(parsed, String)) &&
    typeOf(parsed) !== "gm" &&
    !/^Say /.test(line)
  );
}

const isManners = ({ text, signature }: Row, above: Row | undefined): boolean =>
  signature ||
  isSignOff(text) ||
  (above !== undefined && isSignOff(above.text) && text.split(" ").length <= 3 && /^\p{Lu}/u.test(text));

/** Where the bare commands at the very end begin. */
function tailOf(rows: readonly Row[], head: Row | undefined, vocabulary: Vocabulary): number {
  let start = rows.length;
  for (let at = rows.length - 1; at >= 0; at--) {
    const [row, above] = [nth(rows, at), rows[at - 1] ?? head];
    if (isBare(row, above, vocabulary) && !(typeOf(row.parsed) === "say" && typeOf(head?.parsed ?? null) === "say"))
      start = at;
    else if (!isManners(row, above)) break;
  }
  return start;
}

export interface Speech {
  /** The rows that are words, as one text. */
  readonly text: string;
  /** Those of them that looked like commands. */
  readonly lookalikes: readonly Row[];
  /** The rows after the words. */
  readonly after: readonly Row[];
  /** A row that must not be passed on, and cannot be carried out. */
  readonly secret: Row | undefined;
}

function isNightChoice({ text, parsed }: Row, vocabulary: Vocabulary): boolean {
  return (
    isSecret(parsed) ||
    (sentencesIn(text).length === 1 &&
      readPlainly(text, vocabulary).some(
        ({ command, by, whole, doubt }) => isChoice(command) && by === "verb" && whole && doubt === 0,
      ))
  );
}

/** It is meant for one player, and not in the words that would send it to them. */
const isForOne = ({ text, parsed }: Row, vocabulary: Vocabulary): boolean =>
  vocabulary.writer.isGm &&
  (/^tell [^:]{1,40}:/i.test(text)
    ? isMeant(parsed)
    : /^\S+ [^:,]{1,40}[:,]/.test(text) && typeOf(plainSpeech(text, vocabulary)) === "tell");

/** Reads the rows below `head`, the row that opens a message. The GM's answer has none. */
export function speechBelow(head: Row | undefined, below: readonly Row[], vocabulary: Vocabulary): Speech {
  const next = below.findIndex(({ parsed }) => /^(?:tell|for)$/.test(typeOf(parsed)));
  const own = next < 0 ? below : below.slice(0, next);
  const words = own.slice(0, tailOf(own, head, vocabulary));
  return {
    text: words.map(({ parted, text }) => `${parted ? "\n\n" : "\n"}${text}`).join(""),
    lookalikes: words.filter(({ parsed }) => isMeant(parsed)),
    after: below.slice(words.length),
    secret: words.find(
      (row) => typeOf(row.parsed) !== "gm" && (isNightChoice(row, vocabulary) || isForOne(row, vocabulary)),
    ),
  };
}
