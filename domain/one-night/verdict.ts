import { indexesWhere } from "../people.ts";
import type { Fate } from "../record/story.ts";
import type { Dawn } from "./night.ts";
import type { Role } from "./role.ts";

/** A house rule: otherwise a circle of votes would kill everyone, and always win. */
const VOTES_TO_DIE = 2;

interface Result {
  readonly won: boolean;
  readonly why: string;
}

export interface Verdict {
  readonly peace: boolean;
  readonly lynched: readonly number[];
  readonly shots: readonly { readonly hunter: number; readonly victim: number }[];
  readonly dead: ReadonlySet<number>;
  readonly results: readonly Result[];
}

type Votes = readonly (number | null)[];

/** With no wolf about, the village wins by agreeing to kill nobody. A Tanner cannot spoil that. */
function peaceHolds(roles: readonly Role[], votes: Votes, unfilled: readonly boolean[]): boolean {
  if (roles.some(({ team }) => team === "wolves")) return false;
  const cast = votes.filter((vote, seat) => roles[seat]?.team !== "tanner" && !(vote === null && unfilled[seat]));
  return !cast.includes(null) && new Set(cast).size === cast.length;
}

function mostVoted(votes: Votes): number[] {
  const counts = votes.map((_, seat) => votes.filter((vote) => vote === seat).length);
  const most = Math.max(VOTES_TO_DIE, ...counts);
  return indexesWhere(counts, (count) => count === most);
}

function teamResults(
  roles: readonly Role[],
  dead: ReadonlySet<number>,
  peace: boolean,
): Record<"village" | "wolves", Result> {
  const present = (id: string): boolean => roles.some((role) => role.id === id);
  const died = (id: string): boolean => [...dead].some((seat) => roles[seat]?.id === id);
  const result = (won: boolean, ifWon: string, ifLost: string): Result => ({ won, why: won ? ifWon : ifLost });
  const tanner = died("tanner") ? result(false, "", "a Tanner died") : null;
  if (present("werewolf")) {
    const caught = died("werewolf");
    const wolves = result(!caught, "no Werewolf died", "a Werewolf died");
    return {
      village: result(caught, "a Werewolf died", "no Werewolf died"),
      wolves: caught ? wolves : (tanner ?? wolves),
    };
  }
  const other = [...dead].some((seat) => roles[seat]?.id !== "minion");
  return {
    village: present("minion")
      ? result(died("minion"), "with no Werewolf about, a Minion died", "with no Werewolf about, no Minion died")
      : result(peace, "no wolf was about, and the peace held", "no wolf was about, and the peace did not hold"),
    wolves: tanner ?? result(other, "someone who was no Minion died", "nobody died who was no Minion"),
  };
}

/** `roles` are what the final cards count as. */
export function judge(roles: readonly Role[], votes: Votes, unfilled: readonly boolean[]): Verdict {
  const peace = peaceHolds(roles, votes, unfilled);
  const lynched = peace ? [] : mostVoted(votes);
  const dead = new Set(lynched);
  const shots: { hunter: number; victim: number }[] = [];
  // A set also visits what is added on the way, so one Hunter can set off another.
  for (const hunter of dead) {
    const victim = votes[hunter] ?? null;
    if (roles[hunter]?.id !== "hunter" || victim === null || dead.has(victim)) continue;
    dead.add(victim);
    shots.push({ hunter, victim });
  }
  const teams = teamResults(roles, dead, peace);
  const results = roles.map(({ team }, seat): Result => {
    if (team === "tanner")
      return { won: dead.has(seat), why: dead.has(seat) ? "A Tanner wins by dying." : "A Tanner wins only by dying." };
    return { won: teams[team].won, why: `The ${team} ${teams[team].won ? "won" : "lost"}: ${teams[team].why}.` };
  });
  return { peace, lynched, shots, dead, results };
}

export function fatesOf(dealt: readonly string[], dawn: Dawn, verdict: Verdict): Fate[] {
  return verdict.results.map((result, seat) => {
    const role = dawn.cards[seat] ?? "";
    const counts = dawn.roles[seat];
    const why = counts && counts.id !== role ? `The card counts as ${counts.name}. ${result.why}` : result.why;
    return { dealt: dealt[seat] ?? "", role, alive: !verdict.dead.has(seat), won: result.won, why };
  });
}
