import type { Rules } from "../rules.ts";
import { denCount } from "./choices.ts";
import { breakDawn } from "./dawn.ts";
import { deckProblems, defaultDeck, draw, odds, SPECIAL_WOLVES } from "./deck.ts";
import { openDen } from "./dusk.ts";
import { ROLES } from "./order.ts";
import { cancelOrders } from "./orders.ts";
import { awaited, brief, move, remind, remove, settle } from "./phases.ts";
import { type ClassicPlay, newPlay } from "./play.ts";
import { record, story } from "./story.ts";
import { hear, postMove } from "./table.ts";
import { tableCount } from "./tally.ts";
import { endDay, expire, remindOfTrial, restOfOvertime } from "./trial.ts";
import { fatesOf } from "./victory.ts";
import { options, overview, status } from "./views.ts";
import { denReaders, villageOf } from "./village.ts";

export const classic: Rules<ClassicPlay> = {
  id: "classic",
  name: "Classic",
  summary: [
    "Nights and days take turns. By night the Werewolves pick a victim. By day the village talks, and may lynch one player by nomination, second, defense and vote.",
    "The village wins when every Werewolf is dead. The wolves win once they are as many as the villagers. The dead win with their team.",
  ],
  players: { min: 5, max: 30 },
  spares: 0,
  trials: true,
  cards: ROLES,
  asks: ROLES.flatMap(({ power }) => power?.ask ?? []),
  defaultDeck,
  deckProblems,
  variation: { cards: SPECIAL_WOLVES, odds, draw },
  newPlay,
  brief,
  begin: openDen,
  move,
  acknowledge: ({ play }, seat) => {
    play.ready[seat] = true;
  },
  unseat: (game, seat) => void cancelOrders(game, seat),
  postMove,
  hear,
  settle,
  remind,
  closePhase: (turn, at, forced) => (turn.game.phase.name === "night" ? breakDawn(turn, at) : endDay(turn, at, forced)),
  remove,
  second: {
    timer: ({ play }) => play.trial?.timer ?? null,
    rest: restOfOvertime,
    remind: remindOfTrial,
    expire,
  },
  denReaders,
  count: (game, channel) =>
    channel === "den" ? denCount(game) : game.phase.name === "day" ? tableCount(game) : undefined,
  options,
  status,
  overview,
  awaited,
  fates: (game) => fatesOf(villageOf(game)),
  record,
  story,
};
