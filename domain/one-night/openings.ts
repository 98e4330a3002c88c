import { indexesWhere, nth } from "../game/arrays.ts";
import type { Ask } from "../game/command.ts";
import { type Opening, openingOf, PASSING } from "../game/opening.ts";
import { UNVOTING, VOTING } from "../game/vote-words.ts";
import { asksOf } from "./dealt.ts";
import type { OneNight } from "./play.ts";
import { ROLES } from "./roles/list.ts";

/** What a seat could do by private mail. A null seat is any player, whatever the role. */
export function openings(game: OneNight, seat: number | null, writer: number): Opening[] {
  const among = indexesWhere(game.seats, (_, other) => other !== writer);
  const voting: Opening[] = [
    {
      ...VOTING,
      takes: ["players"],
      among,
      command: ({ players }) => ({ move: { type: "vote", target: nth(players, 0) } }),
    },
    { ...UNVOTING, takes: ["players"], among, obvious: [], command: () => ({ move: { type: "vote", target: null } }) },
  ];
  const opening = (ask: Ask): Opening => openingOf(ask, ask.self ? [...among, writer] : among);
  if (seat === null)
    return [
      ...voting,
      ...ROLES.flatMap(({ asks = [] }) => asks.map((ask): Opening => ({ ...opening(ask), solitary: true }))),
    ];
  if (game.phase.name === "day")
    return voting.with(0, { ...nth(voting, 0), verbs: `${VOTING.verbs}, kill, accuse`, implied: true });
  const asks = asksOf(game.play, seat).map((ask): Opening => ({ ...opening(ask), implied: true }));
  return [...asks, ...(asks.length > 0 ? [PASSING] : []), nth(voting, 0)];
}
