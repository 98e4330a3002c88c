import type { Turn } from "../game/contract.ts";
import type { Headline } from "../game/headline.ts";
import { bulletin } from "../game/notice.ts";
import { activeSeats, holdersOf } from "../game/seats.ts";

/** Every living player gets the very same mail, so that it tells nothing of who has a choice to make. */
export function remindOfDawn(turn: Turn, headline: Headline): void {
  turn.tell(holdersOf(turn.game, activeSeats(turn.game)), bulletin("reminder", headline, { uniform: true }));
}
