import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { ImapFlow } from "imapflow";
import type { Transporter } from "nodemailer";
import { type Diagnosis, fail, ok, printDiagnosis, warn } from "../common/diagnosis.ts";
import { loginFailure, PLUS_CURE, type Protocol, sendingFailure, wordsOf } from "./check-cures.ts";
import { imapClient, smtpTransport } from "./connections.ts";
import type { HostSettings, MailServer } from "./settings.ts";

const PATIENCE_MS = 60_000;
const PAUSE_MS = 1000;
const INBOX = "INBOX";

const logIn = (attempt: Promise<unknown>, protocol: Protocol, server: MailServer): Promise<Diagnosis> =>
  attempt.then(
    () => ok(`Logged in at ${server.host}:${server.port}.`),
    (error: unknown) => loginFailure(error, protocol, server),
  );

/** Resolves to the folder in which the mail with this subject turned up, and takes the mail away. */
async function collect(imap: ImapFlow, subject: string, patienceMs: number): Promise<string | undefined> {
  for (const end = Date.now() + patienceMs; Date.now() < end; await sleep(PAUSE_MS)) {
    const junk = (await imap.list()).filter(({ specialUse }) => specialUse === "\\Junk").map(({ path }) => path);
    for (const folder of [INBOX, ...junk]) {
      await imap.mailboxOpen(folder);
      const uids = await imap.search({ subject }, { uid: true });
      if (!uids || uids.length === 0) continue;
      // Without UIDPLUS, a deletion would also purge whatever the mailbox's owner has marked as deleted.
      if (imap.capabilities.has("UIDPLUS")) await imap.messageDelete(uids, { uid: true });
      return folder;
    }
  }
  return undefined;
}

async function roundTrip(
  settings: HostSettings,
  imap: ImapFlow,
  smtp: Transporter,
  patienceMs: number,
): Promise<Diagnosis> {
  const token = randomBytes(12).toString("hex");
  const to = `${settings.desk}+check-${token}@${settings.domain}`;
  try {
    await smtp.sendMail({
      from: settings.address,
      to,
      subject: `Howlpost check ${token}`,
      text: "This mail was sent by howlpost host --check. You can delete it.",
      headers: { "Auto-Submitted": "auto-generated", "X-Howlpost-Kind": "check" },
    });
  } catch (error) {
    return sendingFailure(error, to, settings.smtp);
  }
  const folder = await collect(imap, token, patienceMs);
  if (folder === INBOX) return ok(`A mail to a plus address came back, in ${INBOX}.`);
  if (folder)
    return warn(
      `A mail to a plus address came back, but in ${folder}.`,
      "The host reads that folder too. Players' providers may judge alike, so ask them to look in theirs.",
    );
  return fail(
    `A mail to ${to} was in neither the inbox nor Junk after ${patienceMs / 1000} s.`,
    `${PLUS_CURE}\nCheck too that HOWLPOST_IMAP opens the mailbox of HOWLPOST_ADDRESS, and that no filter moves its mail.`,
  );
}

/** Prints what works and the cure for what does not, and resolves to the exit code. */
export async function checkMailbox(settings: HostSettings, patienceMs: number = PATIENCE_MS): Promise<number> {
  // A broken connection also fails the command that is waiting on it, which is where it is reported.
  const imap = imapClient(settings.imap).on("error", () => {});
  const smtp = smtpTransport(settings.smtp);
  try {
    const [reading, sending] = await Promise.all([
      logIn(imap.connect(), "imap", settings.imap),
      logIn(smtp.verify(), "smtp", settings.smtp),
    ]);
    printDiagnosis("IMAP", reading);
    printDiagnosis("SMTP", sending);
    if (reading.level === "fail" || sending.level === "fail") return 1;
    const delivery = await roundTrip(settings, imap, smtp, patienceMs).catch((error: unknown) =>
      fail(`Could not read the mailbox: ${wordsOf(error, settings.imap)}`, "See to the network, and run this again."),
    );
    printDiagnosis("delivery", delivery);
    return delivery.level === "fail" ? 1 : 0;
  } finally {
    imap.close();
    smtp.close();
  }
}
