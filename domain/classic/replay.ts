import * as z from "zod/mini";
import { nth } from "../game/arrays.ts";
import { cardOf } from "../game/card.ts";
import type { Seating } from "../game/contract.ts";
import type { Fate } from "../game/story.ts";
import { Mismatch, placeOf } from "../record/mismatch.ts";
import { resolveDeaths } from "./deaths.ts";
import { resolveNight } from "./night.ts";
import { choiceProblem } from "./powers.ts";
import { ROLES } from "./roles/list.ts";
import type { Death, Memory } from "./roles/role.ts";
import { weigh } from "./tally.ts";
import { fatesOf, winnerOf } from "./victory.ts";

const [name, round] = [z.string(), z.number()];
const names = z.array(name);

const night = z.object({
  type: z.literal("night"),
  round,
  choices: z.array(z.object({ player: name, verb: z.string(), targets: names })),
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

export function replay(record: unknown, seating: Seating): Fate[] {
  const village = {
    roles: seating.cards.map((id) => cardOf(ROLES, id)),
    alive: seating.cards.map(() => true),
    memory: seating.cards.map((): Memory => ({})),
  };
  const living = (player: string): number => {
    const seat = placeOf(seating.names, player);
    if (!village.alive[seat]) throw new Mismatch({ type: "acts-when-dead", name: player });
    return seat;
  };

  function replayNight({ round, ...deed }: z.output<typeof night>): readonly Death[] {
    const choices = deed.choices.map(({ player, verb, targets }) => ({
      seat: living(player),
      verb,
      targets: targets.map(living),
    }));
    for (const chosen of choices) {
      const twice = choices.some(
        (other) => other !== chosen && other.seat === chosen.seat && other.verb === chosen.verb,
      );
      if (twice || choiceProblem(village, chosen, round))
        throw new Mismatch({ type: "illegal-choice", name: nth(seating.names, chosen.seat), round });
    }
    const { deaths, memory } = resolveNight(village, {
      round,
      choices,
      wordless: deed.wordless.map(living),
      unfilled: deed.unfilled.map(living),
    });
    if (String(deaths.map(({ seat }) => seat)) !== String(deed.deaths.map(({ player }) => living(player))))
      throw new Mismatch({ type: "other-deaths", round });
    village.memory = memory;
    return deaths;
  }

  function replayTrial({ round, outcome, ...deed }: z.output<typeof trial>): readonly Death[] {
    const [seat, lynch, spare] = [living(deed.accused), deed.lynch.map(living), deed.spare.map(living)];
    if (new Set([seat, ...lynch, ...spare]).size <= lynch.length + spare.length)
      throw new Mismatch({ type: "double-vote", round });
    const carried = weigh(village, seat, { lynch, spare }).carried && deed.defense !== "awaited";
    // Night can cut a trial short while a majority waits out the time to reconsider.
    if (outcome === "lynched" ? !carried : carried && outcome !== "unfinished")
      throw new Mismatch({ type: "other-verdict", name: deed.accused, round });
    return outcome === "lynched" ? resolveDeaths(village, [{ seat, cause: "lynched" }]) : [];
  }

  for (const deed of schema.parse(record).history) {
    if (winnerOf(village)) throw new Mismatch({ type: "plays-on", round: deed.round });
    const deaths =
      deed.type === "night"
        ? replayNight(deed)
        : deed.type === "trial"
          ? replayTrial(deed)
          : resolveDeaths(village, [{ seat: living(deed.player), cause: "removed" }]);
    for (const { seat } of deaths) village.alive[seat] = false;
  }
  if (!winnerOf(village)) throw new Mismatch({ type: "unfinished" });
  return fatesOf(village);
}
