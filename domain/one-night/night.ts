import { nth, present } from "../game/arrays.ts";
import { kindAt, SPARES } from "../game/command.ts";
import type { Fact } from "../game/fact.ts";
import { lotOf } from "../game/lot.ts";
import type { Finding } from "../game/notice.ts";
import { countsAs, dealtAt } from "./dealt.ts";
import type { OneNight, OneNightPlay } from "./play.ts";
import { ROLES } from "./roles/list.ts";
import type { Hand, Night, Role } from "./roles/role.ts";

interface Step {
  readonly fact: Fact;
  /** For each place, where its card after this step was dealt. */
  readonly origins: readonly number[];
}

export interface Dawn {
  /** What is printed on the card at each place. */
  readonly cards: readonly string[];
  /** What each seat's card counts as. */
  readonly roles: readonly Role[];
  readonly findings: readonly Finding[];
  /** What everyone sees. */
  readonly shown: readonly Fact[];
  readonly steps: readonly Step[];
}

/** Plays the night in its order. Each player acts as the role dealt, wherever the card is by then. */
export function resolveNight(play: Pick<OneNightPlay, "cards" | "copied" | "choices">, seed: string): Dawn {
  const origins = play.cards.map((_, place) => place);
  const acting = play.choices.map((_, seat) => countsAs(play, seat));
  const findings = acting.map((): Finding => ({ learned: [], notes: [] }));
  const steps: Step[] = [];
  const shielded = new Set<number>();
  // These two go by where a card was dealt.
  const faceUp = new Set<number>();
  const turned = new Map<number, Role>();
  const hand: Hand = {
    see: (place) => dealtAt(play, nth(origins, place)),
    leaveFaceUp: (place) => void faceUp.add(nth(origins, place)),
    swap(one, other) {
      [origins[one], origins[other]] = [nth(origins, other), nth(origins, one)];
    },
  };

  function nightOf(seat: number, { id: role }: Role): Night {
    const choice = play.choices[seat];
    const { learned, notes } = nth(findings, seat);
    const asCopy = role !== play.cards[seat];
    const chronicle = (deed: Fact): void =>
      void steps.push({ fact: { type: "step", seat, role, asCopy, deed }, origins: [...origins] });
    return {
      acting,
      chosen:
        choice && choice !== "pass"
          ? choice.targets.map((target, index) => target + (kindAt(choice.of, index) === "spares" ? acting.length : 0))
          : [],
      spareByLot: () => acting.length + lotOf(seed, `spare for seat ${seat}`)(SPARES.length),
      reach(...places) {
        const seats = places.filter((place) => shielded.has(place));
        if (seats.length === 0) return hand;
        notes.push({ type: "shielded", seats });
        chronicle({ type: "stopped-by-shield" });
        return null;
      },
      shield: (place) => void shielded.add(place),
      isShielded: (place) => shielded.has(place),
      turnInto: (other) => void turned.set(seat, other),
      learn: (fact) => void learned.push(fact),
      note: (fact) => void notes.push(fact),
      chronicle,
    };
  }

  // A copy acts after those who were dealt the role.
  const actors = [...acting.entries()].sort(
    ([one], [other]) => Number(dealtAt(play, one).copies ?? false) - Number(dealtAt(play, other).copies ?? false),
  );
  for (const step of ROLES) {
    for (const [seat, role] of actors) {
      const dealt = dealtAt(play, seat);
      if (dealt === step && dealt.copies)
        nightOf(seat, dealt).chronicle({ type: "copy-made", seat: play.copied, role: role.id });
      if ((dealt.copies && role.copiedAtOnce ? dealt : role) === step) role.act?.(nightOf(seat, role), seat);
    }
  }
  const cards = origins.map((_, place) => hand.see(place).id);
  const held = origins.slice(0, acting.length);
  return {
    cards,
    roles: held.map((origin) => turned.get(origin) ?? countsAs(play, origin)),
    findings,
    // In the order of the seats, which does not tell who did which.
    shown: held.flatMap((origin, seat) =>
      present<Fact>(
        shielded.has(seat) && { type: "shield-lies", seat },
        faceUp.has(origin) && { type: "face-up", seat, role: nth(cards, seat) },
      ),
    ),
    steps,
  };
}

/** The roles of a deck that act by night, in their order. */
export const nightOrder = (deck: readonly string[]): string[] =>
  ROLES.filter(({ id, act, copies }) => (act || copies) && deck.includes(id)).map(({ id }) => id);

export const dawnOf = ({ play, seed }: OneNight): Dawn => resolveNight(play, seed);
