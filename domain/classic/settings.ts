import { present } from "../game/arrays.ts";
import type { Setting, SettingReader } from "../game/contract.ts";
import type { Reason } from "../game/reason.ts";
import type { Settings } from "../game/settings.ts";
import { DEFAULT_SETTINGS } from "../game/settings.ts";
import { HOUR } from "../game/time.ts";
import { parseLength } from "../language/lengths.ts";
import { endOfMatch } from "../language/pattern.ts";
import { flag, isNo, lasting, lengthSetting } from "../language/setup/settings.ts";
import { endsClause, wordsIn } from "../language/words.ts";

/** `full` and `short` are trials. The others are free votes. */
export type LynchRule = "full" | "short" | "plurality" | "majority";

export interface ClassicSettings extends Settings {
  readonly lynch: LynchRule;
  readonly defense: number | "required";
  readonly vote: number;
  readonly reconsider: number;
  readonly overtime: boolean;
  readonly hammer: boolean;
  readonly tie: "nobody" | "lot";
  /** What the living learn of the dead. */
  readonly reveal: "role" | "team" | "none";
  readonly graveyard: boolean;
  readonly earlyDawn: boolean;
}

export const CLASSIC_DEFAULTS: ClassicSettings = {
  ...DEFAULT_SETTINGS,
  lynch: "full",
  defense: 12 * HOUR,
  vote: 24 * HOUR,
  reconsider: 0,
  overtime: false,
  hammer: false,
  tie: "nobody",
  reveal: "role",
  graveyard: false,
  earlyDawn: false,
};

export const votesFreely = (lynch: LynchRule): lynch is "plurality" | "majority" =>
  lynch === "plurality" || lynch === "majority";

/** Reads one of a few values, each with a pattern for its spellings. */
function optionSetting<Key extends "lynch" | "tie" | "reveal">(
  key: Key,
  spellings: Readonly<Record<ClassicSettings[Key], string>>,
): SettingReader<ClassicSettings> {
  return (typed) => {
    const words = wordsIn(typed).filter((word) => !endsClause(word));
    const [value] =
      Object.entries<string>(spellings).find(([, pattern]) => endOfMatch(pattern, 0, words) === words.length) ?? [];
    if (!value) return { problem: { type: "no-option", typed, options: Object.keys(spellings) } };
    return { [key]: value } as Partial<ClassicSettings>;
  };
}

const readDefense = lengthSetting<ClassicSettings>((defense) => ({ defense }));
const readReconsider = lengthSetting<ClassicSettings>((reconsider) => ({ reconsider }));

const DEFENSE = "(defense|defenses|defences|defend)";
const VOTING = "(vote|votes|voting|lynch|lynches|lynching|rule|rules)";
const TIE = "(tie|ties|tied (vote|votes)|tiebreak|tiebreaks|tiebreaker|tie (break|breaks|breaker))";
const ON_A_TIE = `[if|when] [there|it] ${TIE}`;
const NOBODY = "(nobody [dies|lynched|hangs]|none|no (lynch|death|kill|elimination))";
const BY_LOT = "([draw|drawn] [by] (lot|lots)|[at] (random|randomly)|rand|coin [flip|toss]|coinflip|cointoss)";
const ROLES = "(role|roles|cards|identities)";
const TEAMS = "(team|teams|side|sides|alignment|alignments|faction|factions)";
const SHOW = "(reveal|reveals|revealed|revealing|show|shown|flip|flips)";
const ON_DEATH = "[[upon|after|when] [someone|people|players|they] (death|dead|die|dies)]";
const THE_DEAD = "(dead [players|people]|ghosts)";

export const CLASSIC_SETTINGS: readonly Setting<ClassicSettings>[] = [
  {
    key: "defense",
    labels: ["defence"],
    read: (value) => (/^required$/i.test(value) ? { defense: "required" } : readDefense(value)),
    ...lasting(DEFENSE),
    phrases: { required: `${DEFENSE} (required|mandatory)|(required|mandatory|require) ${DEFENSE}` },
    help: [["12h", "sets the time for a defense"]],
  },
  {
    key: "vote",
    read: lengthSetting((vote) => ({ vote })),
    ...lasting("(vote|votes|voting)"),
    help: [["24h", "sets the time for the vote after it"]],
  },
  {
    key: "reconsider",
    read: (value) => (isNo(value) || parseLength(value) === 0 ? { reconsider: 0 } : readReconsider(value)),
    ...lasting("reconsider"),
    help: [["2h", "holds a lynch that long after the defense"]],
  },
  {
    key: "overtime",
    ...flag((overtime) => ({ overtime }), { yes: "overtime" }),
    help: [["yes", "lets an open trial finish after the deadline"]],
  },
  {
    key: "early dawn",
    ...flag((earlyDawn) => ({ earlyDawn }), {
      yes: "early (dawn|dawns)|(end (night|nights)|(night|nights) (end|ends)) early",
    }),
    topic: "(night|nights|dawn) <any> (early|when <any> (everyone|all)|once <any> (everyone|all))",
    help: [["yes", "ends a night once every choice is in"]],
  },
  {
    key: "lynch",
    read: optionSetting("lynch", {
      short: "short",
      full: "long|full|normal|standard|default|[by] (trial|trials)",
      plurality: `[by] (plurality [${VOTING}]|[the] most votes)`,
      majority: `[by] [absolute|strict] majority [${VOTING}|only]`,
    }),
    phrases: {
      plurality: `[${VOTING}] plurality [${VOTING}]|[${VOTING}] most votes [wins|dies|hangs|lynched|${VOTING}]`,
      majority: `${VOTING} [absolute|strict] majority|[absolute|strict] majority (${VOTING}|only|<end>)`,
      short: `short (trials|${VOTING})|lynch short|no (seconds|seconding|seconder) [needed|required]`,
      full: `(full|normal|standard) (trials|${VOTING})|lynch (full|trial)|trials`,
    },
    topic: `plurality|trials|nominations|(free|open) ${VOTING}|${VOTING} <any> majority|majority <any> ${VOTING}`,
    help: [
      ["short", "needs no second"],
      ["plurality", "has no trials: the most votes at the deadline lynch"],
      ["majority", "has no trials: more than half of the living lynch at once"],
    ],
  },
  {
    key: "hammer",
    ...flag((hammer) => ({ hammer }), { yes: "(hammer|hammers|hammering) [rule|votes]" }),
    help: [["yes", "lets a majority end a plurality day early"]],
  },
  {
    key: "tie",
    read: optionSetting("tie", { nobody: NOBODY, lot: BY_LOT }),
    phrases: {
      nobody: `${NOBODY} ${ON_A_TIE}|${ON_A_TIE} [,] [means|mean|kill|kills] ${NOBODY}`,
      lot: `${BY_LOT} ${ON_A_TIE}|[break|decide|settle] ${ON_A_TIE} [,] [broken|decided|settled|resolved|go] ${BY_LOT}`,
    },
    topic: "ties|(a|on) tie (<end>|vote|means)|tied (vote|votes)|tiebreak|tiebreaks|tiebreaker",
    help: [["lot", "draws among those tied, where otherwise nobody dies"]],
  },
  {
    key: "reveal",
    read: optionSetting("reveal", {
      role: "[full] (role|roles)|full|all|card|cards|yes|on",
      team: `[only] ${TEAMS} [only]`,
      none: "none|no|nothing|off|never|hidden|no reveal",
    }),
    phrases: {
      role: `(${SHOW} [full] ${ROLES}|${ROLES} ${SHOW}|full ${SHOW}|reveal|reveals|flips) ${ON_DEATH}`,
      team: `(${SHOW} [only|just] [their] ${TEAMS}|${TEAMS} [only] ${SHOW}) [only] ${ON_DEATH}`,
      none:
        `((hide|hidden|secret) roles|roles (hidden|secret|(not|never) ${SHOW})|no flip|flipless|` +
        `reveal (none|nothing)|nothing ${SHOW}) ${ON_DEATH}`,
    },
    opposites: { role: "none" },
    topic: `(${SHOW}|see|learn) <any> (roles|alignment|death)|(roles|alignment) <any> (${SHOW}|hidden|secret)`,
    help: [
      ["team", "shows only the team of the dead"],
      ["none", "shows nothing of them"],
    ],
  },
  {
    key: "closed",
    ...flag((closed) => ({ closed }), {
      yes: "(closed|secret|hidden) (setup|set up|deck|role list)|closed game|(setup|set up|deck|role list) (closed|secret|hidden)",
      no: "open (setup|set up|deck)",
    }),
    topic: "(tell|announce|show|know) <any> (deck|role list)",
    help: [["yes", "keeps the deck secret until the result"]],
  },
  {
    key: "graveyard",
    ...flag((graveyard) => ({ graveyard }), {
      yes: `graveyard [chat|thread|list] [${THE_DEAD}]|${THE_DEAD} [can|may] (chat|talk|thread) [among themselves|other]`,
    }),
    topic: `${THE_DEAD} <any> (chat|talk|thread|channel|list)|(chat|thread|channel|list) <any> ${THE_DEAD}`,
    help: [["yes", "lets the dead talk among themselves"]],
  },
];

/** A setting that the chosen way to lynch would ignore is refused. A majority is a hammer already. */
export function conflicts(settings: ClassicSettings): (readonly [key: string, Reason])[] {
  const { lynch, hammer, tie, reconsider, vote } = settings;
  const free = votesFreely(lynch);
  const ofTrials = (["defense", "vote", "reconsider", "overtime"] as const).filter(
    (key) => free && settings[key] !== CLASSIC_DEFAULTS[key],
  );
  const ofPlurality = present(hammer && !free && "hammer", tie === "lot" && lynch !== "plurality" && "tie");
  return present<readonly [string, Reason]>(
    ...ofTrials.map((key) => [key, { type: "needs-trials", key, lynch }] as const),
    ...ofPlurality.map((key) => [key, { type: "needs-plurality", key }] as const),
    !free && reconsider >= vote && ["reconsider", { type: "reconsider-too-long" }],
  );
}
