import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ImapFlow } from "imapflow";
import { SMTPServer } from "smtp-server";
import { listen } from "../../../cli/common/listen.ts";
import { DOMAIN, PASSWORD, startServers } from "../../host/servers.ts";
import { FOUR, rawMail } from "../../support/mail-game.ts";
import { chanceFrom } from "../chance.ts";
import { against, compared, interleaved, type Row, timed, times } from "../measure.ts";
import { talk } from "../talk.ts";

// The built command of two checkouts, each between Dovecot and an SMTP server that only counts.

const PLAYERS = ["Ann", "Bob", "Cat", "Dan"];
const POSTS = 200;
const addressOf = (name: string) => `${name.toLowerCase()}@example.com`;

async function until(isSo: () => unknown) {
  for (const end = Date.now() + 300_000; !isSo(); await sleep(5)) assert(Date.now() < end, "The host did not answer.");
  return isSo();
}

async function openSink() {
  const mails = [];
  const server = new SMTPServer({
    ...{ allowInsecureAuth: true, closeTimeout: 1, disabledCommands: ["STARTTLS"], disableReverseLookup: true },
    onAuth: (_login, _session, done) => done(null, { user: "host" }),
    async onData(stream, { envelope }, done) {
      // A host that is stopped may break off a mail.
      const chunks = await stream.toArray().catch(() => null);
      if (!chunks) return;
      const [head] = Buffer.concat(chunks).toString().split("\r\n\r\n", 1);
      const [replyTo, kind, channel] = [/^Reply-To:[^<]*<(.*)>/im, /-Kind: (.*)/i, /-Channel: (.*)/i].map(
        (field) => field.exec(head)[1],
      );
      mails.push({ to: envelope.rcptTo[0].address, replyTo, kind, channel });
      done();
    },
  }).on("error", () => {});
  return { mails, port: await listen(server.server, 0), close: () => server.close() };
}

let runs = 0;

/** Plays to the first day, lets `mailsFor` pile up in the mailbox, and measures how the host gets through them. */
async function measure(checkout: string, imapPort: number, mailsFor: (write) => string[]) {
  const desk = `wolves${++runs}@${DOMAIN}`;
  const [data, sink] = [mkdtempSync(join(tmpdir(), "howlpost-bench-")), await openSink()];
  const login = `${encodeURIComponent(desk)}:${encodeURIComponent(PASSWORD)}@127.0.0.1`;
  const env = {
    ...process.env,
    ...{ HOWLPOST_ADDRESS: desk, HOWLPOST_GMS: addressOf("GM"), HOWLPOST_DAILY_MAILS: "100000" },
    ...{ HOWLPOST_IMAP: `imap://${login}:${imapPort}`, HOWLPOST_SMTP: `smtp://${login}:${sink.port}` },
    AWS_EC2_METADATA_DISABLED: "true",
  };
  const host = spawn(process.execPath, ["dist/cli/cli.js", "host", "--data", data], { cwd: checkout, env });
  const auth = { user: desk, pass: PASSWORD };
  const imap = new ImapFlow({ host: "127.0.0.1", port: imapPort, doSTARTTLS: false, auth, logger: false });
  const megabytes = (field: string) =>
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${host.pid}/status`, "utf8"))[1]) / 1024;
  const got = (name: string, test) =>
    until(() => sink.mails.findLast((mail) => mail.to === addressOf(name) && test(mail)));
  const send = (name: string, to: string, text: string) => imap.append("INBOX", rawMail(addressOf(name), to, text));
  try {
    await Promise.all([imap.connect(), once(host.stdout, "data")]);
    host.stdout.resume();
    const roster = PLAYERS.map((name) => `${name} <${addressOf(name)}>`).join("\n");
    await send("GM", desk, `new one-night\ndeal: ${FOUR.replaceAll(" ", ", ")}\nplayers:\n${roster}`);
    await send("GM", (await got("GM", Boolean)).replyTo, "yes");
    for (const name of PLAYERS) await send(name, (await got(name, Boolean)).replyTo, "join");
    await got("Dan", ({ kind }) => kind === "role");
    await send("GM", (await got("GM", ({ kind }) => kind === "receipt")).replyTo, "advance");
    const table = {};
    for (const name of PLAYERS) table[name] = (await got(name, ({ channel }) => channel === "table")).replyTo;
    await sleep(1000);

    host.kill("SIGSTOP");
    const mails = mailsFor((name, body) => rawMail(addressOf(name), table[name], body));
    for (const mail of mails) await imap.append("INBOX", mail);
    // This starts the peak afresh.
    writeFileSync(`/proc/${host.pid}/clear_refs`, "5");
    const before = megabytes("VmRSS");
    const relayed = () =>
      sink.mails.filter(({ kind }) => kind === "post").length >= mails.length * (PLAYERS.length + 1);
    await sleep(1000);
    const ms = await timed(() => host.kill("SIGCONT") && until(relayed));
    return { ms, peak: megabytes("VmHWM"), added: megabytes("VmHWM") - before };
  } finally {
    host.kill("SIGKILL");
    imap.close();
    sink.close();
    rmSync(data, { recursive: true, maxRetries: 5 });
  }
}

function posts(write) {
  const chance = chanceFrom(1);
  return Array.from({ length: POSTS }, (_, index) => write(PLAYERS[index % PLAYERS.length], talk(chance, PLAYERS)));
}

const photo = (write) => [
  write("Ann", { text: "Look at this.", files: [{ name: "a.jpg", type: "image/jpeg", content: randomBytes(20e6) }] }),
];

export async function burst(): Promise<Row> {
  const other = process.env.HOWLPOST_COMPARE;
  if (!other) return { figure: "skipped: set HOWLPOST_COMPARE to the built checkout to compare with", details: [] };
  const servers = await startServers();
  try {
    const results = [];
    for (const [what, mails] of Object.entries({ [`${POSTS} posts`]: posts, "a 20 MB attachment": photo })) {
      const run = (checkout: string) => () => measure(checkout, servers.imap, mails);
      const pairs = await interleaved(3, run("."), run(other));
      const [time, peak, added] = ["ms", "peak", "added"].map((name) => compared(pairs, (sample) => sample[name]));
      results.push({
        figure: `${what}: time ${times(time.ratio)}, peak ${times(peak.ratio)}`,
        detail: `${what}: ${against(time, "ms")}; peak ${against(peak, "MB")}; added ${against(added, "MB")}`,
      });
    }
    return { figure: results.map(({ figure }) => figure).join("; "), details: results.map(({ detail }) => detail) };
  } finally {
    await servers.stop();
  }
}
