import { expect, onTestFinished, test } from "vitest";
import { Ledger } from "../../../cli/embedded/data/ledger.ts";
import { smtpTransport } from "../../../cli/host/connections.ts";
import { Postbook, type Posting } from "../../../cli/host/postbook.ts";
import type { HostSettings } from "../../../cli/host/settings.ts";
import { SmtpMailer } from "../../../cli/host/smtp-mailer.ts";
import { DAY } from "../../../domain/game/time.ts";
import type { Outgoing } from "../../../functions/world/ports.ts";
import { openSmtp } from "./smtp.ts";

const mail = (to: string, id: string = to): Outgoing => ({
  to,
  raw: Buffer.from(`Message-ID: <${id}>\r\n\r\nHello\r\n`),
  game: "game",
  channel: "private",
  ref: "1-0-1",
});

function mailerOf(settings: HostSettings, book: Postbook = new Postbook(new Ledger(), Date.now)): SmtpMailer {
  const transport = smtpTransport(settings.smtp);
  onTestFinished(() => transport.close());
  return new SmtpMailer(transport, book, settings);
}

test("a 4xx waits, a 5xx concerns its recipient, and only what went is counted", async () => {
  const mailer = mailerOf((await openSmtp()).settings);
  expect(await Promise.all(["451", "550", "ann"].map((name) => mailer.send(mail(`${name}@example.com`))))).toEqual([
    { outcome: "throttled", error: "EENVELOPE 451" },
    { outcome: "rejected", error: "EENVELOPE 550" },
    { outcome: "sent", id: "<ann@example.com>" },
  ]);
  expect(mailer.allowance()).toEqual({ most: 450, used: 1 });
  expect([...mailer.waiting]).toEqual(["game"]);
});

test("a refused login holds the mail, and counts as being cut off", async () => {
  const { settings } = await openSmtp();
  const mailer = mailerOf({ ...settings, smtp: { ...settings.smtp, password: "wrong" } });
  expect(await mailer.send(mail("ann@example.com"))).toEqual({ outcome: "held", error: "EAUTH 535" });
  await expect(mailer.reach(false)).rejects.toMatchObject({ code: "EAUTH" });
});

test("the allowance holds within a wave and over a restart, and returns after 24 hours", async () => {
  const { settings, taken } = await openSmtp({ HOWLPOST_DAILY_MAILS: "2" });
  const ledger = new Ledger<Posting>();
  let now = 0;
  const first = mailerOf(settings, new Postbook(ledger, () => now));
  await Promise.all(["a", "b", "c"].map((name) => first.send(mail(`${name}@example.com`))));
  expect(taken).toHaveLength(2);
  const second = mailerOf(settings, new Postbook(ledger, () => now));
  now = DAY - 1;
  expect((await second.send(mail("d@example.com"))).outcome).toBe("held");
  now = DAY;
  expect((await second.send(mail("d@example.com"))).outcome).toBe("sent");
});

test("a bounce is matched by Message-ID and reader, once, and no address is kept", () => {
  const ledger = new Ledger<Posting>();
  const book = new Postbook(ledger, Date.now);
  book.enter("<1@x>", mail("ann@example.com"));
  expect(JSON.stringify([...ledger.values()])).not.toContain("ann@");
  expect(book.find(["<2@x>"], ["ann@example.com"])).toBeNull();
  expect(book.find(["<1@x>"], ["bob@example.com"])).toBeNull();
  const found = book.find(["<1@x>"], ["forwarded@example.com", "ann@example.com"]);
  expect(found).toMatchObject({ address: "ann@example.com", posting: { game: "game", ref: "1-0-1" } });
  if (found) book.markBounced(found.posting);
  expect(book.find(["<1@x>"], ["ann@example.com"])).toBeNull();
});
