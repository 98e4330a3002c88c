import { beside, bundled, inNewProcess } from "../bundled.ts";
import { figure, type Row } from "../measure.ts";

function play(program: string, variant: string, games: number, runs: number) {
  const results = Array.from({ length: runs }, () => inNewProcess(program, variant, games));
  const listed = (name: string) => results.map((result) => figure(result[name], 1)).join(", ");
  const each = Object.entries(results[0].counts).map(([name, count]) => `${figure(count / games, 1)} ${name}`);
  return {
    games,
    // The clock counts waiting for a busy core, and processor time counts V8's helper threads. Neither is too low.
    seconds: Math.min(...results.flatMap(({ wall, cpu }) => [wall, cpu])),
    lines: [
      `${variant}: ${figure(games)} games in ${listed("wall")} s by the clock; ${listed("cpu")} s of processor time`,
      `  each with ${each.join(", ")}`,
    ],
  };
}

export async function games(): Promise<Row> {
  const program = bundled(beside("programs/games.ts"));
  const [oneNight, classic] = [play(program, "one-night", 10_000, 3), play(program, "classic", 200, 1)];
  return {
    figure: `${figure(oneNight.seconds, 1)} s, and ${figure(classic.games / classic.seconds)} Classic games a second`,
    holds: oneNight.seconds <= 10,
    details: [...oneNight.lines, ...classic.lines],
  };
}
