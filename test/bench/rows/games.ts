import { beside, bundled, inNewProcess } from "../bundled.ts";
import { figure, type Row } from "../measure.ts";

function play(program: string, variant: string, games: number) {
  const { wall, cpu, counts } = inNewProcess(program, variant, games);
  const each = Object.entries(counts).map(([name, count]) => `${figure(count / games, 1)} ${name}`);
  return {
    rate: figure(games / wall, 1),
    lines: [
      `${variant}: ${figure(games)} games in ${figure(wall, 1)} s by the clock; ${figure(cpu, 1)} s of processor time`,
      `  each with ${each.join(", ")}`,
    ],
  };
}

export async function games(): Promise<Row> {
  const program = bundled(beside("programs/games.ts"));
  const [oneNight, classic] = [play(program, "one-night", 400), play(program, "classic", 20)];
  return {
    figure: `${oneNight.rate} One Night games a second, and ${classic.rate} Classic games`,
    details: [...oneNight.lines, ...classic.lines],
  };
}
