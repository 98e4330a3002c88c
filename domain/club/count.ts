import { nth } from "../game/arrays.ts";
import type { Career, Club, Member, Score } from "../game/club.ts";
import type { Rules } from "../game/contract.ts";
import { library } from "../game/late-libraries.ts";
import { realNameOf } from "../game/naming.ts";
import type { PersonId } from "../game/person.ts";
import { personOf } from "../game/seats.ts";
import type { Dealt } from "../game/state.ts";
import type { Fate } from "../game/story.ts";
import { hasMoved } from "../people/profile.ts";
import { memberFor } from "./members.ts";

type Skill = NonNullable<Career["skill"]>;

/**
 * openskill adds up the skills of a side, and its usual start of 25 would make six villagers certain to beat two
 * wolves. From a start of 0, sides of any size are even.
 */
const NEWCOMER: Skill = { mu: 0, sigma: 25 / 3 };

/** Keeps a little doubt, so that a rating still moves after hundreds of games. */
const DRIFT = 25 / 300;

/** The cautious estimate, which is three deviations below the likeliest skill, scaled so that a newcomer has 1000. */
function ratingOf(skill: Skill): number {
  const { ordinal } = library("openskill");
  return Math.round(1000 + 10 * (ordinal(skill) - ordinal(NEWCOMER)));
}

const noScore = (): Score => ({ played: 0, won: 0 });

const newCareer = (name: string): Career => ({
  ...noScore(),
  name,
  teams: { village: noScore(), wolves: noScore() },
  roles: {},
  left: 0,
  skill: null,
  rating: ratingOf(NEWCOMER),
});

interface Player {
  /** Absent if the club had no room for them, or has erased them. They are then rated as a newcomer, and not kept. */
  readonly member: Member | undefined;
  readonly fate: Fate;
}

function addGame(career: Career, { role, team, won }: Fate): void {
  const ofRole = career.roles[role] ?? noScore();
  career.roles[role] = ofRole;
  for (const score of [career, ofRole, ...(team ? [career.teams[team]] : [])]) {
    score.played++;
    score.won += Number(won);
  }
}

/** A game that everyone or nobody has won changes no rating. */
function rateSides(players: readonly Player[]): void {
  const sides = [true, false].map((won) => players.filter(({ fate }) => fate.won === won));
  if (sides.some((side) => side.length === 0)) return;
  const skills = sides.map((side) => side.map(({ member }) => member?.career?.skill ?? NEWCOMER));
  for (const [place, side] of library("openskill").rate(skills, { tau: DRIFT }).entries()) {
    for (const [index, skill] of side.entries()) {
      const career = nth(nth(sides, place), index).member?.career;
      if (career) Object.assign(career, { skill, rating: ratingOf(skill) });
    }
  }
}

/** Adds a finished game to the standings, in place. The caller makes sure that this is done once. */
export function countGame(club: Club, game: Dealt, rules: Rules): void {
  const seen = new Set<Member>();
  /** Someone who has held two seats, from two addresses, counts for the first. */
  function take(id: PersonId): Member | undefined {
    const member = memberFor(club, game, id);
    if (!member || seen.has(member)) return undefined;
    seen.add(member);
    member.career ??= newCareer(realNameOf(personOf(game, id)));
    member.career.name = member.profile?.name ?? member.career.name;
    return member;
  }

  const fates = rules.record.fates(game);
  const players = game.seats.flatMap(({ holder, vacancy }, seat): Player[] =>
    vacancy ? [] : [{ member: take(holder), fate: nth(fates, seat) }],
  );
  for (const [id, { hasPlayed }] of game.people.entries()) {
    const stayed = game.seats.some(({ holder, vacancy }) => holder === id && !vacancy);
    const career = hasPlayed && !stayed && !hasMoved(game, id) ? take(id)?.career : null;
    if (career) career.left++;
  }

  const counted = players.flatMap(({ member, fate }) =>
    member?.career ? { member: member.number, career: member.career, before: member.career.rating, fate } : [],
  );
  for (const { career, fate } of counted) addGame(career, fate);
  rateSides(players);
  club.latest = {
    game: game.id,
    at: game.change.at,
    number: (club.latest?.number ?? 0) + 1,
    ratings: counted.map(({ member, career, before }) => ({ member, before, after: career.rating })),
  };
}
