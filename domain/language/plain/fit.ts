import { nth, present } from "../../game/arrays.ts";
import type { Command } from "../../game/command.ts";
import type { Opening, Particulars } from "../../game/opening.ts";
import type { Vocabulary } from "../../game/vocabulary.ts";
import { type Clause, has, isAll } from "./clauses.ts";
import { type Cue, cuesIn } from "./cues.ts";
import {
  ASKING,
  BARE,
  CHOOSING,
  CONDITIONS,
  CONJUNCTIONS,
  DENIALS,
  DOUBTS,
  FILLERS,
  GREETINGS,
  INTERJECTIONS,
  LATER,
  LESSONS,
  MANNERS,
  NOBODY,
  OTHERS,
  PRONOUNS,
  REPORTS,
  TRAILING,
} from "./lexicon.ts";
import { sortWords } from "./sorting.ts";

/** How well a clause fits an opening. */
export interface Fit {
  readonly command: Command;
  /** How many words are unaccounted for or guessed. With none, the reading is firm. */
  readonly doubt: number;
  /** How much of that comes from a misspelt name. */
  readonly guesses: number;
  /** `verb`: the deed is named. `choice`: only a choosing is. `alone`: nothing is said but targets or an answer. */
  readonly by: "verb" | "choice" | "alone";
  readonly firstPerson: boolean;
  /** How many words its verb has. */
  readonly weight: number;
}

const MOST_DOUBT = 2;
const MOST_LOOSE = 4;
const TOGETHER: ReadonlySet<string> = new Set(["lets", "we"]);

function isComplete({ takes = [] }: Opening, particulars: Particulars): boolean {
  return takes.every((kind) => {
    const value = particulars[kind];
    return Array.isArray(value) ? value.length === takes.filter((each) => each === kind).length : value !== undefined;
  });
}

/** Its targets or its answer, and nothing else. */
function fitAlone(words: Clause, opening: Opening, vocabulary: Vocabulary): Fit | null {
  const [answer] = cuesIn(words, opening.answers);
  if (!answer && !opening.implied) return null;
  const {
    particulars: named,
    rest,
    guesses,
  } = sortWords(words, { ...opening, verbs: "", nouns: undefined }, answer ?? null, vocabulary);
  const particulars =
    answer && named.players.length === 0 && opening.obvious ? { ...named, players: opening.obvious } : named;
  // "Thanks Bob" is said to Bob.
  const thanked = !answer && /^(?:thanks|thx|ta|cheers)$/.test(words[0]?.key ?? "");
  const said = rest.filter((word) => !isAll([word], BARE, MANNERS, INTERJECTIONS));
  // A few words more leave it in doubt, unless they change its sense.
  const loose = !answer && said.length <= MOST_LOOSE && !has(said, CONDITIONS, DENIALS, LATER, REPORTS, OTHERS);
  if (thanked || (said.length > 0 && !loose) || !isComplete(opening, particulars)) return null;
  return {
    command: opening.command(particulars),
    doubt: said.length > 0 ? MOST_DOUBT + 1 : guesses,
    guesses,
    by: "alone",
    firstPerson: false,
    weight: 0,
  };
}

function fitVerb(
  words: Clause,
  opening: Opening,
  cue: Cue,
  by: Fit["by"],
  vocabulary: Vocabulary,
  antecedent: number | null,
): Fit | null {
  const { particulars: named, rest, guesses, fronted, stray, end } = sortWords(words, opening, cue, vocabulary);
  const before = rest.filter(({ at }) => at < cue.at);
  if (opening.solitary && has(before, TOGETHER)) return null;
  const polite = /^(?:can|could|may) (?:i|we|you)\b/.test(before.map(({ key }) => key).join(" "))
    ? before.slice(0, 2)
    : [];
  const asking = opening.inquiry ? rest.filter((word) => ASKING.has(word.key)) : [];
  // "… for lying yesterday" and "… after what he said" give a reason.
  const reason =
    rest.find(({ at, key }) => at > end && !fronted && /^(?:for|after)$/.test(key) && words.length - at > 2)?.at ??
    words.length;
  const open = rest.filter((word) => word.at < reason && !polite.includes(word) && !asking.includes(word));
  const denied = has(open, DENIALS);
  const unaimed = named.players.length + named.spares.length === 0;
  const withheld = unaimed && opening.withheld && (denied || has(open, NOBODY)) ? opening.withheld : null;
  const left = open.filter(
    ({ key }) => !DENIALS.has(key) && !(withheld && /^(?:no|any)(?:one|body|thing|ne)?$/.test(key)),
  );
  if (
    has(left, CONDITIONS, DOUBTS, LATER, REPORTS) ||
    has(
      left.filter(({ at }) => at < cue.at),
      OTHERS,
      LESSONS,
    )
  )
    return null;

  const pointed = unaimed && !opening.obvious && antecedent !== null && has(left, PRONOUNS);
  const particulars = unaimed ? { ...named, players: opening.obvious ?? (pointed ? [antecedent] : []) } : named;
  const isWhole = isComplete(opening, particulars) || (unaimed && opening.obvious !== undefined);
  const command = withheld ?? (isWhole && (denied ? opening.denied?.(particulars) : opening.command(particulars)));
  if (!command || stray) return null;

  const unknown = left.filter(
    (word) =>
      !isAll([word], FILLERS, BARE, MANNERS, INTERJECTIONS, PRONOUNS, CONJUNCTIONS) &&
      !(word.at < cue.at && GREETINGS.has(word.key)) &&
      cuesIn([word], CHOOSING).length === 0,
  );
  // "I see Dan is here" goes on past its target.
  const runsOn =
    !fronted &&
    left.some((word) => word.at > end && !isAll([word], TRAILING, BARE, MANNERS) && !unknown.includes(word));
  // "Bob gets my vote" is the writer's deed, and "Bob is voting" is not.
  const owned = has(words.slice(0, cue.at), new Set(["my", "our", "i"]));
  if (fronted && !owned && !opening.takes?.some((kind) => kind === "invitee" || kind === "guest")) return null;
  // In "Mark, Bob and Ann" the first word may be a name too.
  const namesake = !owned && vocabulary.names.some(({ key }) => key === words[cue.at]?.key);
  const doubt =
    Number(namesake) +
    Number(runsOn) +
    Number(reason < words.length) +
    unknown.length +
    guesses +
    Number(pointed) +
    Number(polite.length > 0 && !opening.inquiry) +
    Number(withheld !== null && left.length === open.length - 1 && denied);
  const firstPerson =
    owned || has(before, TOGETHER, new Set(["lemme"])) || (cue.at === 0 && nth(words, 0).key.endsWith("ing"));
  // What is in doubt must at least begin like a deed of the writer's.
  const begins = firstPerson || !unknown.some(({ at }) => at < cue.at);
  return doubt <= MOST_DOUBT && begins ? { command, doubt, guesses, by, firstPerson, weight: cue.length } : null;
}

/** Every way in which the words fit an opening. `antecedent` is the player whom a "him" would mean. */
export function fitsOf(words: Clause, opening: Opening, vocabulary: Vocabulary, antecedent: number | null): Fit[] {
  const byVerb = cuesIn(words, opening.verbs).map((cue) =>
    fitVerb(words, opening, cue, "verb", vocabulary, antecedent),
  );
  const choosing = opening.implied && byVerb.length === 0 ? cuesIn(words, CHOOSING) : [];
  return present(
    ...byVerb,
    ...choosing.map((cue) => fitVerb(words, opening, cue, "choice", vocabulary, antecedent)),
    fitAlone(words, opening, vocabulary),
  );
}
