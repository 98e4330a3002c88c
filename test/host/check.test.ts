import { afterAll, beforeAll, expect, test } from "vitest";
import { checkMailbox } from "../../cli/host/check.ts";
import { readSettings } from "../../cli/host/settings.ts";
import { printed } from "../cli/operator/loopback.ts";
import { DESK, howlpost, settingsFor, url } from "./command.ts";
import { ALL_JUNK, freePorts, LOSES_PLUS, NO_PLUS, PASSWORD, type Servers, startServers } from "./servers.ts";

let servers: Servers;
beforeAll(async () => {
  servers = await startServers();
});
afterAll(() => servers?.stop());

const check = (env: Record<string, string>, patience?: number, changes: object = {}) => {
  const settings = readSettings({ ...settingsFor(servers), ...env });
  const [imap, smtp] = [settings.imap, settings.smtp].map((server) => ({ ...server, ...changes }));
  return printed(() => checkMailbox({ ...settings, imap, smtp }, patience), []);
};

test("the command passes over TLS, and takes away its own mail and no other", async () => {
  servers.doveadm(["save", "-u", DESK], "Subject: Lunch\n\nOn Friday?\n");
  const { code, output } = await howlpost(["host", "--check"], {
    ...settingsFor(servers),
    HOWLPOST_IMAP: url("imaps", servers.imaps),
    HOWLPOST_SMTP: url("smtps", servers.smtps),
    NODE_EXTRA_CA_CERTS: servers.certificate,
  }).ended;
  expect(output).toMatch(/^ok +IMAP.*\nok +SMTP.*\nok +delivery.*INBOX/);
  expect(code).toBe(0);
  expect(servers.doveadm(["fetch", "-u", DESK, "hdr.subject", "unseen"]).trim()).toBe("hdr.subject: Lunch");
});

test("a wrong password fails the command, which asks for an app password and prints neither", async () => {
  const { code, output } = await howlpost(["host", "--check"], {
    ...settingsFor(servers),
    HOWLPOST_IMAP: url("imap", servers.imap, DESK, "wolfsbane"),
    HOWLPOST_SMTP: url("smtp", servers.smtp, DESK, "wolfsbane"),
  }).ended;
  expect(output).toMatch(/fail +IMAP.*\n.*app password[\s\S]*fail +SMTP.*\n.*app password/);
  expect(output).not.toContain("wolfsbane");
  expect(output).not.toContain(PASSWORD);
  expect(code).toBe(1);
});

test("a mail in Junk is found, with a warning", async () => {
  expect(await check(settingsFor(servers, ALL_JUNK))).toEqual({
    code: 0,
    output: expect.stringMatching(/warn +delivery.*Junk/),
  });
});

test.each([NO_PLUS, LOSES_PLUS])("%s is told that it has no plus addresses", async (address) => {
  expect(await check(settingsFor(servers, address), 1000)).toEqual({
    code: 1,
    output: expect.stringMatching(/fail +delivery.*\n.*plus addresses/),
  });
});

const bothFail = (cure: string) => ({
  code: 1,
  output: expect.stringMatching(new RegExp(`fail +IMAP.*\\n.*${cure}[\\s\\S]*fail +SMTP.*\\n.*${cure}`)),
});

test("a closed port is named as the cause", async () => {
  const [port] = await freePorts(1);
  expect(await check({}, undefined, { port })).toEqual(bothFail("Check the port"));
});

test("TLS at a port without it is named as the cause", async () => {
  expect(await check({}, undefined, { tls: "implicit" })).toEqual(bothFail("for STARTTLS"));
});

test("a certificate that is not trusted is named as the cause", async () => {
  const env = { HOWLPOST_IMAP: url("imaps", servers.imaps), HOWLPOST_SMTP: url("smtps", servers.smtps) };
  expect(await check(env)).toEqual(bothFail("NODE_EXTRA_CA_CERTS"));
});

test("a server without STARTTLS is named as the cause", async () => {
  const { output } = await check({}, undefined, { tls: "starttls" });
  expect(output).toMatch(/fail +SMTP.*\n.*smtps:\/\//);
});
