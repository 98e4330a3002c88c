import { type NightChoice, nightChoices } from "../commands/night-choices.ts";
import { answering, move, NOT } from "../commands/phrases.ts";
import { tableWith } from "../commands/table.ts";
import { UNVOTE, UNVOTING, VOTE, VOTED, votingFor } from "../commands/voting.ts";
import { present } from "../game/arrays.ts";
import type { Act, AimedAct, Command } from "../game/command.ts";
import type { ConditionEntry, Entry, HelpReader, Vocabulary } from "../game/vocabulary.ts";
import { asksNow } from "./choices.ts";
import type { Classic } from "./play.ts";
import { asksOf } from "./powers.ts";
import { ROLES } from "./roles/list.ts";
import { type ClassicSettings, votesFreely } from "./settings.ts";
import { roleAt } from "./village.ts";

const gameOf = ({ game }: Vocabulary): Classic => game as Classic;
const isFree = ({ settings }: Pick<HelpReader, "settings">): boolean =>
  votesFreely((settings as ClassicSettings).lynch);
const accusedIn = (vocabulary: Vocabulary): number | null => gameOf(vocabulary).play?.trial?.accused ?? null;

const roleOf = (vocabulary: Vocabulary) =>
  vocabulary.writer.seat === null ? null : roleAt(gameOf(vocabulary), vocabulary.writer.seat);

/** By night a wolf's "vote" is for the pack's victim. Anyone else's is an order for the next day. */
const isForDay = (vocabulary: Vocabulary): boolean =>
  vocabulary.game.phase.name === "day" || !roleOf(vocabulary)?.powers?.some(({ ask }) => ask.list);
const hasTrials = (vocabulary: Vocabulary): boolean => isForDay(vocabulary) && !isFree(vocabulary.game);
const hasFreeVote = (vocabulary: Vocabulary): boolean => isForDay(vocabulary) && isFree(vocabulary.game);
const isJudging = (vocabulary: Vocabulary): boolean =>
  vocabulary.isAhead ? !isFree(vocabulary.game) : ![null, vocabulary.writer.seat].includes(accusedIn(vocabulary));
const mayNominate = (vocabulary: Vocabulary): boolean =>
  vocabulary.isAhead ? !isFree(vocabulary.game) : hasTrials(vocabulary) && accusedIn(vocabulary) === null;

function toSecond(vocabulary: Vocabulary): number[] {
  const { seat } = vocabulary.writer;
  return gameOf(vocabulary).play.nominations.flatMap(({ by, nominee }) =>
    by === seat || nominee === seat ? [] : nominee,
  );
}

const acts = (...steps: Act[]): Command => move({ type: "acts", when: null, acts: steps });

/** A spelling may leave its target to the rules. An offer has to name one, so a post and other words take the obvious one. */
const aimed =
  (verb: AimedAct["verb"], obvious: (vocabulary: Vocabulary) => readonly (number | null)[] = () => []): Entry["make"] =>
  ({ players: [named] }, vocabulary, isSpelled) => {
    if (vocabulary.isAhead) return acts({ verb, target: named ?? null });
    const [target = null, other] =
      named !== undefined ? [named] : isSpelled && !vocabulary.list ? [] : obvious(vocabulary);
    if (target !== null && other === undefined) return acts({ verb, target });
    return isSpelled ? acts({ verb, target: null }) : null;
  };

const theAccused = (vocabulary: Vocabulary): (number | null)[] => [accusedIn(vocabulary)];

const STEP = { who: "player", list: "table", stakes: "binding" } as const;
const BALLOT = { ...STEP, topic: "vote" } as const;
const WHOM = "(<player>|him|her|them|it|that|the (accused|nominee)|that (player|person))";
const HIM = "(<player>|<him>|<you>|accused)";
const NO_LYNCH = "(no (lynch|lynching|elim|elimination|execution)|nolynch)";
const MY_VERDICT = "(((my|our) (vote|verdict)|verdict) [on (lynch|lynching) [<former>]] [is])";
const CHANGE_TO = "(say|go with|for me it is|(change|switch) [my vote] [from (lynch|spare|guilty|innocent|yes|no)] to)";
const ON_THE_LYNCH = "((to|for|on) (lynch|lynching))";
const NOMINATE = "(nominate|nom)";
const MOTION = "(nomination|motion|nom)";

const withTrials = (reader: HelpReader): boolean => reader.plays && !isFree(reader);

const STEPS: readonly Entry[] = [
  {
    ...STEP,
    spellings: [`${NOMINATE} (<player>|<him>|it|that|the (accused|nominee)|that (player|person))`],
    wordings: [
      `(${NOMINATE}|accuse|propose|put (up|forward)) ${VOTED} [for (lynch|lynching|trial|gallows|rope)|of being <role>]|put ${VOTED} (up|forward|on (trial|block|stand)) [for (lynch|lynching|trial)]`,
      `[make] [my] (nomination|nominee) [is|goes] [to|for|of] <player>|<player> (is|gets) my (nomination|nominee)`,
    ],
    targets: "<player>",
    isOpen: mayNominate,
    make: aimed("nominate"),
    help: (reader) => [withTrials(reader) && [`*nominate ${reader.someone}*`, "opens a nomination"]],
  },
  {
    ...STEP,
    spellings: [`(second|2nd) [(the|that|this) ${MOTION} [of|for|against]] [${WHOM}]`, `[${MOTION}] seconded`],
    wordings: [
      `(second|2nd|support|back) [that|this|<former> 's] ${MOTION} (of|for|against|on) <player>`,
      `(second|support|back) [that|this] ${MOTION}|second (this|that one)|[be] seconder`,
    ],
    answers: ["plus 1"],
    targets: "<player>",
    isEveryday: true,
    isOpen: mayNominate,
    isAsked: (vocabulary) => toSecond(vocabulary).length === 1,
    make: aimed("second", toSecond),
    help: (reader) => [withTrials(reader) && [`*second ${reader.someone}*`, "turns another's nomination into a trial"]],
  },
  {
    // "Bob's nomination" may be his own or that of him, so it is understood only where one of the two is open.
    ...STEP,
    spellings: [`second <player> 's ${MOTION}`],
    make({ players: [named] }, vocabulary) {
      const open = gameOf(vocabulary).play?.nominations ?? [];
      const [target = named ?? null, other] = new Set(
        open.flatMap(({ by, nominee }) => (by === named || nominee === named ? nominee : [])),
      );
      return other === undefined
        ? acts({ verb: "second", target })
        : { problem: { type: "second-needs-name" }, doubt: "slip" };
    },
  },
  {
    ...STEP,
    spellings: [
      "[(make|post|use|read|say) [this|the following] [as]|(here|this) is] [my] defense [[is] : <text>]",
      "defend myself",
    ],
    wordings: [
      "in my [own] defense [(:|,) <text>]|defend myself (:|,) <text>|my defense is [that] <text>|that is my defense",
    ],
    isEveryday: true,
    runsOn: "to a command",
    isOpen: (vocabulary) =>
      accusedIn(vocabulary) === vocabulary.writer.seat && gameOf(vocabulary).play.trial?.defense === "awaited",
    // At the table the post itself is the defense.
    make: ({ text = "" }, { list }) => acts({ verb: "defense", text: list ? "" : text }),
    help: (reader) => [withTrials(reader) && ["*defense*", "marks the accused's one defense"]],
  },
  {
    ...BALLOT,
    spellings: [`${VOTE} ${WHOM}`, `vote (to lynch|to hang|lynch|(yes|aye|guilty) [[on] ${WHOM}])`],
    wordings: votingFor(VOTED),
    targets: "<player>",
    isOpen: (vocabulary) => isForDay(vocabulary) && accusedIn(vocabulary) !== vocabulary.writer.seat,
    make: aimed("vote", theAccused),
    help: (reader) => [
      reader.plays && [
        `*vote ${reader.someone}*`,
        isFree(reader) ? "casts your vote, or moves it" : "votes to lynch, and nominates or seconds if need be",
      ],
    ],
  },
  {
    // In private these could as well change a night choice.
    ...BALLOT,
    spellings: [],
    wordings: [
      `(change|switch) [over] [from <former>] to <player>|hammer <player>|(v :|plus plus|vote change [to]) <player>`,
    ],
    isOpen: (vocabulary) => vocabulary.list === "table" && hasFreeVote(vocabulary),
    make: aimed("vote"),
  },
  {
    ...BALLOT,
    spellings: [],
    wordings: [
      `(find|declare|say) (${HIM}|<he>) [is] guilty|${MY_VERDICT} (guilty|yes|aye|to (lynch|hang|convict))`,
      answering("yes|aye|guilty"),
      `[it is] yes [from me] ${ON_THE_LYNCH}|${CHANGE_TO} (guilty|yes|aye|lynch)`,
      `vote (to (convict|execute|eliminate|kill)|for (lynch|lynching|rope|death)|in (favour|favor))|in (favour|favor) of (lynch|lynching)|let ${HIM} (hang|swing)|off with (his|her|their) head`,
    ],
    answers: ["yes|plus 1|hang"],
    isOpen: isJudging,
    isAsked: isJudging,
    make: aimed("vote", theAccused),
  },
  {
    ...BALLOT,
    spellings: [`(vote ((no|nay|innocent|not guilty) [on]|not to lynch|to spare|to acquit)) [${WHOM}]|spare ${WHOM}`],
    wordings: [
      `vote [for] ${HIM} to (be (spared|acquitted|freed|saved)|live|stay|survive|go free)|vote [that] ${HIM} (lives|stays [alive]|goes free|is (innocent|not guilty))`,
      `(spare|save|acquit|pardon|release|free) ${HIM} ['s life]|let ${HIM} (go|live|off|walk) [free]|set ${HIM} free|keep ${HIM} alive|mercy (for|on) ${HIM}|(find|declare|say) (${HIM}|<he>) [is] (innocent|not guilty)`,
      `vote ((for|that) ${HIM} (to be|be|is) (spared|freed|acquitted|released|saved)|for ${HIM} to (live|go free)|${HIM} ([,] (innocent|not guilty)|no|nay)|not guilty|for (mercy|acquittal)|spare)`,
      `vote (against (lynch|lynching|hanging)|to (save|free|not (lynch|hang))|not to hang) [${HIM}]|vote against|(do not|lets not) (lynch|hang) ${HIM}|vote to (let ${HIM} (live|go|off)|keep ${HIM} [alive])`,
      `[vote] ${NO_LYNCH} [(on|for) ${HIM}]|[it is] no [from me] ${ON_THE_LYNCH}`,
      answering("no|nay|not guilty|innocent"),
      `(${MY_VERDICT}|${CHANGE_TO}) (not guilty|innocent|no|nay|[to] (spare|acquit))`,
    ],
    answers: ["no|mercy"],
    targets: "<player>",
    isOpen: isJudging,
    isAsked: isJudging,
    make: aimed("spare", theAccused),
    help: (reader) => [withTrials(reader) && [`*spare ${reader.someone}*`, "votes against the lynch"]],
  },
  ...(
    [
      ["vote", "guilty [as charged]", "aye|yea|convict|lynch"],
      ["spare", "not guilty|innocent", "nay|spare|acquit"],
    ] as const
  ).flatMap(([verb, finding, verdict]): Entry[] => [
    {
      ...BALLOT,
      spellings: [],
      answers: [finding, verdict],
      isVerdict: true,
      isOpen: isJudging,
      isAsked: isJudging,
      make: aimed(verb, theAccused),
    },
    {
      // This may be only an opinion, so it is never sure.
      ...BALLOT,
      spellings: [],
      loosely: [`(<player>|he|she) (is|'s) (${finding})`],
      isOpen: isJudging,
      make: ({ players: [named] }, vocabulary) =>
        [undefined, accusedIn(vocabulary)].includes(named) ? acts({ verb, target: accusedIn(vocabulary) }) : null,
    },
  ]),
  {
    ...BALLOT,
    spellings: [`[${VOTE} [to|for] [a]] ${NO_LYNCH}|${VOTE} [for] (nobody|none)`],
    wordings: [
      `(go with|say|choose|(my|our) vote (is|goes) [to|for]) ${NO_LYNCH}|vote (no|(not to|to not) lynch [anyone]|to (skip|lynch nobody))|${NOT} (lynch|hang) anyone|skip lynch`,
    ],
    isEveryday: true,
    isOpen: hasFreeVote,
    make: () => acts({ verb: "no lynch", target: null }),
    help: (reader) => [reader.plays && isFree(reader) && ["*no lynch*", "votes that nobody dies today"]],
  },
  {
    // Whoever is used to trials may nominate where there are none, and is offered the vote.
    ...BALLOT,
    spellings: [],
    wordings: [`${NOMINATE} <player>`],
    isOpen: hasFreeVote,
    make: aimed("vote"),
  },
  {
    ...BALLOT,
    spellings: [UNVOTE],
    wordings: UNVOTING,
    isOpen: (vocabulary) => Boolean(gameOf(vocabulary).play.ballots[vocabulary.writer.seat ?? -1]),
    make: () => acts({ verb: "unvote" }),
    help: ({ plays }) => [plays && ["*unvote*", "withdraws your vote"]],
  },
  {
    ...BALLOT,
    spellings: ["abstain"],
    isEveryday: true,
    make: () => ({ problem: { type: "no-abstaining" }, doubt: "slip" }),
  },
  ...(["nominate", "second"] as const).map(
    (verb): Entry => ({
      ...BALLOT,
      spellings: [`${verb} (and|,|and then|then) ${VOTE} <player>`],
      make: ({ players: [target = null] }, { list }) =>
        verb === "second" && list ? null : acts({ verb, target }, { verb: "vote", target }),
    }),
  ),
  {
    ...STEP,
    spellings: ["nominate|spare|lynch"],
    isEveryday: true,
    make: () => ({ problem: { type: "names-nobody" }, doubt: "unknown" }),
  },
  {
    ...STEP,
    spellings: ["proclaim [myself]"],
    wordings: ROLES.flatMap(({ proclaims }) => present(proclaims)),
    isEveryday: true,
    testsAClaim: true,
    isOpen: (vocabulary) => vocabulary.list !== null || roleOf(vocabulary)?.proclaims !== undefined,
    make: () => acts({ verb: "proclaim" }),
  },
];

const ORDERS: readonly Entry[] = [
  {
    spellings: ["[my|list] orders"],
    wordings: ["(show|list|send|what are) [me] my [standing] orders|do i have any orders"],
    who: "player",
    stakes: "report",
    make: () => move({ type: "orders" }),
    help: (reader) => {
      const { plays, someone } = reader;
      const example = isFree(reader)
        ? `If anyone votes for ${someone}, vote ${someone}`
        : `If ${someone} is nominated, second, then vote to lynch`;
      return [
        plays && [example, "is a standing order, posted for you while you are away"],
        plays && ["orders", "lists them, and “cancel orders” drops them"],
      ];
    },
  },
  {
    spellings: ["cancel (order|[my|all] orders)"],
    wordings: [
      "(cancel|drop|clear|delete|remove|withdraw|scrap|forget) [all] [of] [my|that] [standing] (order|orders)",
    ],
    who: "player",
    stakes: "changeable",
    make: () => move({ type: "cancel-orders" }),
  },
];

const CHOICES = [...new Set(ROLES.flatMap(asksOf))].map((ask): NightChoice => {
  const isTheirs = (vocabulary: Vocabulary): boolean => present(roleOf(vocabulary)).flatMap(asksOf).includes(ask);
  return {
    ask,
    isTheirs,
    isOneOfSeveral: ROLES.some(({ powers = [] }) => powers.length > 1 && powers.some((power) => power.ask === ask)),
    isAsked: (vocabulary) =>
      vocabulary.game.phase.name === "night" &&
      isTheirs(vocabulary) &&
      (roleOf(vocabulary)?.standingChoice?.ask === ask ||
        asksNow(gameOf(vocabulary), vocabulary.writer.seat ?? -1).includes(ask)),
  };
});

/** The pack votes on its victim. */
const PACK_VOTES = CHOICES.filter(({ ask }) => ask.list && ask.count === 1).map(
  ({ ask: { verb, of, list }, isAsked }): Entry => ({
    spellings: [],
    wordings: votingFor(VOTED),
    targets: "<player>",
    who: "player",
    list,
    stakes: "changeable",
    topic: verb,
    isOpen: isAsked,
    make: ({ players: targets }) =>
      targets.length === 1 ? move({ type: "choice", choice: { verb, of, targets } }) : null,
  }),
);

export const COMMANDS: readonly Entry[] = tableWith([...STEPS, ...ORDERS, ...nightChoices(CHOICES), ...PACK_VOTES]);

const WHO = "<who>";
const IS = "(is [ever]|'s|am|are|be|get|gets|has been|have been)";

const on = (event: "nominated" | "accused" | "defended" | "died", pattern: string): ConditionEntry => ({
  pattern,
  make: ([who = null]) => ({ event, who }),
});

export const CONDITIONS: readonly ConditionEntry[] = [
  on(
    "nominated",
    `${WHO} ${IS} nominated|(anyone|someone|they) ((nominate|nominates|nom|noms) ${WHO}|(put|puts) ${WHO} (up|forward))`,
  ),
  on(
    "accused",
    `${WHO} ((${IS}|ends up) (accused|seconded|[put|brought] (on|to) trial)|(become|becomes) the accused|(goes|go|ends up|end up|comes) (on|to) trial|stands trial)|(anyone|someone|they) ((accuse|accuses) ${WHO}|(put|puts) ${WHO} on trial)|(it comes to|there is) a (vote|trial) (on|of|for) ${WHO}`,
  ),
  on(
    "defended",
    `${WHO} ([has|have] defended|defend|defends|(has made|makes|posts) (a|his|her|their) defense) [himself|herself|themselves|myself]`,
  ),
  on("died", `${WHO} ([has|have] died|die|dies|${IS} (dead|killed))`),
  {
    pattern: `${WHO} (vote|votes|(has|have) voted) [[for|to lynch] ${WHO}]`,
    make: ([who = null, target = null]) => ({ event: "votes", who, target }),
  },
];
