import type { LostTouch } from "../../domain/game/input.ts";
import { outOfTouch } from "../../domain/people/vacancy.ts";
import type { World } from "../world/world.ts";
import { submit } from "./commit.ts";

/** Tells a game that its mail does not reach an address, unless it knows. */
export const reportLostTouch = (world: World, gameId: string, address: string, cause: LostTouch): Promise<boolean> =>
  submit(world, {
    gameId,
    inputId: null,
    inputFor: ({ game }, now) =>
      outOfTouch(game, address, cause).length > 0 ? { type: "unreachable", now, address, cause } : null,
  });
