import { ImapFlow } from "imapflow";
import { createTransport, type Transporter } from "nodemailer";
import type { MailServer } from "./settings.ts";

const CONNECT_MS = 20_000;
const SILENCE_MS = 90_000;
/** IDLE is renewed this often, which shows a dead connection. A server without IDLE is polled instead. */
const IDLE_MS = 30_000;

/** Not yet connected. Its caller must listen for `error`. */
export function imapClient({ host, port, tls, user, password }: MailServer): ImapFlow {
  return new ImapFlow({
    host,
    port,
    secure: tls === "implicit",
    ...(tls !== "implicit" && { doSTARTTLS: tls === "starttls" }),
    auth: { user, pass: password },
    logger: false,
    disableAutoIdle: true,
    maxIdleTime: IDLE_MS,
    connectionTimeout: CONNECT_MS,
    greetingTimeout: CONNECT_MS,
    socketTimeout: SILENCE_MS,
  });
}

/** It keeps a few connections open, so its caller must close it. */
export function smtpTransport({ host, port, tls, user, password }: MailServer): Transporter {
  return createTransport({
    host,
    port,
    secure: tls === "implicit",
    requireTLS: tls === "starttls",
    ignoreTLS: tls === "none",
    auth: { user, pass: password },
    pool: true,
    maxConnections: 2,
    maxRequeues: 0,
    connectionTimeout: CONNECT_MS,
    greetingTimeout: CONNECT_MS,
    socketTimeout: SILENCE_MS,
  });
}
