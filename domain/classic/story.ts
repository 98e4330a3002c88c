import { present } from "../game/arrays.ts";
import type { Fact } from "../game/fact.ts";
import type { Chapter, Story } from "../game/story.ts";
import type { Deed } from "../game/variant.ts";
import { asChoice } from "./choices.ts";
import type { NightDeed } from "./deed.ts";
import { attackedBy } from "./night.ts";
import type { Classic } from "./play.ts";
import type { Death } from "./roles/role.ts";
import { fatesOf, winnerOf } from "./victory.ts";
import { roleAt, unmasked, villageOf } from "./village.ts";

const deathFacts = (game: Classic, deaths: readonly Death[]): Fact[] =>
  deaths.map(({ seat, cause }) => ({ type: "died", ...unmasked(game, seat), cause }));

export function nightFacts(game: Classic, { choices, deaths }: NightDeed): Fact[] {
  const attacked = attackedBy(villageOf(game), choices);
  return present<Fact>(
    ...choices.map(
      (chosen): Fact => ({ type: "power-used", ...unmasked(game, chosen.seat), choice: asChoice(chosen) }),
    ),
    attacked !== null && !deaths.some(({ cause }) => cause === "attacked") && { type: "attack-foiled", seat: attacked },
    ...deathFacts(game, deaths),
    deaths.length === 0 && { type: "nobody-died" },
  );
}

function factsOf(game: Classic, deed: Deed): Fact[] {
  if (deed.type === "night") return nightFacts(game, deed);
  const deaths = deathFacts(game, deed.deaths);
  if (deed.type === "vote")
    return [{ type: "poll-closed", piles: deed.piles, seat: deed.seat, by: deed.by }, ...deaths];
  return deed.type === "removal"
    ? deaths
    : [{ type: "stood-trial", trial: deed, role: roleAt(game, deed.accused).id }, ...deaths];
}

const phaseOf = (deed: Deed): "night" | "day" =>
  deed.type === "removal" ? deed.phase : deed.type === "night" ? "night" : "day";

export function story(game: Classic, deeds: readonly Deed[]): Story {
  const chapters: Chapter[] = [];
  const last = deeds.at(-1);
  for (let round = 1; last && round <= last.round; round++) {
    const facts = (phase: "night" | "day"): Fact[] =>
      deeds.filter((deed) => deed.round === round && phaseOf(deed) === phase).flatMap((deed) => factsOf(game, deed));
    chapters.push({
      title: { type: "phase", name: "night", round },
      facts: facts("night"),
      talk: { list: "den", round },
    });
    if (round === last.round && phaseOf(last) === "night") break;
    const day = facts("day");
    chapters.push({
      title: { type: "phase", name: "day", round },
      facts: day.length > 0 ? day : [{ type: "no-trial" }],
    });
  }
  const village = villageOf(game);
  const fates = fatesOf(village);
  const alongside = village.roles.filter((role, seat) => role.wins && fates[seat]?.won).map(({ id }) => id);
  return {
    verdict: { type: "side-won", team: winnerOf(village) ?? "wolves", alongside: [...new Set(alongside)] },
    chapters,
  };
}
