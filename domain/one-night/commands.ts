import { nightChoices } from "../commands/night-choices.ts";
import { choosing, move } from "../commands/phrases.ts";
import { tableWith } from "../commands/table.ts";
import { looselyVotingFor, UNVOTE, UNVOTING, VOTED, votingFor } from "../commands/voting.ts";
import type { Ask } from "../game/command.ts";
import type { Entry, Vocabulary } from "../game/vocabulary.ts";
import { asksOf } from "./dealt.ts";
import type { OneNight } from "./play.ts";
import { ROLES } from "./roles/list.ts";

const isDay = ({ game }: Vocabulary): boolean => game.phase.name === "day";

const isAskedFor =
  (ask: Ask) =>
  ({ game, writer: { seat } }: Vocabulary): boolean =>
    game.phase.name === "night" && seat !== null && asksOf((game as OneNight).play, seat).includes(ask);

const VOTE = {
  who: "player",
  stakes: "changeable",
  secret: "secret-vote",
  topic: "vote",
  targets: "<player>",
} as const;

const voteFor: Entry["make"] = ({ players: [target] }, _, isSpelled) => {
  if (target !== undefined) return move({ type: "vote", target });
  return isSpelled ? { problem: { type: "vote-needs-name" }, doubt: "unknown" } : null;
};

export const COMMANDS: readonly Entry[] = tableWith([
  ...nightChoices(
    [...new Set(ROLES.flatMap(({ asks = [] }) => asks))].map((ask) => ({
      ask,
      isTheirs: isAskedFor(ask),
      isAsked: isAskedFor(ask),
    })),
  ),
  {
    ...VOTE,
    spellings: [
      "((change|move|switch) [my] vote to|my vote is [for]|[cast my] vote [to lynch|to hang|for|lynch]|lynch) <player>",
      "vote",
    ],
    wordings: votingFor(VOTED),
    make: voteFor,
  },
  {
    ...VOTE,
    spellings: [],
    loosely: [...looselyVotingFor(VOTED), ...choosing(VOTED)],
    hints: [
      "it (is|must be|(has|is|has got|is got) to be) <player>|<player> (is|must be|has to be) (werewolf|wolf|one|guilty)",
    ],
    answers: ["<player> [[,] not <former>]"],
    isOpen: (vocabulary) => isDay(vocabulary) && vocabulary.list === null,
    isAsked: isDay,
    make: voteFor,
  },
  {
    ...VOTE,
    spellings: [UNVOTE],
    wordings: UNVOTING,
    targets: undefined,
    isOpen: isDay,
    make: () => move({ type: "vote", target: null }),
    help: ({ plays, phase }) => [plays && phase === "day" && ["unvote", "withdraws your vote"]],
  },
]);
