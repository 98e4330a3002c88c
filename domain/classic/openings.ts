import { nth, present } from "../game/arrays.ts";
import type { Act, Command } from "../game/command.ts";
import { type Opening, openingOf, PASSING } from "../game/opening.ts";
import { UNVOTING, VOTING } from "../game/vote-words.ts";
import { powersOf } from "./choices.ts";
import type { Classic } from "./play.ts";
import { ROLES } from "./roles/list.ts";
import { roleAt } from "./village.ts";

const act = (step: Act): Command => ({ move: { type: "acts", when: null, acts: [step] } });

const aimed =
  (verb: "nominate" | "second" | "vote" | "spare"): Opening["command"] =>
  ({ players }) =>
    act({ verb, target: nth(players, 0) });

/** The steps of a lynch. They depend on nothing but what the table knows. */
function dayOpenings({ play }: Classic, writer: number, among: readonly number[]): Opening[] {
  const { trial, nominations, ballots } = play;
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
  const unvoting = present<Opening>(
    ballots[writer] && { ...UNVOTING, ...at, obvious: [], command: () => act({ verb: "unvote" }) },
  );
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

/** What a seat could do by private mail. A null seat is any player, whatever the role. */
export function openings(game: Classic, seat: number | null, writer: number): Opening[] {
  const everyone = [...game.seats.keys()];
  const others = everyone.filter((other) => other !== writer);
  const byDay = game.phase.name === "day";
  const powers = (seat === null ? ROLES : [roleAt(game, seat)]).flatMap((role) => role.powers ?? []);
  const asked = seat === null || byDay ? [] : powersOf(game, seat);
  const choices = [...new Set(powers)].map((power): Opening => {
    const opening = openingOf(power.ask, power.onSelf ? everyone : others);
    // The pack votes on its victim.
    const verbs = power.ask.list && !byDay ? `${opening.verbs}, vote` : opening.verbs;
    return { ...opening, verbs, ...(asked.includes(power) && { implied: true }) };
  });
  const steps = byDay || choices.every(({ verbs }) => !verbs.endsWith("vote")) ? dayOpenings(game, writer, others) : [];
  return [...steps, ...choices, ...(asked.length > 0 ? [PASSING] : [])];
}
