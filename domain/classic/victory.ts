import type { Fate } from "../record/story.ts";
import type { Role, Team, Village } from "./role.ts";

export function winnerOf({ roles, alive }: Pick<Village, "roles" | "alive">): Team | null {
  const living = (side: Role["counts"]): number =>
    roles.filter(({ counts }, seat) => counts === side && alive[seat]).length;
  if (living("wolf") === 0) return "village";
  return living("wolf") >= living("villager") ? "wolves" : null;
}

const REASONS: Readonly<Record<Team, string>> = {
  village: "every Werewolf died",
  wolves: "the Werewolves came to be as many as the villagers",
};

export function fatesOf(village: Village): Fate[] {
  const winner = winnerOf(village);
  return village.roles.map((role, seat) => {
    const withTeam = {
      won: role.team === winner,
      why: winner ? `The ${role.team} ${role.team === winner ? "won" : "lost"}: ${REASONS[winner]}.` : "",
    };
    const result = (winner && role.wins?.(village, seat, winner)) || withTeam;
    return { dealt: role.id, role: role.id, alive: village.alive[seat] === true, ...result };
  });
}
