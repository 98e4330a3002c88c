import { expect, test } from "vitest";
import { FOUR, MailGame, useOffice } from "../support/mail-game.ts";

const office = useOffice();
const SIX = "Ann=werewolf Bob=seer Cat=bodyguard Dan=villager Eve=villager Fay=villager";
const CARD = "Kind regards,\nDaniel Miller\nClaims Manager\nT: 020 7946 0100\nclaims@firm.example";

test("a vote above an office signature is held back from the table", async () => {
  const game = await MailGame.atDay(office(), "one-night", FOUR);
  const mails = await game.table("Dan", `vote Ann\n\n${CARD}`);
  expect(mails.map(({ to, kind }) => [to, kind])).toEqual([[game.address("Dan"), "refusal"]]);
});

test("a footer under a roster invites nobody, and the confirmation says so", async () => {
  const game = new MailGame(office(), ["Ann", "Bob", "Cat"]);
  const roster = game.names.map((name) => `${name} <${game.address(name)}>`).join("\n");
  const mails = await game.send("GM", office().desk, `new one-night\nplayers:\n${roster}\n\n${CARD}`);
  expect(mails.filter(({ kind }) => kind === "invitation")).toHaveLength(3);
  expect(game.last("GM", "receipt").text).toContain("footer was left out, from “Kind regards,” on");
});

test.each([
  { html: "<s><b>nominate Ann</b></s> No." },
  { html: '<b style="text-decoration: underline line-through">nominate Ann</b> No.' },
  { html: "<b><del>nominate Ann</del></b> No." },
  { text: "~~*nominate Ann*~~ No." },
])("a struck-out action is shown so, and does not count: %j", async (body) => {
  const game = await MailGame.atDay(office(), "classic", SIX);
  const [post] = game.inbox("Eve", "post", await game.table("Dan", body));
  expect(post.text).toContain("~~*nominate Ann*~~ No.");
  expect(post.html).toContain("<s><b>nominate Ann</b></s>");
  expect(post.text).not.toContain("second Ann");
});

test("a struck-out night choice is still held back from the table", async () => {
  const game = await MailGame.atDay(office(), "classic", SIX);
  expect(game.inbox("Eve", "post", await game.table("Bob", { html: "<s>see Ann</s><br>Good morning." }))).toEqual([]);
});

test("struck-out words in a private mail are no command", async () => {
  const game = await MailGame.atDay(office(), "one-night", FOUR);
  await game.ok("Bob", { html: "vote <s>Ann</s> Dan" });
  await game.privately("Bob", { html: "<s>vote Cat</s>" });
  expect((await game.record()).moves[1].vote).toBe("Dan");
});
