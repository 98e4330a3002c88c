import { kindAt, SPARES } from "../game/command.ts";
import { allNames } from "../game/seats.ts";
import { copiedBy } from "./dealt.ts";
import type { OneNight } from "./play.ts";

export function record(game: OneNight): Record<string, unknown> {
  const { choices, votes } = game.play;
  const names = allNames(game);
  const moves = choices.map((choice, seat) => ({
    player: names[seat],
    copied: names[copiedBy(game.play, seat) ?? -1] ?? null,
    choice:
      choice && choice !== "pass"
        ? {
            ...choice,
            targets: choice.targets.map(
              (target, index) => (kindAt(choice.of, index) === "spares" ? SPARES : names)[target],
            ),
          }
        : null,
    vote: names[votes[seat] ?? -1] ?? null,
  }));
  return { moves };
}
