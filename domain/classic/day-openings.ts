import { nth, present } from "../game/arrays.ts";
import type { Act, Ask, Command } from "../game/command.ts";
import type { Opening } from "../game/opening.ts";
import { UNVOTING, VOTING } from "../game/vote-words.ts";
import type { Classic } from "./play.ts";

const act = (step: Act): Command => ({ move: { type: "acts", when: null, acts: [step] } });

const aimed =
  (verb: "nominate" | "second" | "vote" | "spare"): Opening["command"] =>
  ({ players }) =>
    act({ verb, target: nth(players, 0) });

const unvotingFor = ({ play }: Classic, writer: number, among: readonly number[]): Opening[] =>
  present<Opening>(
    play.ballots[writer] && {
      ...UNVOTING,
      takes: ["players"],
      among,
      obvious: [],
      command: () => act({ verb: "unvote" }),
    },
  );

/** At the table the bare verb is talk, as in "I proclaim my innocence". */
export const proclaiming = ({ verbs, nouns }: NonNullable<Ask["plainly"]>, privately: boolean): Opening => ({
  verbs: `${privately ? "proclaim, " : ""}proclaim myself, ${verbs}`,
  nouns,
  command: () => act({ verb: "proclaim" }),
});

export function trialOpenings(game: Classic, writer: number, among: readonly number[]): Opening[] {
  const { trial, nominations } = game.play;
  const at = { takes: ["players"], among } as const;
  if (trial?.accused === writer) {
    return trial.defense === "awaited"
      ? [
          {
            verbs: "defense, defence, defend",
            nouns: "myself, here",
            command: () => act({ verb: "defense", text: "" }),
          },
        ]
      : [];
  }
  const unvoting = unvotingFor(game, writer, among);
  if (trial) {
    const judging = { ...at, obvious: [trial.accused] };
    return [
      {
        ...VOTING,
        ...judging,
        verbs: `${VOTING.verbs}, guilty, string up`,
        answers: "aye, yea, yes, plus 1",
        nouns: `${VOTING.nouns}, find, say, rope`,
        command: aimed("vote"),
        denied: aimed("spare"),
      },
      {
        ...judging,
        verbs:
          "spare, spared, acquit, innocent, save, pardon, release, free, live, vote against, vote no, vote nay, let him go, let her go",
        answers: "nay, no, mercy",
        nouns: "vote, change, switch, find, say, let, set, lynch",
        command: aimed("spare"),
      },
      ...unvoting,
    ];
  }
  const open = nominations
    .filter(({ by, nominee }) => by !== writer && nominee !== writer)
    .map(({ nominee }) => nominee);
  return present<Opening>(
    {
      ...at,
      verbs: "nominate, nom, nomination, accuse, put up, put forward, trial",
      nouns: "lynch, lynching",
      command: aimed("nominate"),
    },
    {
      ...at,
      verbs: "second, seconded, 2nd",
      answers: "plus 1",
      nouns: "nomination, nom, motion",
      obvious: open.length === 1 ? open : undefined,
      command: aimed("second"),
    },
    { ...VOTING, ...at, command: aimed("vote") },
    ...unvoting,
  );
}

/** Whoever is used to trials may nominate, and is offered the vote. */
export const voteOpenings = (game: Classic, writer: number, among: readonly number[]): Opening[] => [
  {
    ...VOTING,
    verbs: `${VOTING.verbs}, string up, nominate, nom`,
    takes: ["players"],
    among,
    command: aimed("vote"),
  },
  {
    verbs:
      "vote no lynch, vote for no lynch, vote to no lynch, go with no lynch, say no lynch, vote not to lynch, vote to not lynch, vote no, vote nobody, vote for nobody, lynch nobody, hang nobody, not lynch anyone, not to lynch anyone, skip the lynch",
    // Amid other words it is only spoken of.
    answers: "no lynch",
    nouns: "vote, change, switch, move",
    command: () => act({ verb: "no lynch", target: null }),
  },
  ...unvotingFor(game, writer, among),
];
