import { chanceFrom } from "../chance.ts";
import { sum } from "../measure.ts";
import { playRandomGame } from "../random-game.ts";

const [variant, games] = process.argv.slice(2);
const chance = chanceFrom(4);
const counts = {};
const [start, cpuStart] = [performance.now(), process.cpuUsage()];
for (let game = 0; game < Number(games); game++) {
  for (const [name, count] of Object.entries(playRandomGame(variant, chance)))
    counts[name] = (counts[name] ?? 0) + count;
}
const wall = (performance.now() - start) / 1000;
console.log(JSON.stringify({ wall, cpu: sum(Object.values(process.cpuUsage(cpuStart))) / 1e6, counts }));
