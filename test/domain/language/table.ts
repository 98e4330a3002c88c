import type { VariantId } from "../../../domain/game/variant.ts";
import type { Parsed, Vocabulary } from "../../../domain/game/vocabulary.ts";
import type { Words } from "../../../domain/game/words.ts";
import { readPrivateMail } from "../../../domain/language/mail/private-mail.ts";
import { keyOf } from "../../../domain/language/tokens.ts";
import { DESK_SPEAKER, rulesOf } from "../../../domain/variants.ts";
import { describeAct, describeChoice, describeCondition } from "../../../domain/wording/moves.ts";

export const NAMES = "Cat,Ann,Anna,Bob,Gus,Hal,Dan,Will,Rob,Mark,Lynch,Al,Alice,Zoë,Mary Jane,O'Neil,太郎,Иван".split(
  ",",
);

/** Cat writes, on Tuesday 5 January 2027 at 09:00 in London. */
export function vocabularyOf(variant: VariantId, writer: Partial<Vocabulary["writer"]> = {}): Vocabulary {
  return {
    names: NAMES.map((name) => ({ name, key: keyOf(name) })),
    ...rulesOf({ variant }).grammar,
    writer: { seat: 0, isGm: false, zone: "Europe/London", ...writer },
    openings: [],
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
  if (move.type === "choice") return describeChoice(move.choice, nameOf);
  if (move.type === "vote") return move.target === null ? "unvote" : `vote ${nameOf(move.target)}`;
  if (move.type !== "acts") return move.type;
  const steps = move.acts.map((act) => describeAct(act, nameOf)).join(", ");
  return move.when ? `if ${describeCondition(move.when, nameOf)}: ${steps}` : steps;
}

/** What a private mail comes to in the manual's words, without the lines that are passed over as talk. */
export const letter = (text: string, vocabulary: Vocabulary): string =>
  readPrivateMail(text, vocabulary)
    .flatMap((line) =>
      line.as === "sure"
        ? gist(line.command)
        : line.as === "likely"
          ? `${gist(line.command)}?`
          : line.as === "failed"
            ? "refused"
            : [],
    )
    .join(" | ");

export const refusal = (text: string, vocabulary: Vocabulary): string =>
  readPrivateMail(text, vocabulary)
    .map(({ problem }) => (problem ? DESK_SPEAKER.reason(problem) : ""))
    .join("");

/** Text between asterisks is bold. */
export const wordsOf = (marked: string): Words =>
  marked.split("*").flatMap((text, index) => (text === "" ? [] : { text, bold: index % 2 === 1 }));
