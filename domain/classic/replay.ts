import * as z from "zod/mini";
import { Mismatch, placeOf, type Replay } from "../record/replay.ts";
import { cardOf } from "../rules.ts";
import { powerOn, resolveNight, targetProblem } from "./night.ts";
import { ROLES } from "./order.ts";
import { majorityOf } from "./tally.ts";
import { fatesOf, winnerOf } from "./victory.ts";

const [name, round] = [z.string(), z.number()];
const names = z.array(name);

const night = z.object({
  type: z.literal("night"),
  round,
  choices: z.array(z.object({ player: name, targets: names })),
  wordless: names,
  unfilled: names,
  deaths: z.array(z.object({ player: name })),
});
const trial = z.object({
  type: z.literal("trial"),
  round,
  accused: name,
  defense: z.string(),
  lynch: names,
  spare: names,
  outcome: z.string(),
});
const removal = z.object({ type: z.literal("removal"), round, player: name });
const schema = z.object({ history: z.array(z.discriminatedUnion("type", [night, trial, removal])) });

export const replayClassic: Replay = (record, table) => {
  const village = {
    roles: table.cards.map((id) => cardOf(ROLES, id)),
    alive: table.cards.map(() => true),
    memory: table.cards.map((): readonly number[] => []),
    names: table.names,
  };
  const living = (player: string): number => {
    const seat = placeOf(table.names, player);
    if (!village.alive[seat]) throw new Mismatch(`${player} takes part after dying.`);
    return seat;
  };

  function replayNight(deed: z.output<typeof night>): number[] {
    const choices = deed.choices.map(({ player, targets }) => ({ seat: living(player), targets: targets.map(living) }));
    for (const { seat, targets } of choices) {
      const power = powerOn(village, seat, deed.round);
      const once = choices.filter((choice) => choice.seat === seat).length === 1;
      if (once && power?.ask.count === targets.length && !targetProblem(village, power, seat, targets)) continue;
      throw new Mismatch(`${table.names[seat]} could not have made that choice on night ${deed.round}.`);
    }
    const dawn = resolveNight(village, {
      round: deed.round,
      choices,
      wordless: deed.wordless.map(living),
      unfilled: deed.unfilled.map(living),
    });
    const dead = dawn.deaths.map(({ seat }) => seat);
    if (String(dead) !== String(deed.deaths.map(({ player }) => living(player))))
      throw new Mismatch(`The choices of night ${deed.round} give other deaths.`);
    village.memory = dawn.memory;
    return dead;
  }

  function replayTrial(deed: z.output<typeof trial>): number[] {
    const everyone = [deed.accused, ...deed.lynch, ...deed.spare].map(living);
    if (new Set(everyone).size < everyone.length)
      throw new Mismatch(`Someone votes twice, or as the accused, on day ${deed.round}.`);
    const carried =
      deed.lynch.length >= majorityOf(village.alive.filter(Boolean).length - 1) && deed.defense !== "awaited";
    // Night can cut a trial short while a majority waits out the time to reconsider.
    if (deed.outcome === "lynched" ? !carried : carried && deed.outcome !== "unfinished") {
      throw new Mismatch(`The votes on ${deed.accused} on day ${deed.round} give another verdict.`);
    }
    return deed.outcome === "lynched" ? [living(deed.accused)] : [];
  }

  for (const deed of schema.parse(record).history) {
    if (winnerOf(village)) throw new Mismatch(`The game goes on in round ${deed.round}, after it was won.`);
    const dead =
      deed.type === "night" ? replayNight(deed) : deed.type === "trial" ? replayTrial(deed) : [living(deed.player)];
    for (const seat of dead) village.alive[seat] = false;
  }
  if (!winnerOf(village)) throw new Mismatch("The moves do not finish the game.");
  return fatesOf(village);
};
