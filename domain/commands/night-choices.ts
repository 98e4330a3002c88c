import { present } from "../game/arrays.ts";
import type { Ask, Command } from "../game/command.ts";
import { choiceForms } from "../game/reason.ts";
import type { Entry, Parts, Problem, Vocabulary } from "../game/vocabulary.ts";
import { choosing, fronting, move, NOT } from "./phrases.ts";

/** The words of any role that looks at something. */
export const SEEING: NonNullable<Ask["plainly"]> = {
  verbs:
    "see|look|peek|[cop] check|view|scan|scry|examine|inspect|investigate|spy|divine|(have|take|sneak) (look|peek|peep|glance)",
  loosely:
    "show [me]|reveal|dream|probe|(flip|turn) [over|up]|((want to|need to|lemme|must) know|learn|find out|discover|tell me) [about]",
  forms: [
    "[use] (my|tonight 's) vision [tonight] [is] [for|of|on] <targets>",
    "(check|see|know|find out|discover|learn|tell me|show me) ((if|whether) <player> is <role>|(what|who) <player> (is|has))",
  ],
  hints: [
    "read [up on] <player> ['s card]",
    "is <player> <role>|what is <player> ['s (card|role)]|what (role|card) (is|does) <player> [have]",
  ],
};

/** What a game knows of one of its roles' night choices. */
export interface NightChoice {
  readonly ask: Ask;
  /** Whether the writer's role has it. */
  isTheirs(vocabulary: Vocabulary): boolean;
  isAsked(vocabulary: Vocabulary): boolean;
  /** "Heal nobody" leaves a role's other choice standing, and is no pass. */
  readonly isOneOfSeveral?: boolean;
}

const player = (slot = "<player>"): string => `(${slot} ['s [card|cards|role]|card]|<self>)`;
const SPARE = "[the] [centre|middle] [spare|spares|card|cards|letter] <spare> [card|cards]";
const AND = "[,] [and|n|with|for|plus|to]";
const THEN = "[,] [and] then";
const OF_THE_MIDDLE = "[(in|from|of) (middle|centre|spares)]";
const NOBODY = "(nobody|none|nothing|no (card|cards|spare))";

function targetsOf({ of, count, ordered }: Ask): string {
  if (of === "nothing") return "";
  if (of === "spare-and-player")
    return `(${SPARE} [,] [and|with|for|to|on|onto] ${player()}|${player()} [,] [and|with|for] ${SPARE})`;
  // One word can hold two spares.
  if (of === "spares") return count === 1 ? SPARE : `${SPARE} [${AND} ${SPARE}]`;
  return count === 1 ? player() : `${player()} (${AND}${ordered ? `|${THEN}` : ""}) ${player()} [cards]`;
}

/** The same in the looser ways in which people say it. */
function looseTargetsOf(ask: Ask): string {
  const targets = targetsOf(ask);
  if (ask.of === "spares")
    return `[first|last|other] [two|both|2] [((middle|centre|spare) [card|cards|one|ones]|(in|from|of) (middle|centre)) [,]] ${targets} ${OF_THE_MIDDLE}`;
  if (ask.of === "spare-and-player") return targets;
  if (ask.count === 1)
    return `([(card|role|identity) (of|from)] ${targets} [instead of <former>|rather than <former>|[,] not <former>]|<him>)`;
  const inOrder = `${player()} first ${AND} [then] ${player()} [second|next]|${player()} [second] [,] [and|but] (${player("<first>")} first|first ${player("<first>")})|${player()} followed by ${player()}`;
  return `([both|(cards|roles) (of|belonging to)] ${targets} [around|round|over]${ask.ordered ? `|${inOrder}` : ""})`;
}

function choiceOf(ask: Ask, { players, spares }: Parts): Command | null {
  const { verb, of, count } = ask;
  const targets = of === "spare-and-player" ? [...spares, ...players] : of === "spares" ? spares : players;
  const isWhole = targets.length === count && targets.length === players.length + spares.length;
  return isWhole ? move({ type: "choice", choice: { verb, of, targets } }) : null;
}

const spellingOf = ({ verb, synonyms = [] }: Ask): string => `(${[verb, ...synonyms].join("|")})`;

function entriesOf({ ask, isTheirs, isAsked, isOneOfSeveral }: NightChoice): Entry[] {
  const { plainly, list } = ask;
  const [spelled, targets] = [spellingOf(ask), looseTargetsOf(ask)];
  const verb = `(${present(spelled, plainly?.verbs).join("|")})`;
  const on = "[at|on|in on|into|up on|out|from|of|for|over|under]";
  const shared = {
    who: "player",
    list,
    stakes: ask.final ? "binding" : "changeable",
    secret: "night-choice",
    topic: ask.verb,
    // On a list any role's choice is caught, so that being caught proves nothing. Everyone on a role's own list has it.
    isOpen: (vocabulary: Vocabulary) => vocabulary.list === "table" || isTheirs(vocabulary),
  } as const;
  const half = ask.count === 2 && !ask.ordered && (ask.of === "players" ? player() : ask.of === "spares" && SPARE);
  const make = (parts: Parts): Command | null => choiceOf(ask, parts);
  if (ask.of === "nothing")
    return [
      {
        ...shared,
        spellings: [spelled],
        wordings: [verb, ...(plainly?.forms ?? [])],
        loosely: present(plainly?.loosely),
        make,
      },
    ];
  return [
    {
      ...shared,
      spellings: [`${spelled} [at|from] ${targetsOf(ask)}`],
      wordings: present(
        `${verb} ${on} ${targets}`,
        `(my|our) ${verb} [tonight] (is|are|will be|goes (to|on)|:) [on] ${targets}`,
        `[my|our] night (action|choice|move|target) [tonight] (is|are|will be|:) [to ${verb} ${on}] ${targets}`,
        `(put [in]|submit|send [in]|lock in) [my|our] ${spelled} on ${targets}`,
        fronting(targets, `${verb} ${on}`),
        half && `${verb} ${on} ${half} ${AND} ${verb} ${on} ${half}`,
        ...(plainly?.forms ?? []).map((form) => form.replaceAll("<targets>", targets)),
      ),
      loosely: present(plainly?.loosely && `(${plainly.loosely}) ${on} ${targets}`),
      hints: plainly?.hints,
      targets: targetsOf(ask),
      make,
    },
    {
      ...shared,
      spellings: [],
      loosely: choosing(targets),
      hints: [`it (must be|(has|is|has got|is got) to be) ${targets}`],
      answers: [targets],
      targets: targetsOf(ask),
      isOpen: (vocabulary) => vocabulary.list !== "table" && isAsked(vocabulary),
      isAsked,
      make,
    },
    {
      ...shared,
      spellings: [],
      loosely: [
        `${verb} ${on} ${NOBODY}|no ${verb} [for me]|${NOT} (${present(verb, plainly?.loosely).join("|")}) [${on} (anyone|anything|any [card|cards])]`,
      ],
      isOpen: (vocabulary) => vocabulary.list !== "table" && isTheirs(vocabulary),
      topic: isOneOfSeveral ? ask.verb : "pass",
      make: () =>
        move(
          isOneOfSeveral ? { type: "choice", choice: { verb: ask.verb, of: ask.of, targets: [] } } : { type: "pass" },
        ),
    },
  ];
}

/** A role's verb with the wrong kind or number of targets is refused with the forms that it takes. */
function misuseOf(word: string, choices: readonly NightChoice[]): Entry {
  const fitting = choices.filter(({ ask }) => ask.verb === word || ask.synonyms?.includes(word));
  return {
    spellings: [`${word} [at|from] [${player()}|${SPARE} [${AND} ${SPARE} [${AND} ${SPARE}]]|a [card|spare]]`],
    who: "player",
    stakes: "changeable",
    secret: "night-choice",
    make({ players, spares }, vocabulary): Problem | null {
      const own = fitting.filter(
        ({ isTheirs }) =>
          vocabulary.list === null && vocabulary.game.play && vocabulary.writer.seat !== null && isTheirs(vocabulary),
      );
      const asks = (own.length > 0 ? own : fitting).map(({ ask }) => ask);
      const isHalf = players.length === 1 && asks.every(({ of, count }) => of === "players" && count === 2);
      return {
        problem: isHalf ? { type: "needs-two-names" } : choiceForms(asks),
        doubt: players.length + spares.length > 0 ? "slip" : "unknown",
      };
    },
  };
}

/** The entries for a game's night choices, and for passing. */
export function nightChoices(choices: readonly NightChoice[]): Entry[] {
  const words = new Set(choices.flatMap(({ ask }) => (ask.count > 0 ? [ask.verb, ...(ask.synonyms ?? [])] : [])));
  const isAsked = (vocabulary: Vocabulary): boolean =>
    vocabulary.list !== "table" && choices.some((choice) => choice.isAsked(vocabulary));
  const passing: Entry = {
    spellings: ["pass"],
    loosely: [
      "(pass|skip|abstain) [on] [my|our|this] [turn|action|night|kill|one|it]|(do|choose|pick) (nothing|nobody)|[take] no (action|kill|swap|move|choice)|stay (put|as i am|home|[as] <role>)|sit (tight|this one out)",
      `keep (my [own] (card|role)|mine|what i have)|leave (things|everything|it|them|everyone ['s cards]|[all] cards) (alone|be|(as|where) (it is|they are|is))|${NOT} (do anything|act|use (it|my (power|ability|action)))`,
    ],
    answers: ["nothing|nobody|none"],
    who: "player",
    list: choices.find(({ ask }) => ask.list)?.ask.list,
    stakes: "changeable",
    topic: "pass",
    isOpen: isAsked,
    isAsked,
    make: () => move({ type: "pass" }),
  };
  return [...choices.flatMap(entriesOf), ...[...words].map((word) => misuseOf(word, choices)), passing];
}
