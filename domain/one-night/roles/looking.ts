import type { Night } from "./role.ts";

/** Looks at the chosen cards. */
export function look(night: Night): void {
  const hand = night.reach(...night.chosen);
  if (!hand) return;
  const cards = night.chosen.map((place) => ({ place, role: hand.see(place).id }));
  for (const card of cards) night.learn({ type: "card-seen", ...card });
  night.chronicle({ type: "looked", cards });
}
