import type { Transporter } from "nodemailer";
import { decodeHead } from "../../functions/inbound/mime/decode.ts";
import { splitHead } from "../../functions/inbound/mime/parts.ts";
import type { Handover, Mailer, Outgoing } from "../../functions/world/ports.ts";
import type { Postbook } from "./postbook.ts";
import type { HostSettings } from "./settings.ts";

interface SmtpError {
  readonly code?: string;
  readonly command?: string;
  readonly response?: string;
  readonly responseCode?: number;
}

/** A refusal of the account or the sender, which a server may give in answer to any command. */
const OF_THE_SENDER = /^53[0458]|\b5\.4\.5\b|\bsending (?:limit|quota)|\bsender address rejected/i;
const TOO_LARGE = 552;

function outcomeOf({ code, command, response = "", responseCode }: SmtpError): Exclude<Handover["outcome"], "sent"> {
  if (code !== "EENVELOPE" && code !== "EMESSAGE") return "held";
  if (responseCode === undefined) return code === "EMESSAGE" ? "faulty" : "rejected";
  if (responseCode < 500) return "throttled";
  if (OF_THE_SENDER.test(response)) return "held";
  if (command === "RCPT TO") return "rejected";
  return command === "MAIL FROM" && responseCode !== TOO_LARGE ? "held" : "faulty";
}

export class SmtpMailer implements Mailer {
  /** Games whose mail could not go, and is to be tried again. */
  readonly waiting = new Set<string>();
  readonly #transport: Transporter;
  readonly #book: Postbook;
  readonly #settings: Pick<HostSettings, "address" | "dailyMails">;
  #isCutOff = true;

  constructor(transport: Transporter, book: Postbook, settings: Pick<HostSettings, "address" | "dailyMails">) {
    this.#transport = transport;
    this.#book = book;
    this.#settings = settings;
  }

  allowance(): { most: number; used: number } {
    return { most: this.#settings.dailyMails, used: this.#book.used() };
  }

  hasRoom(): boolean {
    return this.#book.used() < this.#settings.dailyMails;
  }

  /** Throws while the server cannot be reached. It is asked only if there is reason to doubt. */
  async reach(inDoubt: boolean): Promise<void> {
    this.#isCutOff ||= inDoubt;
    if (this.#isCutOff) await this.#transport.verify();
    this.#isCutOff = false;
  }

  async send(mail: Outgoing): Promise<Handover> {
    const raw = Buffer.from(mail.raw);
    const { messageId: id } = await decodeHead(splitHead(raw).head);
    if (!id) return { outcome: "faulty", error: "NoMessageId" };
    if (!this.hasRoom()) {
      this.waiting.add(mail.game);
      return { outcome: "held", error: "HOWLPOST_DAILY_MAILS" };
    }
    // Entered first, so that neither a kill nor a mail beside it can overdraw the allowance.
    this.#book.enter(id, mail);
    try {
      await this.#transport.sendMail({ envelope: { from: this.#settings.address, to: [mail.to] }, raw });
      return { outcome: "sent", id };
    } catch (thrown) {
      this.#book.strike(id);
      const error = thrown as SmtpError;
      const outcome = outcomeOf(error);
      if (outcome === "held" || outcome === "throttled") this.waiting.add(mail.game);
      if (outcome === "held") this.#isCutOff = true;
      // The server's own words may quote an address or the login.
      return { outcome, error: [error.code, error.responseCode].join(" ").trim() };
    }
  }

  async messageIds(id: string): Promise<string[]> {
    return [id];
  }
}
