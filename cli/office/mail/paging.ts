import type { Mail } from "./mail.ts";
import type { MailFilter } from "./sent-mail.ts";

interface Source {
  mailAfter(seq: number, filter?: MailFilter): Promise<Mail[]>;
}

const PAGE = 20;

/** All the mail that `mailAfter` would give, with only a few open at a time. */
export async function* eachMailAfter(source: Source, seq: number, filter: MailFilter = {}): AsyncGenerator<Mail> {
  for (let after = seq, left = filter.limit ?? Number.POSITIVE_INFINITY; left > 0; left -= PAGE) {
    const page = await source.mailAfter(after, { to: filter.to, limit: Math.min(left, PAGE) });
    yield* page;
    const last = page[PAGE - 1];
    if (!last) return;
    after = last.seq;
  }
}
