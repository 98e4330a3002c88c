import type { Move } from "../game/command.ts";
import type { Turn } from "../game/contract.ts";
import { type Ruling, refuse } from "../game/ruling.ts";
import { choose } from "./choices.ts";
import { showInDen } from "./den.ts";
import type { Classic } from "./play.ts";
import { cancelOrders, giveOrder, listOrders } from "./standing-orders.ts";

/** A move by private mail. */
export function move(turn: Turn<Classic>, seat: number, move: Move, at: number): Ruling {
  switch (move.type) {
    case "choice":
    case "pass": {
      const ruling = choose(turn, seat, move.type === "choice" ? move.choice : null, at);
      if ("done" in ruling) showInDen(turn, seat, at);
      return ruling;
    }
    case "acts":
      return giveOrder(turn, seat, move.when, move.acts, at);
    case "orders":
      return listOrders(turn, seat);
    case "cancel-orders":
      return cancelOrders(turn.game, seat);
    case "vote":
      return refuse({ type: "votes-at-table" });
  }
}
