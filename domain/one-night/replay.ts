import * as z from "zod/mini";
import { type Choice, SPARES } from "../language/command.ts";
import { Mismatch, placeOf, type Replay } from "../record/replay.ts";
import { asksOf } from "./moves.ts";
import { resolveNight } from "./night.ts";
import { newPlay } from "./play.ts";
import { fatesOf, judge } from "./verdict.ts";

const name = z.nullable(z.string());
const choice = z.object({ verb: z.string(), of: z.enum(["players", "spares"]), targets: z.array(z.string()) });
const schema = z.object({
  moves: z.array(z.object({ player: z.string(), copied: name, choice: z.nullable(choice), vote: name })),
});

export const replayOneNight: Replay = (record, { cards, names, seed, unfilled }) => {
  const play = newPlay(cards);
  for (const move of schema.parse(record).moves) {
    const seat = placeOf(names, move.player);
    const illegal = new Mismatch(`${move.player} could not have made that move.`);
    if ([move.copied, move.vote].includes(move.player) || (move.copied && cards[seat] !== "doppelganger"))
      throw illegal;
    if (move.copied) play.copied = placeOf(names, move.copied);
    play.votes[seat] = move.vote === null ? null : placeOf(names, move.vote);
    if (!move.choice) continue;
    const { verb, of, targets } = move.choice;
    const made: Choice = {
      verb,
      of,
      targets: targets.map((target) => placeOf(of === "spares" ? SPARES : names, target)),
    };
    if (!asksOf(play, seat).some((ask) => ask.verb === verb && ask.of === of && ask.count === targets.length))
      throw illegal;
    play.choices[seat] = made;
  }
  const dawn = resolveNight(play, names, seed);
  return fatesOf(cards, dawn, judge(dawn.roles, play.votes, unfilled));
};
