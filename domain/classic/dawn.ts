import { openPhase } from "../clock/phases.ts";
import { lotOf, shuffled } from "../lot.ts";
import { livingSeats, nameOf, nth, roundOf, watchingGm } from "../people.ts";
import type { Deed } from "../record/deed.ts";
import type { Turn } from "../turn.ts";
import { choicesInOrder, powerOf } from "./choices.ts";
import { afterDeaths, isWon, kill, revealed } from "./deaths.ts";
import { resolveNight } from "./night.ts";
import type { ClassicPlay } from "./play.ts";
import { nightLines } from "./story.ts";
import { type Classic, villageOf } from "./village.ts";

function choicesByLot(game: Classic): { seat: number; targets: number[] }[] {
  const living = livingSeats(game);
  return living.flatMap((seat) => {
    const power = powerOf(game, seat);
    if (!power?.compulsory || game.play.choices[seat]) return [];
    const others = living.filter((other) => other !== seat);
    return [
      {
        seat,
        targets: shuffled(others, lotOf(game.seed, `night ${roundOf(game)} for seat ${seat}`)).slice(
          0,
          power.ask.count,
        ),
      },
    ];
  });
}

function announceDawn(turn: Turn<ClassicPlay>, dead: readonly number[]): void {
  const { game } = turn;
  const deaths = dead.map((seat) => `${nameOf(game, seat)} did not live to see it. ${revealed(game, seat)}`);
  const lines = [`The fog lifts on a new day.${dead.length === 0 ? " Nobody died in the night." : ""}`, ...deaths];
  const steps = `a nomination, ${game.settings.shortLynch ? "" : "a second, "}a defense and a majority`;
  const advice = [
    roundOf(game) === 1
      ? "Reply to this mail and introduce yourself to the village. There can be a lynch today already."
      : "Reply to this mail to talk to everyone.",
    `A lynch takes ${steps}. Only what is in bold is an action: use the links below, or put it between asterisks.`,
  ];
  turn.announce(`Dawn of day ${roundOf(game)}`, lines, { advice, calendar: true });
}

export function breakDawn(turn: Turn<ClassicPlay>, at: number): void {
  const { game } = turn;
  const { play } = game;
  const [round, living] = [roundOf(game), livingSeats(game)];
  const chosen = {
    round,
    choices: [...choicesInOrder(game), ...choicesByLot(game)],
    wordless: round > 1 ? living.filter((seat) => !play.saidWolf[seat]) : [],
    unfilled: living.filter((seat) => nth(game.seats, seat).vacancy !== null),
  };
  const { deaths, findings, memory } = resolveNight(villageOf(game), chosen);
  const deed: Deed = { type: "night", ...chosen, deaths };
  const dead = deaths.map(({ seat }) => seat);
  turn.deeds.push(deed);
  Object.assign(play, { memory, choices: play.choices.map(() => null), saidWolf: play.saidWolf.map(() => false) });
  for (const seat of dead) kill(game, seat);

  if (!isWon(game)) {
    openPhase(turn, "day", round, at);
    for (const seat of livingSeats(game)) turn.tellSeat(seat, { type: "finding", ...nth(findings, seat) });
    turn.report(watchingGm(game), "What happened in the night", nightLines(game, deed));
    announceDawn(turn, dead);
  }
  afterDeaths(turn, dead, at);
}
