import type { Count } from "../game/notice.ts";
import type { Pile } from "../game/pile.ts";
import type { Classic } from "./play.ts";
import { weightOf } from "./roles/role.ts";
import type { Votes } from "./variant.ts";
import { villageOf } from "./village.ts";

export function pilesIn(game: Classic, { facts }: Count): Pile[] {
  const village = villageOf(game);
  const sides = (target: number, { lynch, spare }: Votes): Pile[] => [
    { target, voters: lynch, votes: weightOf(village, lynch) },
    { target, spares: true, voters: spare, votes: weightOf(village, spare) },
  ];
  return facts
    .flatMap((fact) => {
      if (fact.type === "on-trial") return sides(fact.accused, fact);
      if (fact.type === "nominated") return sides(fact.nominee, fact);
      return fact.type === "poll-stands" ? fact.piles : [];
    })
    .filter(({ voters }) => voters.length > 0);
}
