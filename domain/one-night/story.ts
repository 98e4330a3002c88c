import { indexesWhere, present } from "../game/arrays.ts";
import type { Fact } from "../game/fact.ts";
import type { Pile } from "../game/pile.ts";
import type { Chapter, Fate, Story, Trail } from "../game/story.ts";
import { type Dawn, dawnOf } from "./night.ts";
import type { OneNight } from "./play.ts";
import { fatesOf, judge, type Verdict } from "./verdict.ts";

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

function trails({ play }: OneNight, { steps }: Dawn): Trail[] {
  return play.cards.map((card, dealtTo) => {
    const stops: Trail["stops"][number][] = [{ place: dealtTo, step: null }];
    for (const [index, { origins }] of steps.entries()) {
      const place = origins.indexOf(dealtTo);
      if (place !== stops.at(-1)?.place) stops.push({ place, step: index + 1 });
    }
    return { card, stops };
  });
}

function voteFacts({ play: { votes } }: OneNight, { effects, guarded, peace, lynched, aftermath }: Verdict): Fact[] {
  const votersFor = (target: number | null): number[] => indexesWhere(votes, (vote) => vote === target);
  const received = votes.map((_, seat) => ({ type: "votes-received", seat, voters: votersFor(seat) }) as const);
  return present<Fact>(
    ...received.filter(({ voters }) => voters.length > 0).sort((a, b) => b.voters.length - a.voters.length),
    votes.includes(null) && { type: "did-not-vote", seats: votersFor(null) },
    ...effects,
    lynched.length > 0
      ? { type: "died-by-vote", seats: lynched }
      : { type: peace ? "peace-held" : guarded.size > 0 ? "too-few-votes-elsewhere" : "too-few-votes" },
    ...aftermath,
  );
}

export function revealedPiles(game: OneNight): Pile[] {
  const { votes } = game.play;
  return (isJudged(game) ? votes : [])
    .map((_, target) => ({ target, voters: indexesWhere(votes, (vote) => vote === target) }))
    .filter(({ voters }) => voters.length > 0)
    .map((pile) => ({ ...pile, votes: pile.voters.length }))
    .sort((a, b) => b.votes - a.votes);
}

export function story(game: OneNight): Story {
  const dawn = dawnOf(game);
  const verdict = verdictOf(game, dawn);
  const winners = verdict.roles
    .filter((_, seat) => verdict.results[seat]?.won)
    .map(({ team, id }) => (team === "own" ? { role: id } : { team }));
  const chapters: Chapter[] = [
    { title: { type: "chapter", of: "vote" }, facts: voteFacts(game, verdict) },
    { title: { type: "chapter", of: "night" }, facts: dawn.steps.map(({ fact }) => fact), numbered: true },
    { title: { type: "chapter", of: "cards" }, facts: [], trails: trails(game, dawn) },
  ];
  return {
    verdict: { type: "winners", winners },
    chapters: game.play.dawned ? chapters.slice(isJudged(game) ? 0 : 1) : [],
  };
}
