import { DAY } from "../../domain/game/time.ts";
import type { Outgoing } from "../../functions/world/ports.ts";
import { idOf } from "../../functions/world/secrets.ts";
import type { Ledger } from "../embedded/data/ledger.ts";

/** A mail that was handed to the SMTP server. */
export interface Posting extends Pick<Outgoing, "game" | "channel" | "ref"> {
  /** Its Message-ID, in angle brackets. */
  readonly id: string;
  readonly at: number;
  /** A hash, so that the book holds no address. */
  readonly reader: string;
  readonly bounced?: true;
}

/** Mail servers give up on a mail after five days. */
const KEPT = 10 * DAY;

/** What has been sent lately: for the daily allowance, and to know a bounce as ours. */
export class Postbook {
  readonly #postings: Ledger<Posting>;
  readonly #now: () => number;
  /** When each mail of the last 24 hours was sent, oldest first. */
  readonly #today = new Map<string, number>();

  constructor(postings: Ledger<Posting>, now: () => number) {
    this.#postings = postings;
    this.#now = now;
    for (const { id, at } of postings.values()) this.#today.set(id, at);
  }

  /** How many mails were sent in the last 24 hours. */
  used(): number {
    for (const [id, at] of this.#today) {
      if (at > this.#now() - DAY) break;
      this.#today.delete(id);
    }
    return this.#today.size;
  }

  enter(id: string, { to, game, channel, ref }: Outgoing): void {
    const at = this.#now();
    for (const old of this.#postings.values()) {
      if (old.at > at - KEPT) break;
      this.#postings.delete(old.id);
    }
    this.#postings.set(id, { id, at, reader: idOf(id, to), game, channel, ref });
    this.#today.set(id, at);
  }

  strike(id: string): void {
    this.#postings.delete(id);
    this.#today.delete(id);
  }

  /** The mail that a bounce names, unless it has bounced before. Its reader must be among the addresses. */
  find(ids: readonly string[], addresses: readonly string[]): { posting: Posting; address: string } | null {
    for (const id of new Set(ids)) {
      const posting = this.#postings.get(id);
      const address = posting && !posting.bounced && addresses.find((each) => idOf(id, each) === posting.reader);
      if (address) return { posting, address };
    }
    return null;
  }

  markBounced(posting: Posting): void {
    this.#postings.set(posting.id, { ...posting, bounced: true });
  }
}
