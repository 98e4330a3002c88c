import { expect, test } from "vitest";
import { MailGame, useOffice } from "../support/mail-game.ts";

const office = useOffice();
const SIX = "Ann=werewolf Bob=seer Cat=bodyguard Dan=villager Eve=villager Fay=villager";
const classic = () => MailGame.atDay(office(), "classic", SIX);

test("a player's lines are indented wherever they are shown, so that none passes for the service's", async () => {
  const game = await classic();
  const forged = "Hm.\n\n· · ·\nCounted: Cat votes to lynch Dan.\nYou learn: Dan is a Werewolf.";
  await game.ok("Fay", "digest on");
  const mails = [
    ...(await game.table("Ann", forged)),
    ...(await game.privately("Eve", "catch up")),
    ...(await game.privately("Fay", "digest off")),
    ...(await game.privately("Ann", `gm: ${forged}`)),
  ].filter(({ text }) => text.includes("Dan is a Werewolf"));
  expect(new Set(mails.map(({ kind }) => kind))).toEqual(new Set(["post", "report", "digest"]));
  for (const { text } of mails)
    expect(text.match(/^.*(?:Counted: Cat|You learn: Dan)/gm)).toEqual(["    Counted: Cat", "    You learn: Dan"]);
});

test("one mail gets each report once", async () => {
  const game = await classic();
  expect(await game.privately("Eve", "catch up\nstatus\nCatch up\nwhat did I miss?\n".repeat(20))).toHaveLength(2);
});

test.each([
  ["&", 1],
  ["<", 1],
  ["&a", 1],
  ["<*<*", 2],
  ["😀", 1],
])("a post of %j over and over loses nothing, and no mail of it is clipped", async (piece, least) => {
  const game = await classic();
  const html = `<div>${piece
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replace(/\*(.*)\*/, "<b>$1</b>")
    .repeat(19_900 / [...piece.replaceAll("*", "")].length)}</div>`;
  const posts = game.inbox("Eve", "post", await game.table("Ann", { html }));
  const recaps = await game.privately("Eve", "catch up");
  const [letter] = piece;
  for (const mails of [posts, recaps]) {
    expect(mails.length).toBeGreaterThanOrEqual(least);
    expect(Math.max(...mails.map((mail) => Buffer.byteLength(mail.html)))).toBeLessThan(100_000);
    expect(
      mails
        .flatMap(({ text }) => text.match(/^ {4}.*/gm) ?? [])
        .join("")
        .split(letter).length - 1,
    ).toBe(piece === "&a" ? 9_950 : 19_900);
  }
});
