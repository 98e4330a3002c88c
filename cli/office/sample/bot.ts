import { LINES } from "./lines.ts";
import { NIGHT_VERBS, type Offer } from "./links.ts";
import type { Memory } from "./memory.ts";
import { GUEST } from "./set-up.ts";

/** A mail to send: a link followed, or else a reply to the latest table mail. */
export interface Move {
  /** A bot makes the move of each name once. Since only the guest's posts are answered, bots cannot loop. */
  readonly name: string;
  readonly text: string;
  readonly offer?: Offer;
}

export interface Situation {
  readonly bots: readonly string[];
  /** Stop waiting for the guest. */
  readonly hurry: boolean;
  /** A number from 0 up to 1. */
  random(): number;
}

const CHATTERS_A_DAY = 3;
/** Nobody wants to be out of their first game before it has begun. */
const DAYS_OF_GRACE = 1;

export function nextMove(memory: Memory, situation: Situation): Move | undefined {
  if (memory.over) return undefined;
  const bot = new Bot(memory, situation);
  return [...bot.privateMoves(), ...bot.talk(), ...bot.boldMoves()].find(
    (move) => move && !memory.done.includes(move.name),
  );
}

class Bot {
  readonly #memory: Memory;
  readonly #situation: Situation;
  readonly #others: readonly string[];

  constructor(memory: Memory, situation: Situation) {
    this.#memory = memory;
    this.#situation = situation;
    this.#others = [GUEST.name, ...situation.bots].filter((name) => name !== memory.name);
  }

  privateMoves(): (Move | undefined)[] {
    const follow = (name: string, offer?: Offer): Move | undefined => offer && { name, offer, text: this.#fill(offer) };
    const offered = (verb: string): Offer[] => this.#offers(verb).filter(({ bold }) => !bold);
    const choices = NIGHT_VERBS.map((verb) => follow(`${verb} ${this.#memory.day}`, this.#pick(offered(verb))));
    return [
      follow("join", offered("join")[0]),
      ...choices,
      choices.some(Boolean) ? undefined : follow("ready", offered("ready")[0]),
      follow("secret vote", this.#suspect(offered("vote"))),
    ];
  }

  talk(): Move[] {
    const { name, day, table, findings, guestPosts, offers, inPack } = this.#memory;
    const { bots } = this.#situation;
    // This leaves out the dead, who cannot post, and the accused, whose next post should be the defense.
    if (!table || !offers.some(({ verb }) => verb === "vote" || verb === "nominate")) return [];
    const seat = bots.indexOf(name);
    const moves: Move[] = [];
    const [finding] = findings;
    if (finding && !inPack) moves.push({ name: `greet ${day}`, text: this.#say("finding", finding) });
    else if ((seat + day) % bots.length < CHATTERS_A_DAY) {
      moves.push({ name: `greet ${day}`, text: this.#say("greeting", this.#pick(this.#others)) });
    }
    if (guestPosts > 0 && guestPosts % bots.length === seat) {
      moves.push({ name: `answer ${guestPosts}`, text: this.#say("answer", GUEST.name) });
    }
    return moves;
  }

  boldMoves(): (Move | undefined)[] {
    const { day, trials, inTrial, cued } = this.#memory;
    const offered = (verb: string): Offer[] => this.#offers(verb).filter(({ bold }) => bold);
    const post = (name: string, offer?: Offer): Move | undefined =>
      offer && { name, offer, text: `${this.#say(offer.verb as keyof typeof LINES)}\n\n${offer.body}` };
    const goOn = cued || this.#situation.hurry;
    const moves = [post(`kill ${day}`, this.#pick(this.#sparingGuest(offered("kill"))))];

    if (inTrial) {
      const [lynch] = offered("vote");
      const verdict = lynch && this.#convicts(lynch.target) ? lynch : offered("spare")[0];
      return [
        ...moves,
        post(`defense ${trials}`, offered("defense")[0]),
        post(`verdict ${trials}`, goOn ? verdict : undefined),
      ];
    }
    const seconds = offered("second");
    if (seconds.length === 0)
      return [...moves, post(`nominate ${day}`, this.#suspect(this.#sparingGuest(offered("nominate"))))];
    return [...moves, post(`second ${day} ${trials}`, goOn ? seconds.at(-1) : undefined)];
  }

  #offers(verb: string): Offer[] {
    return this.#memory.offers.filter((offer) => offer.verb === verb);
  }

  #sparingGuest(offers: readonly Offer[]): Offer[] {
    return offers.filter(({ target }) => target !== GUEST.name || this.#memory.day > DAYS_OF_GRACE);
  }

  #suspect(offers: readonly Offer[]): Offer | undefined {
    const { wolves, cleared } = this.#memory;
    const known = offers.find(({ target }) => wolves.includes(target));
    return known ?? this.#pick(offers.filter(({ target }) => !cleared.includes(target))) ?? this.#pick(offers);
  }

  #convicts(name: string): boolean {
    const { wolves, cleared } = this.#memory;
    return wolves.includes(name) || (!cleared.includes(name) && this.#situation.random() < 0.8);
  }

  /** In a big game the link for two names holds only the first. */
  #fill({ body, target }: Offer): string {
    if (!target.endsWith(" and")) return body;
    return `${body.trimEnd()} ${this.#pick(this.#others.filter((name) => `${name} and` !== target))}`;
  }

  /** By turns rather than by lot, so that two bots in a row do not say the same. */
  #say(topic: keyof typeof LINES, about = ""): string {
    const { name, day, trials } = this.#memory;
    const turn = this.#situation.bots.indexOf(name) + day + trials;
    return (LINES[topic][turn % LINES[topic].length] ?? "").replace("{}", () => about);
  }

  #pick<T>(choices: readonly T[]): T | undefined {
    return choices[Math.floor(this.#situation.random() * choices.length)];
  }
}
