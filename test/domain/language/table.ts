import { describeAct } from "../../../domain/language/acts.ts";
import { describeChoice } from "../../../domain/language/choices.ts";
import type { Parsed, Vocabulary } from "../../../domain/language/command.ts";
import { readLetter } from "../../../domain/language/letter.ts";
import { describeCondition } from "../../../domain/language/orders.ts";
import { keyOf } from "../../../domain/language/tokens.ts";
import type { Words } from "../../../domain/language/words.ts";
import { VARIANTS } from "../../../domain/variants.ts";

export const NAMES = "Cat,Ann,Anna,Bob,Gus,Hal,Dan,Will,Rob,Mark,Lynch,Al,Alice,Zoë,Mary Jane,O'Neil,太郎,Иван".split(
  ",",
);

/** Cat writes, on Tuesday 5 January 2027 at 09:00 in London. */
export function vocabularyOf(variant: keyof typeof VARIANTS, writer: Partial<Vocabulary["writer"]> = {}): Vocabulary {
  const { asks, trials } = VARIANTS[variant];
  return {
    names: NAMES.map((name) => ({ name, key: keyOf(name) })),
    asks,
    trials,
    writer: { seat: 0, isGm: false, zone: "Europe/London", ...writer },
    asked: null,
    now: Date.parse("2027-01-05T09:00Z"),
  };
}

export const CLASSIC = vocabularyOf("classic");
export const ONE_NIGHT = vocabularyOf("one-night");
export const GM = vocabularyOf("classic", { seat: null, isGm: true });

const nameOf = (seat: number | null): string => NAMES[seat ?? -1] ?? "whoever";

/** A command in a few words, and a problem as "refused". */
export function gist(parsed: Parsed): string {
  if ("problem" in parsed) return "refused";
  if (!("move" in parsed)) {
    const values = Object.entries("request" in parsed ? parsed.request : parsed.directive);
    return values
      .flatMap(([key, value]) => (key === "seat" ? nameOf(value) : (value ?? [])))
      .map((value) => (value.address ? `${value.name} <${value.address}>` : value))
      .join(" ");
  }
  const { move } = parsed;
  if (move.type === "choice") return describeChoice(move.choice, NAMES);
  if (move.type === "vote") return move.target === null ? "unvote" : `vote ${nameOf(move.target)}`;
  if (move.type !== "acts") return move.type;
  const steps = move.acts.map((act) => describeAct(act, nameOf)).join(", ");
  return move.when ? `if ${describeCondition(move.when, NAMES)}: ${steps}` : steps;
}

/** What a private mail comes to, without the lines that are passed over as talk. */
export const letter = (text: string, vocabulary: Vocabulary): string =>
  readLetter(text, vocabulary)
    .filter(({ parsed }) => !("problem" in parsed) || parsed.doubt !== "talk")
    .map(({ parsed }) => gist(parsed))
    .join(" | ");

export const refusal = (text: string, vocabulary: Vocabulary): string =>
  readLetter(text, vocabulary)
    .map(({ parsed }) => ("problem" in parsed ? parsed.problem : ""))
    .join("");

/** Text between asterisks is bold. */
export const wordsOf = (marked: string): Words =>
  marked.split("*").flatMap((text, index) => (text === "" ? [] : { text, bold: index % 2 === 1 }));
