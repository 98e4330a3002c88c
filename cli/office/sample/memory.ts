import type { Mail } from "../mail/mail.ts";
import { NIGHT_VERBS, type Offer, readOffers } from "./links.ts";
import { GUEST } from "./set-up.ts";

/** All that a bot knows. It comes from the bot's own mail and from nothing else. */
export interface Memory {
  readonly name: string;
  /** The last mail read. */
  seq: number;
  over: boolean;
  /** What it can do now. */
  offers: Offer[];
  inPack: boolean;
  /** The latest table mail. Its reply address is new each day. */
  table: { readonly seq: number; readonly address: string } | null;
  day: number;
  trials: number;
  inTrial: boolean;
  /** Whether the guest has had a say since the day or the trial began. */
  cued: boolean;
  guestPosts: number;
  wolves: string[];
  /** Those it will not vote against: for a wolf, its pack. */
  cleared: string[];
  findings: string[];
  /** What it has sent, so that it sends nothing twice. */
  done: string[];
}

const ON_THE_WOLVES_SIDE = /^You (?:are|learn: the card that you took .* is) (?:a|the) (?:Werewolf|Minion)\./m;

export function newMemory(name: string, seq: number): Memory {
  const counts = { day: 0, trials: 0, guestPosts: 0 };
  const knowledge = { wolves: [], cleared: [], findings: [], done: [] };
  return {
    name,
    seq,
    over: false,
    offers: [],
    inPack: false,
    table: null,
    inTrial: false,
    cued: false,
    ...counts,
    ...knowledge,
  };
}

export function remember(memory: Memory, mail: Mail): void {
  const offers = readOffers(mail.html);
  memory.seq = mail.seq;
  // Table mail leaves out the links that would give a role away, so those from before still stand.
  const secret = memory.offers.filter(({ verb }) => [...NIGHT_VERBS, "kill", "ready"].includes(verb));
  memory.offers = mail.channel === "table" ? [...secret, ...offers] : offers;
  if (ON_THE_WOLVES_SIDE.test(mail.text)) memory.inPack = true;
  if (mail.kind === "result") memory.over = true;
  if (mail.kind === "reminder") memory.cued = true;
  if (mail.kind === "finding") learn(memory, mail.text);
  if (mail.channel === "table") followTable(memory, mail, offers);
}

function learn(memory: Memory, text: string): void {
  memory.findings = [...text.matchAll(/^You learn: (?!nothing)(.*)$/gm)].map(([, fact = ""]) => fact);
  for (const fact of memory.findings) {
    const [, name, not] = /^(\w+) is (not )?(?:an? |the )?Werewolf/.exec(fact) ?? [];
    if (name) memory[not || memory.inPack ? "cleared" : "wolves"].push(name);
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
