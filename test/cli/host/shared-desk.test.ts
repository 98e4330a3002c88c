import PostalMime from "postal-mime";
import { expect, onTestFinished, test } from "vitest";
import { Closers } from "../../../cli/common/closers.ts";
import { openDataFolder } from "../../../cli/embedded/data/folder.ts";
import { lineMonitor } from "../../../cli/host/log.ts";
import { openStation } from "../../../cli/host/station.ts";
import { routeMail } from "../../../functions/inbound/route.ts";
import { openSmtp, type Smtp } from "./smtp.ts";

const SETUP = "new one-night\nplayers:\nAnn <ann@example.com>\nBob <bob@example.com>\nCat <cat@example.com>";
const [FRIEND, GM] = ["friend@example.com", "gm@example.com"];

async function answersTo(from: string, subject: string, text: string): Promise<Smtp["taken"]> {
  const { settings, taken } = await openSmtp();
  const closers = new Closers();
  onTestFinished(() => closers.close());
  const monitor = lineMonitor(() => {});
  const { world } = await openStation(settings, await openDataFolder(), monitor, new AbortController().signal, closers);
  await routeMail(world, {
    source: "inbox-1-1",
    raw: async () =>
      Buffer.from(`From: Fay Friend <${from}>\nTo: ${settings.address}\nSubject: ${subject}\n\n${text}\n`),
    recipients: [settings.address],
    at: Date.now(),
    trust: "unproven",
    nullSender: false,
    shared: true,
  });
  return taken;
}

test.each([
  [FRIEND, "Lunch", "Lunch on Friday?"],
  [FRIEND, "Re: Plans: Friday", "Fine by me."],
  [FRIEND, "Help", "Can you carry a sofa on Sunday?"],
  [FRIEND, "Sunday", "Help!\nMy sofa is stuck on the stairs."],
  [FRIEND, "Hello", ""],
  [FRIEND, "A game", SETUP],
  [GM, "Party", "Please ask ann@example.com and bob@example.com too."],
  [GM, "Friday", "Shall we play werewolf some time?"],
])("%s gets no answer to %j, %j", async (from, subject, text) => {
  expect(await answersTo(from, subject, text)).toEqual([]);
});

test.each([
  [FRIEND, "Hello", "help"],
  [FRIEND, "help", ""],
  [FRIEND, "Hello", "Hi,\nmy games please\n\nThanks,\nFay"],
  [FRIEND, "Hello", "resubscribe"],
  [GM, "A game", SETUP],
  [GM, "A game", "new one-night"],
])("%s alone is answered for %j, %j", async (from, subject, text) => {
  expect((await answersTo(from, subject, text)).map(({ to }) => to)).toEqual([from]);
});

test("the mailbox's owner is told that a game needs another address", async () => {
  const [answer] = await answersTo("play@howlpost.test", "A game", SETUP);
  expect((await PostalMime.parse(answer?.raw ?? "")).text).toMatch(/neither\s+run\s+nor\s+play/);
});
