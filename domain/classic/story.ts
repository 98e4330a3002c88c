import { listOf } from "../language/prose.ts";
import { nameOf, namesOf, namesOrNobody } from "../people.ts";
import type { Cause, Deed } from "../record/deed.ts";
import type { Chapter, Story } from "../record/story.ts";
import { titleOf } from "../rules.ts";
import { victimOf } from "./night.ts";
import { fatesOf, winnerOf } from "./victory.ts";
import { type Classic, roleAt, villageOf } from "./village.ts";

const CAUSES: Readonly<Record<Cause, string>> = {
  attacked: "was killed by the pack",
  silent: "died for not writing the word",
  unfilled: "died, as nobody had taken the seat",
};

const who = (game: Classic, seat: number): string => `${nameOf(game, seat)}, ${titleOf(roleAt(game, seat))},`;

export function nightLines(game: Classic, { choices, deaths }: Extract<Deed, { type: "night" }>): string[] {
  const attacked = victimOf(
    choices.flatMap(({ seat, targets }) => (roleAt(game, seat).counts === "wolf" ? targets : [])),
  );
  const foiled = attacked !== null && !deaths.some(({ cause }) => cause === "attacked");
  return [
    ...choices.map(
      ({ seat, targets }) => `${who(game, seat)} ${roleAt(game, seat).power?.past} ${listOf(namesOf(game, targets))}.`,
    ),
    ...(foiled ? [`The attack on ${nameOf(game, attacked)} was foiled.`] : []),
    ...deaths.map(({ seat, cause }) => `${who(game, seat)} ${CAUSES[cause]}.`),
    ...(deaths.length === 0 ? ["Nobody died."] : []),
  ];
}

function linesOf(game: Classic, deed: Deed): string[] {
  if (deed.type === "night") return nightLines(game, deed);
  if (deed.type === "removal") return [`${who(game, deed.seat)} was removed by the GM.`];
  const second = deed.seconder === null ? "" : ` and seconded by ${nameOf(game, deed.seconder)}`;
  const defense = { made: "A defense was made.", waived: "The defense was waived.", awaited: "No defense was made." }[
    deed.defense
  ];
  const outcome = { lynched: "was lynched", spared: "was spared", unfinished: "got no verdict" }[deed.outcome];
  return [
    `${nameOf(game, deed.accused)} stood trial, nominated by ${nameOf(game, deed.nominator)}${second}. ${defense}`,
    `To lynch: ${namesOrNobody(game, deed.lynch)}. To spare: ${namesOrNobody(game, deed.spare)}.`,
    `${who(game, deed.accused)} ${outcome}.`,
  ];
}

const phaseOf = (deed: Deed): "night" | "day" =>
  deed.type === "removal" ? deed.phase : deed.type === "night" ? "night" : "day";

export function story(game: Classic, deeds: readonly Deed[]): Story {
  const chapters: Chapter[] = [];
  const last = deeds.at(-1);
  for (let round = 1; last && round <= last.round; round++) {
    const lines = (phase: "night" | "day"): string[] =>
      deeds.filter((deed) => deed.round === round && phaseOf(deed) === phase).flatMap((deed) => linesOf(game, deed));
    chapters.push({ title: `Night ${round}`, lines: lines("night"), den: round });
    if (round === last.round && phaseOf(last) === "night") break;
    const day = lines("day");
    chapters.push({ title: `Day ${round}`, lines: day.length > 0 ? day : ["Nobody stood trial."] });
  }
  const village = villageOf(game);
  const fates = fatesOf(village);
  const alone = village.roles.filter((role, seat) => role.wins && fates[seat]?.won).map(titleOf);
  const team = winnerOf(village) === "village" ? "The village wins" : "The wolves win";
  return { headline: alone.length > 0 ? `${team}, and so does ${listOf([...new Set(alone)])}` : team, chapters };
}

export function record(game: Classic, deeds: readonly Deed[]): Record<string, unknown> {
  const name = (seat: number | null): string | null => (seat === null ? null : nameOf(game, seat));
  const names = (seats: readonly number[]): string[] => namesOf(game, seats);
  const history = deeds.map((deed) => {
    if (deed.type === "removal")
      return { type: deed.type, round: deed.round, phase: deed.phase, player: name(deed.seat) };
    if (deed.type === "trial") {
      const people = { accused: name(deed.accused), nominator: name(deed.nominator), seconder: name(deed.seconder) };
      return { ...deed, ...people, lynch: names(deed.lynch), spare: names(deed.spare) };
    }
    return {
      ...deed,
      choices: deed.choices.map(({ seat, targets }) => ({
        player: name(seat),
        verb: roleAt(game, seat).power?.ask.verb,
        targets: names(targets),
      })),
      wordless: names(deed.wordless),
      unfilled: names(deed.unfilled),
      deaths: deed.deaths.map(({ seat, cause }) => ({ player: name(seat), cause })),
    };
  });
  return { accused: game.phase.name === "day" ? name(game.play.trial?.accused ?? null) : null, history };
}
