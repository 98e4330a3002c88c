import { present } from "../game/arrays.ts";
import type { Fact } from "../game/fact.ts";
import type { Chapter, Story } from "../game/story.ts";
import type { Deed } from "../game/variant.ts";
import { asChoice } from "./choices.ts";
import type { NightDeed } from "./deed.ts";
import { attackedBy } from "./night.ts";
import type { Classic } from "./play.ts";
import type { Death } from "./roles/role.ts";
import { PROCLAIM } from "./roles/role.ts";
import { furtherWinners, winnerOf } from "./victory.ts";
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
  if (deed.type === "move") {
    const actor = unmasked(game, deed.seat);
    return [
      deed.verb === PROCLAIM
        ? { type: "proclaimed", ...actor }
        : { type: "power-used", ...actor, choice: asChoice(deed) },
    ];
  }
  const deaths = deathFacts(game, deed.deaths);
  if (deed.type === "removal") return deaths;
  const lynched = deed.type === "vote" ? deed.seat : deed.outcome === "lynched" ? deed.accused : null;
  return present<Fact>(
    deed.type === "vote"
      ? { type: "poll-closed", piles: deed.piles, seat: deed.seat, by: deed.by }
      : { type: "stood-trial", trial: deed, role: roleAt(game, deed.accused).id },
    lynched !== null && deaths.length === 0 && { type: "survived-lynch", ...unmasked(game, lynched) },
    ...deaths,
  );
}

/** Of a choice that was changed before anything else happened, the story has only the last. */
const isReplaced = (deed: Deed, next: Deed | undefined): boolean =>
  deed.type === "move" && next?.type === "move" && next.seat === deed.seat && next.verb === deed.verb;

const phaseOf = (deed: Deed): "night" | "day" =>
  "phase" in deed ? deed.phase : deed.type === "night" ? "night" : "day";

export function story(game: Classic, deeds: readonly Deed[]): Story {
  const chapters: Chapter[] = [];
  const last = deeds.at(-1);
  for (let round = 1; last && round <= last.round; round++) {
    const during = (phase: "night" | "day"): Deed[] =>
      deeds.filter(
        (deed, index) => deed.round === round && phaseOf(deed) === phase && !isReplaced(deed, deeds[index + 1]),
      );
    const facts = (phase: "night" | "day"): Fact[] => during(phase).flatMap((deed) => factsOf(game, deed));
    chapters.push({
      title: { type: "phase", name: "night", round },
      facts: facts("night"),
      talk: { list: "den", round },
    });
    if (round === last.round && phaseOf(last) === "night") break;
    const quiet = during("day").every(({ type }) => type === "move");
    chapters.push({
      title: { type: "phase", name: "day", round },
      facts: present<Fact>(...facts("day"), quiet && { type: "no-trial" }),
    });
  }
  const village = villageOf(game);
  const team = winnerOf(village) ?? "wolves";
  const alongside = village.roles.filter((role, seat) => role.wins?.(village, seat, team).won).map(({ id }) => id);
  const groups = furtherWinners(village).map(({ title }) => title);
  return {
    verdict: { type: "side-won", team, alongside: [...new Set(alongside)], groups },
    chapters,
  };
}
