import { present } from "../game/arrays.ts";
import type { Turn } from "../game/contract.ts";
import type { Fact } from "../game/fact.ts";
import { asksOf, dealtRoles, toldRole } from "./dealt.ts";
import type { OneNight } from "./play.ts";

export function brief(turn: Turn<OneNight>, seat: number): void {
  const { play, phase } = turn.game;
  const role = toldRole(play, seat);
  const facts = present<Fact>(
    ...(role.briefing?.(dealtRoles(play), seat) ?? []),
    phase.name === "night" && { type: asksOf(play, seat).length > 0 ? "choose-before-dawn" : "nothing-to-choose" },
    (play.votes[seat] !== null || play.choices[seat] !== null) && { type: "earlier-moves-stand" },
  );
  turn.tellSeat(seat, { type: "role", role: role.id, facts });
}
