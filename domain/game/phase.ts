import type { Dealt, Game, Running } from "./state.ts";

export const hasPlay = (game: Game): game is Dealt => game.play !== null;

export const running = ({ phase }: Game): Running | null =>
  phase.name === "night" || phase.name === "day" ? phase : null;

export const roundOf = ({ phase }: Game): number => (phase.name === "lobby" ? 0 : phase.round);

export const isPaused = (game: Game): boolean => (running(game)?.pausedAt ?? null) !== null;
