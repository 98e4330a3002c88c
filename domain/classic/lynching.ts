import type { Turn } from "../game/contract.ts";
import type { Fact } from "../game/fact.ts";
import { afterDeaths, bury } from "./burial.ts";
import { resolveDeaths } from "./deaths.ts";
import { fallNight, wipeSlate } from "./dusk.ts";
import type { Classic } from "./play.ts";
import { shown, shownDead } from "./reveal.ts";
import type { Death, Village } from "./roles/role.ts";
import { villageOf } from "./village.ts";

/** Who dies of a lynch, in play and in `verify`. */
export const lynchDeaths = (village: Village, seat: number): Death[] =>
  resolveDeaths(village, [{ seat, cause: "lynched" }]);

/** Carries out any lynch, and ends the day. `grounds` tells the table how it came about, and `keep` makes its deed. */
export function lynch(
  turn: Turn<Classic>,
  seat: number,
  at: number,
  grounds: Fact,
  keep: (deaths: readonly Death[]) => void,
): void {
  const { game } = turn;
  const deaths = lynchDeaths(villageOf(game), seat);
  keep(deaths);
  wipeSlate(game.play);
  bury(game, deaths);
  turn.announce({ type: "lynched", dead: shown(game, seat), grounds, followers: shownDead(game, deaths.slice(1)) });
  if (afterDeaths(turn, deaths, at) === "on") fallNight(turn, at, { type: "lynch", seat });
}
