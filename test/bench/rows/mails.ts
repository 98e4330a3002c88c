import { MailGame, MINUTE } from "../../support/mail-game.ts";
import { rationed } from "../../support/rationed.ts";
import { NAMES } from "../../support/scenario.ts";
import { chanceFrom } from "../chance.ts";
import type { Row } from "../measure.ts";
import { withOffices } from "../table.ts";
import { talk } from "../talk.ts";

const ALLOWANCE = 450;
const POSTS = 150;

/** The set-up, the first night, every post and the day's verdict all fall within 24 hours. */
async function busiestDay(variant: string, verdict: (game: MailGame) => Promise<unknown>) {
  const { usage, options } = rationed(ALLOWANCE);
  await withOffices(
    1,
    async ([office]) => {
      const [game, chance] = [new MailGame(office, NAMES.slice(0, 10), 1), chanceFrom(1)];
      await game.create(variant);
      await game.joinAll();
      await game.ok("GM", "advance");
      for (let post = 0; post < POSTS; post++) {
        await game.table(game.names[post % game.names.length], talk(chance, game.names));
        await game.wait(9 * MINUTE);
      }
      await verdict(game);
    },
    options,
  );
  return usage.peak;
}

export async function mails(): Promise<Row> {
  const oneNight = await busiestDay("one-night", async (game) => {
    for (const name of game.names) await game.ok(name, name === "Ann" ? "vote Bob" : "vote Ann");
    await game.ok("GM", "advance");
    game.last("Ann", "result");
  });
  const classic = await busiestDay("classic", async (game) => {
    for (const name of game.names.slice(1, 6)) await game.table(name, "*vote Ann*");
    await game.table("Ann", "*defense* I was asleep.");
    if ((await game.dead()) !== "Ann") throw new Error("Nobody was lynched");
  });
  return {
    figure: `${oneNight} mails in One Night, and ${classic} in Classic`,
    holds: Math.max(oneNight, classic) <= ALLOWANCE,
    details: [],
  };
}
