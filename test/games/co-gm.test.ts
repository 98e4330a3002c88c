import { expect, test } from "vitest";
import { EIGHT, MailGame, useOffice } from "../support/mail-game.ts";

const office = useOffice();

async function withSam(deal = EIGHT) {
  const game = new MailGame(office(), ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]);
  await game.create("classic", `deal: ${deal.replaceAll(" ", ", ")}\nCo-GM: Sam <${game.address("Sam")}>`);
  await game.joinAll();
  return game;
}

test("the start does not wait for a co-GM, who has no say before joining and sees the deal after", async () => {
  const game = await withSam();
  expect(game.last("Ann", "role").text).toContain("free to see everything: Sam");
  await game.refused("Sam", "advance", /join/);

  const joined = await game.ok("Sam", "join");
  expect(game.inbox("Sam", "announcement", joined)[0].text).toMatch(/Cat\b.*Seer/);
  expect(game.inbox("Sam", "post", await game.write("Ann", "den", "Whom tomorrow?"))).toHaveLength(1);
  await game.refused("GM", `replace Bob with Sam <${game.address("Sam")}>`, /secrets/);
  await game.ok("Sam", "advance");
  expect((await game.record()).phase).toBe("day");
});

test("both GMs get a question, and the one who did not answer sees the answer", async () => {
  const game = await withSam();
  await game.ok("Sam", "join");
  const asked = await game.ok("Eve", "gm: May I be away on Friday?");
  expect(game.inbox("GM", "report", asked)).toHaveLength(1);

  const answered = await game.send("Sam", game.inbox("Sam", "report", asked)[0].replyTo, "Of course.");
  for (const name of ["Eve", "GM"]) expect(game.inbox(name, "report", answered)[0].text).toContain("Of course.");
});

test("a co-GM sees what a playing GM may not, and needs nobody to agree", async () => {
  const game = new MailGame(office(), ["Ann", "Bob", "Cat", "Dan"]);
  await game.create("classic", `co-gm: Sam <${game.address("Sam")}>\n${game.roster()}`, `Max <${game.address("GM")}>`);
  await game.ok("Sam", "join");
  await game.joinAll();

  await game.refused("GM", "export", /closed to you/);
  await game.refused("GM", `co-gm: Zed <${game.address("Zed")}>`, /does not play/);
  const dawn = await game.ok("Sam", "advance");
  expect(game.inbox("Sam", "report", dawn)[0].text).toContain("What happened in the night");
  expect(game.inbox("GM", "report", dawn)).toEqual([]);
});
