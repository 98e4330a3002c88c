import { beside, bundled, inNewProcess } from "../bundled.ts";
import { figure, type Row } from "../measure.ts";

export async function games(): Promise<Row> {
  const [program] = bundled(beside("programs/games.ts"));
  const play = (variant: string, games: number) => {
    const { wall, cpu, counts } = inNewProcess(program, variant, games);
    const each = Object.entries(counts).map(([name, count]) => `${figure(count / games, 1)} ${name}`);
    const lines = [
      `${variant}: ${figure(games)} games in ${figure(wall, 1)} s by the clock, ${figure(cpu, 1)} s of processor time`,
      `  each with ${each.join(", ")}`,
    ];
    // The clock counts waiting for a busy core, and processor time counts V8's helper threads. Neither is too low.
    return { games, seconds: Math.min(wall, cpu), lines };
  };
  const [oneNight, classic] = [play("one-night", 10_000), play("classic", 200)];
  return {
    figure: `${figure(oneNight.seconds, 1)} s, and ${figure(classic.games / classic.seconds)} Classic games a second`,
    holds: oneNight.seconds <= 10,
    details: [...oneNight.lines, ...classic.lines],
  };
}
