import type { Notice } from "../../domain/game/notice.ts";
import type { Deed } from "../../domain/game/variant.ts";
import { firstTurnOf } from "../../domain/record/recap.ts";
import { type History, type Told, toldIn } from "../outbound/envelopes.ts";
import type { Store } from "../store/query.ts";
import type { StoredTurn } from "../store/stored-turn.ts";
import { turnsFrom } from "../store/turns.ts";

function firstNeeded({ news }: Notice): number {
  if (news.type === "recap") return firstTurnOf(news.recap);
  return news.type === "result" || news.type === "export" ? 1 : Number.POSITIVE_INFINITY;
}

/** Only a recap, an export and the result look back. For any other turn this reads nothing. */
export async function historyFor(store: Store, turn: StoredTurn): Promise<History> {
  const [told, deeds]: [Told[], Deed[]] = [[], []];
  const first = turn.type === "game" ? Math.min(...turn.notices.map(firstNeeded)) : turn.number;
  if (first < turn.number) {
    for await (const past of turnsFrom(store, turn.id, first, turn.number - 1)) {
      if (past.type !== "game") continue;
      told.push(...toldIn(past).filter(({ notice }) => notice.shelf !== null));
      deeds.push(...past.deeds);
    }
  }
  return { told, deeds };
}
