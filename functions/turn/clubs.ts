import { klona } from "klona/json";
import { countGame } from "../../domain/club/count.ts";
import { basisOf, memberAddresses, releaseAddress, updateMembers } from "../../domain/club/members.ts";
import { clubIdOf } from "../../domain/club/news.ts";
import { standingsOf } from "../../domain/club/standings.ts";
import { CLUB_KEPT, type Club, type ClubResult, newClub } from "../../domain/game/club.ts";
import { isSame } from "../../domain/game/command.ts";
import type { Notice } from "../../domain/game/notice.ts";
import type { PersonId } from "../../domain/game/person.ts";
import { hasPlay } from "../../domain/game/phase.ts";
import type { Basis } from "../../domain/game/setup.ts";
import type { Game } from "../../domain/game/state.ts";
import { rulesOf } from "../../domain/variants.ts";
import type { ClubSheet } from "../outbound/standings.ts";
import type { Store } from "../store/store.ts";
import type { GameTurn } from "../store/stored-turn.ts";
import { METRICS } from "../world/deployment.ts";
import { clubPageAddress } from "../world/secrets.ts";
import type { Invocation, World } from "../world/world.ts";
import { backOff, Contended, MOST_ATTEMPTS, submit } from "./commit.ts";

/**
 * Changes a club with one conditional write, and starts again from its new state if another write came first.
 * `playedAt` is the time of a game that keeps the club alive. Without one, a club that does not exist is not made.
 */
export async function changeClub(
  world: World,
  id: string,
  playedAt: number | null,
  change: (club: Club) => void | Promise<void>,
): Promise<void> {
  const { clubs } = world.store;
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const stored = await clubs.get(id);
    if (!stored && playedAt === null) return;
    if (stored?.isDamaged) {
      world.monitor.count(METRICS.mailSetAside);
      world.monitor.log("error", "A stored club is damaged", { club: id });
    }
    const before = stored?.club ?? newClub();
    const club = klona(before);
    await change(club);
    const expires = Math.max(stored?.expires ?? 0, playedAt === null ? 0 : playedAt + CLUB_KEPT);
    if (isSame(club, before) && expires === stored?.expires && !stored.isDamaged) return;

    // The links come first, so that `forget` finds every club that holds an address.
    const linked = new Set(memberAddresses(before));
    for (const address of memberAddresses(club)) if (!linked.has(address)) await clubs.link(address, id);
    // The state holds only the latest result. That is kept apart before a newer one replaces it, so a game that has
    // been counted is always found in one of the two places.
    if (before.latest && before.latest.game !== club.latest?.game) await clubs.keepResult(id, before.latest);
    const [version, key] = [(stored?.version ?? 0) + 1, stored?.key ?? world.entropy()];
    if (await clubs.put({ id, version, key, expires, club })) return;
    await backOff(world, attempt);
  }
  throw new Contended(`Club ${id} could not be changed in ${MOST_ATTEMPTS} attempts`);
}

/** What a finished game did to the ratings, or null if it had not been counted when `club` was read. */
const resultOf = async ({ clubs }: Store, id: string, { latest }: Club, game: Game): Promise<ClubResult | null> =>
  latest?.game === game.id ? latest : clubs.result(id, { game: game.id, at: game.change.at });

/** Tells the game's club what a turn has changed. It comes before the turn's mail, since a result shows the standings. */
export async function tellClub(world: World, { id: gameId, number, at, game, followUps }: GameTurn): Promise<void> {
  const [id, news] = [game.clubId, followUps.find((followUp) => followUp.type === "club")];
  if (!id || !news) return;
  let people: PersonId[] = [];
  await changeClub(world, id, news.counts || news.joined.length > 0 ? at : null, async (club) => {
    club.name ||= game.settings.club ?? "";
    people = updateMembers(club, game, news);
    if (!news.counts || !hasPlay(game) || (await resultOf(world.store, id, club, game))) return;
    countGame(club, game, rulesOf(game));
  });
  if (people.length > 0)
    await submit(world, {
      gameId,
      inputId: `club#${number}`,
      inputFor: (_, now) => ({ type: "club-full", now, people }),
    });
}

export const showsStandings = ({ news }: Notice): boolean => news.type === "standings" || news.type === "result";

/** The standings for a turn's mail. If the turn holds the result, they show what this game has changed. */
export async function clubSheetFor({ store, config }: World, { game, notices }: GameTurn): Promise<ClubSheet | null> {
  const id = game.clubId;
  if (!id || !notices.some(showsStandings)) return null;
  const stored = await store.clubs.get(id);
  const club = stored?.club ?? newClub();
  const isResult = notices.some(({ news }) => news.type === "result");
  const standings = standingsOf(club, isResult ? await resultOf(store, id, club, game) : null);
  return {
    ...standings,
    club: club.name || (game.settings.club ?? ""),
    page: stored && clubPageAddress(config, stored),
  };
}

/** What a GM's set-up for a club starts from. */
export async function clubBasis({ store }: World, gm: string, name: string): Promise<Basis> {
  const club = (await store.clubs.get(clubIdOf(gm, name)))?.club ?? newClub();
  return basisOf(club, await store.people.stoppedAmong(memberAddresses(club)));
}

/** Stops all mail to an address at its owner's wish, which also takes them out of every club. */
export async function unsubscribe(world: World, address: string): Promise<void> {
  await world.store.people.stopMail(address, "unsubscribed");
  for (const id of await world.store.clubs.linkedTo(address))
    await changeClub(world, id, null, (club) => releaseAddress(club, address));
}

export async function eraseExpiredClubs(world: Invocation): Promise<void> {
  const { clubs } = world.store;
  for (const id of await clubs.expired(world.now())) {
    // The list may lag behind a game that has just kept the club alive.
    if (world.hasTime() && ((await clubs.get(id))?.expires ?? 0) <= world.now()) await clubs.erase(id);
  }
}
