import type { Rules } from "../rules.ts";
import { deckProblems, defaultDeck } from "./deck.ts";
import { move } from "./moves.ts";
import { NIGHT_ORDER } from "./order.ts";
import { awaited, brief, closePhase, remind, remove, settle } from "./phases.ts";
import { newPlay, type OneNightPlay } from "./play.ts";
import { fates, record, story } from "./story.ts";
import { options, overview, status } from "./views.ts";

export const oneNight: Rules<OneNightPlay> = {
  id: "one-night",
  name: "One Night",
  summary: [
    "There is one night, in which some players look at cards or move them. Three cards, the spares A, B and C, are dealt to nobody.",
    "Then comes one day of talk and a secret vote. You win with the card that you hold at the end, which may not be the one that you were dealt.",
  ],
  players: { min: 3, max: 12 },
  spares: 3,
  trials: false,
  cards: NIGHT_ORDER,
  asks: NIGHT_ORDER.flatMap(({ asks }) => asks ?? []),
  defaultDeck,
  deckProblems,
  newPlay,
  brief,
  move,
  acknowledge: ({ play }, seat) => {
    play.ready[seat] = true;
  },
  unseat: ({ play }, seat) => {
    play.ready[seat] = false;
  },
  settle,
  remind,
  closePhase,
  remove,
  options,
  status,
  overview,
  awaited,
  fates,
  record,
  story,
};
