import { expect, test } from "vitest";
import { readSettings } from "../../../cli/host/settings.ts";

const ENV = {
  HOWLPOST_ADDRESS: "Wolves@Example.com",
  HOWLPOST_IMAP: "imaps://wolves@example.com:moon%2Flight@imap.example.com",
  HOWLPOST_SMTP: "smtp://wolves:moonlight@smtp.example.com",
  HOWLPOST_GMS: "Gm@example.com, *@club.example",
};

test("the environment is read, with the usual ports", () => {
  expect(readSettings(ENV)).toMatchObject({
    address: "wolves@example.com",
    imap: { port: 993, tls: "implicit", user: "wolves@example.com", password: "moon/light" },
    smtp: { port: 587, tls: "starttls" },
    gms: ["gm@example.com", "*@club.example"],
    dailyMails: 450,
  });
});

test.each([
  ["127.0.0.1", "none"],
  ["[::1]", "none"],
  ["localhost", "none"],
  ["127.0.0.1.example.com", "starttls"],
])("TLS to %s is %s", (host, tls) => {
  expect(readSettings({ ...ENV, HOWLPOST_SMTP: `smtp://a:b@${host}:25` }).smtp.tls).toBe(tls);
});

test.each([
  ["HOWLPOST_ADDRESS", ""],
  ["HOWLPOST_ADDRESS", "moonlight+wolves@example.com"],
  ["HOWLPOST_ADDRESS", "moonlight.over.the.long.hills@example.com"],
  ["HOWLPOST_IMAP", "imaps://a:moonlight#1@example.com"],
  ["HOWLPOST_IMAP", "imaps://a:moonlight%@example.com"],
  ["HOWLPOST_IMAP", "smtps://a:moonlight@example.com"],
  ["HOWLPOST_SMTP", "smtps://moonlight@example.com"],
  ["HOWLPOST_GMS", "moonlight"],
  ["HOWLPOST_GMS", "wolves@example.com"],
  ["HOWLPOST_DAILY_MAILS", "0"],
  ["HOWLPOST_PAGE_URL", "https://a:moonlight@example.com"],
  ["HOWLPOST_PAGE_URL", "example.com"],
  ["HOWLPOST_PAGE_PORT", "4871"],
])("%s=%s is refused by name, and not quoted", (name, value) => {
  const read = (): unknown => readSettings({ ...ENV, [name]: value });
  expect(read).toThrow(name);
  expect(read).not.toThrow("moonlight");
});
