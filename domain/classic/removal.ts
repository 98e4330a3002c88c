import type { Turn } from "../game/contract.ts";
import { roundOf } from "../game/phase.ts";
import { holdersOf } from "../game/seats.ts";
import { afterDeaths, bury } from "./burial.ts";
import { dropIllegalChoices } from "./choices.ts";
import { resolveDeaths } from "./deaths.ts";
import type { Classic } from "./play.ts";
import { tableCount } from "./procedure.ts";
import { shown, shownDead } from "./reveal.ts";
import { closeTrial } from "./trial.ts";
import { villageOf } from "./village.ts";

export function remove(turn: Turn<Classic>, seat: number): void {
  const { game, now } = turn;
  const { trial } = game.play;
  const phase = game.phase.name === "day" ? "day" : "night";
  const deaths = resolveDeaths(villageOf(game), [{ seat, cause: "removed" }]);
  const onTrial = deaths.some((death) => death.seat === trial?.accused);
  if (trial && onTrial) closeTrial(turn, trial, "unfinished");
  bury(game, deaths);
  turn.deeds.push({ type: "removal", round: roundOf(game), phase, seat, deaths });
  turn.announce(
    { type: "removed", dead: shown(game, seat), onTrial, followers: shownDead(game, deaths.slice(1)) },
    { count: phase === "day" ? tableCount(game) : undefined },
  );
  if (afterDeaths(turn, deaths, now) === "over" || phase === "day") return;
  for (const [chooser, facts] of dropIllegalChoices(game))
    turn.report(holdersOf(game, [chooser]), { type: "choose-again", facts });
}
