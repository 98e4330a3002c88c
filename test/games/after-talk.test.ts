import { expect, test } from "vitest";
import { EIGHT, HOUR, linksIn, MailGame, useOffice } from "../support/mail-game.ts";

const office = useOffice();

test("after the result everyone can talk for a week, and words that were moves are talk", async () => {
  const game = await MailGame.atDay(office(), "classic", EIGHT);
  const day = game.replyTo("Cat", "table");
  await game.ok("GM", "remove Ann\nremove Bob");
  expect(
    game
      .inbox("Ann")
      .slice(-2)
      .map(({ kind, channel }) => `${kind} ${channel}`),
  ).toEqual(["result private", "announcement table"]);

  const posts = await game.table("Ann", "Next time I *vote Cat*.\nkill Cat");
  expect(posts.map(({ kind }) => kind)).toEqual(Array(9).fill("post"));
  expect(posts[0].subject).toContain("after the game");

  const [refusal] = await game.send("Cat", day, "*vote Ann*");
  expect(linksIn(refusal).map(({ to }) => to)).toContain(game.replyTo("Cat", "table"));

  await game.ok("Dan", "digest on");
  await game.table("Ann", "Well played.");
  expect(game.inbox("Dan", "digest", await game.wait(7 * HOUR))[0].text).toContain("Well played.");

  await game.wait(7 * 24 * HOUR);
  expect(await game.refused("Ann", "Anyone?", /table has closed/, "table")).toHaveLength(1);
});
