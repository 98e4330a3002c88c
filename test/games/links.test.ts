import { expect, test } from "vitest";
import { verify } from "../../domain/verify.ts";
import { HOUR, linksIn, MailGame, useOffice } from "../support/mail-game.ts";

const office = useOffice();

const MOVE = /^\W*(?:join$|ready|copy|peek|see|rob|swap|take|vote|protect|kill|mark|nominate|second|defense)/;

test.each([
  ["one-night", "roles: doppelganger, werewolf, seer, robber, troublemaker, drunk, minion, hunter, tanner"],
  ["classic", "roles: werewolf, seer, bodyguard, hoodlum, sorcerer, villager"],
])("a game of %s is played to its end with nothing but the links in its mails", async (variant, roles) => {
  const game = new MailGame(office(), ["Ann", "Mary Ann", "Zoë", "Will", "李明", "O'Neil"]);
  await game.create(variant, roles);
  const tapped = new Set();
  for (let rounds = 0; rounds < 60 && game.inbox("GM", "result").length === 0; rounds++) {
    const before = tapped.size;
    for (const name of game.names) {
      const link = linksIn(game.last(name)).find(({ body }) => MOVE.test(body));
      const key = link && `${game.last(name).subject} ${link.to} ${link.body}`;
      if (!link || tapped.has(key)) continue;
      tapped.add(key);
      await game.send(name, link.to, { subject: "Howlpost", text: link.body });
    }
    if (tapped.size === before) await game.wait(25 * HOUR);
  }

  const record = await game.record();
  expect(game.mail.filter(({ kind }) => kind === "refusal").map(({ text }) => text)).toEqual([]);
  expect([record.phase, record.players.some(({ alive }) => !alive)]).toEqual(["over", true]);
  expect(verify(record)).toMatchObject({
    sound: true,
    byLot: true,
    commitment: game.last("Ann", "role").text.match(/[0-9a-f]{64}/)[0],
  });
});
