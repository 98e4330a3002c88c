import type { Game } from "../game.ts";
import { SPARES } from "../language/command.ts";
import { capitalised, counted, listOf } from "../language/prose.ts";
import { allNames, indexesWhere, nameOf, namesOf } from "../people.ts";
import type { Chapter, Fate, Story, Trail } from "../record/story.ts";
import { cardOf } from "../rules.ts";
import { type Dawn, placeName } from "./night.ts";
import { NIGHT_ORDER } from "./order.ts";
import { dawnOf } from "./phases.ts";
import type { OneNightPlay } from "./play.ts";
import { fatesOf, judge, type Verdict } from "./verdict.ts";

type OneNight = Game<OneNightPlay>;

const isJudged = ({ phase }: OneNight): boolean => phase.name === "over" && !phase.cancelled;

const verdictOf = (game: OneNight, dawn: Dawn): Verdict =>
  judge(
    dawn.roles,
    game.play.votes,
    game.seats.map(({ vacancy }) => vacancy !== null),
  );

/** Cards move at dawn, and nobody dies before the votes are counted. */
export function fates(game: OneNight): Fate[] {
  const dawn = dawnOf(game);
  return fatesOf(game.play.cards, dawn, verdictOf(game, dawn)).map((fate) => ({
    ...fate,
    role: game.play.dawned ? fate.role : fate.dealt,
    alive: fate.alive || !isJudged(game),
  }));
}

export function record(game: OneNight): Record<string, unknown> {
  const { cards, copied, choices, votes } = game.play;
  const names = allNames(game);
  const moves = choices.map((choice, seat) => ({
    player: names[seat],
    copied: cards[seat] === "doppelganger" && copied !== null ? names[copied] : null,
    choice:
      choice && choice !== "pass"
        ? { ...choice, targets: choice.targets.map((target) => (choice.of === "spares" ? SPARES : names)[target]) }
        : null,
    vote: names[votes[seat] ?? -1] ?? null,
  }));
  return { moves };
}

function trails(game: OneNight, { steps }: Dawn): Trail[] {
  const names = allNames(game);
  return game.play.cards.map((card, dealtTo) => {
    const stops = [{ at: dealtTo, step: null as number | null }];
    for (const [index, { origins }] of steps.entries()) {
      const at = origins.indexOf(dealtTo);
      if (at !== stops.at(-1)?.at) stops.push({ at, step: index + 1 });
    }
    return {
      card: cardOf(NIGHT_ORDER, card).name,
      stops: stops.map(({ at, step }) => ({ place: capitalised(placeName(names, at)), step })),
    };
  });
}

function voteLines(game: OneNight, { peace, lynched, shots }: Verdict): string[] {
  const { votes } = game.play;
  const votersFor = (target: number | null): string[] =>
    namesOf(
      game,
      indexesWhere(votes, (vote) => vote === target),
    );
  const received = votes.map((_, seat) => ({ name: nameOf(game, seat), voters: votersFor(seat) }));
  const outcome = peace ? "The peace held, and nobody died." : "Nobody had two votes, so nobody died.";
  return [
    ...received
      .filter(({ voters }) => voters.length > 0)
      .sort((a, b) => b.voters.length - a.voters.length)
      .map(({ name, voters }) => `${name}: ${counted(voters.length, "vote")}, from ${listOf(voters)}.`),
    ...(votes.includes(null) ? [`Did not vote: ${listOf(votersFor(null))}.`] : []),
    lynched.length > 0 ? `${listOf(namesOf(game, lynched))} died by the vote.` : outcome,
    ...shots.map(({ hunter, victim }) => `${nameOf(game, hunter)}, a Hunter, took ${nameOf(game, victim)} along.`),
  ];
}

export function story(game: OneNight): Story {
  const dawn = dawnOf(game);
  const verdict = verdictOf(game, dawn);
  const teams = { village: "the village", wolves: "the wolves", tanner: "the Tanner" };
  const winners = [
    ...new Set(dawn.roles.filter((_, seat) => verdict.results[seat]?.won).map(({ team }) => teams[team])),
  ];
  const plural = winners.length > 1 || winners[0] === teams.wolves;
  const chapters: Chapter[] = [
    { title: "The vote", lines: voteLines(game, verdict) },
    { title: "The night, step by step", lines: dawn.steps.map(({ text }) => text), numbered: true },
    { title: "Where each card went", lines: [], trails: trails(game, dawn) },
  ];
  return {
    headline: winners.length === 0 ? "Nobody wins" : capitalised(`${listOf(winners)} ${plural ? "win" : "wins"}`),
    chapters: game.play.dawned ? chapters.slice(isJudged(game) ? 0 : 1) : [],
  };
}
