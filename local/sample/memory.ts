import type { Mail } from "../mailbox.ts";
import { GUEST } from "./cast.ts";
import { type Offer, readOffers } from "./offers.ts";

/** All that a bot knows. It comes from the bot's own mail and from nothing else. */
export interface Memory {
  readonly name: string;
  /** The last mail read. */
  seq: number;
  over: boolean;
  /** The links of the latest mail on each channel. */
  offers: Record<string, Offer[]>;
  /** The latest table mail. Its reply address is new each day. */
  table: { readonly seq: number; readonly address: string } | null;
  day: number;
  trials: number;
  inTrial: boolean;
  /** Whether the guest has had a say since the day or the trial began. */
  cued: boolean;
  guestPosts: number;
  wolves: string[];
  cleared: string[];
  findings: string[];
  /** What it has sent, so that it sends nothing twice. */
  done: string[];
}

export function newMemory(name: string, seq: number): Memory {
  const counts = { day: 0, trials: 0, guestPosts: 0 };
  const knowledge = { wolves: [], cleared: [], findings: [], done: [] };
  return { name, seq, over: false, offers: {}, table: null, inTrial: false, cued: false, ...counts, ...knowledge };
}

export function remember(memory: Memory, mail: Mail): void {
  const offers = readOffers(mail.html);
  memory.seq = mail.seq;
  memory.offers[mail.channel] = offers;
  if (mail.kind === "result") memory.over = true;
  if (mail.kind === "reminder") memory.cued = true;
  if (mail.kind === "finding") learn(memory, mail.text);
  if (mail.channel === "table") followTable(memory, mail, offers);
}

function learn(memory: Memory, text: string): void {
  memory.findings = [...text.matchAll(/^You learn: (?!nothing)(.*)$/gm)].map(([, fact = ""]) => fact);
  for (const fact of memory.findings) {
    const [, name, not] = /^(\w+) is (not )?(?:an? |the )?Werewolf/.exec(fact) ?? [];
    if (name) memory[not ? "cleared" : "wolves"].push(name);
  }
}

function followTable(memory: Memory, mail: Mail, offers: readonly Offer[]): void {
  if (mail.replyTo !== memory.table?.address) Object.assign(memory, { day: memory.day + 1, cued: false });
  memory.table = { seq: mail.seq, address: mail.replyTo };
  if (mail.kind === "post" && mail.fromName.startsWith(GUEST.name)) {
    memory.guestPosts++;
    memory.cued = true;
  }
  const inTrial = offers.some(({ verb }) => verb === "spare" || verb === "defense");
  if (inTrial && !memory.inTrial) Object.assign(memory, { trials: memory.trials + 1, cued: false });
  memory.inTrial = inTrial;
}
