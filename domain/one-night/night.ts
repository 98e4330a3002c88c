import { SPARES } from "../language/command.ts";
import { lotOf } from "../lot.ts";
import { indexesWhere, nth } from "../people.ts";
import { cardOf, titleOf } from "../rules.ts";
import { NIGHT_ORDER } from "./order.ts";
import type { OneNightPlay } from "./play.ts";
import type { Night, Role } from "./role.ts";

type Chosen = Pick<OneNightPlay, "cards" | "copied" | "choices">;

export interface Step {
  readonly text: string;
  /** For each place, where its card after this step was dealt. */
  readonly origins: readonly number[];
}

export interface Dawn {
  /** What is printed on the card at each place. */
  readonly cards: readonly string[];
  /** What each seat's card counts as. */
  readonly roles: readonly Role[];
  readonly findings: readonly { readonly facts: string[]; readonly lines: string[] }[];
  readonly steps: readonly Step[];
}

/** The Doppelganger card counts as what it copied, whoever holds it. */
export function countsAs({ cards, copied }: Chosen, card: string): Role {
  return cardOf(NIGHT_ORDER, card === "doppelganger" && copied !== null ? nth(cards, copied) : card);
}

export const placeName = (names: readonly string[], place: number): string =>
  names[place] ?? `spare ${SPARES[place - names.length]}`;

/** Plays the night in its order. Each player acts as the role dealt, wherever the card is by then. */
export function resolveNight(play: Chosen, names: readonly string[], seed: string): Dawn {
  const origins = play.cards.map((_, place) => place);
  const findings = names.map(() => ({ facts: [] as string[], lines: [] as string[] }));
  const steps: Step[] = [];
  const acting = names.map((_, seat) => countsAs(play, nth(play.cards, seat)));
  const printed = (place: number): string => nth(play.cards, nth(origins, place));
  const wolves = indexesWhere(acting, ({ id }) => id === "werewolf");

  const nightOf = (seat: number, as: string): Night => ({
    wolves,
    placesOf: ({ of, targets }) => targets.map((target) => target + (of === "spares" ? names.length : 0)),
    spareByLot: () => names.length + lotOf(seed, `spare for seat ${seat}`)(SPARES.length),
    nameOf: (place) => placeName(names, place),
    cardAt: (place) => titleOf(cardOf(NIGHT_ORDER, printed(place))),
    swap: (one, other) => {
      [origins[one], origins[other]] = [nth(origins, other), nth(origins, one)];
    },
    learn: (fact) => void nth(findings, seat).facts.push(fact),
    note: (line) => void nth(findings, seat).lines.push(line),
    tell: (deed) => void steps.push({ text: `${names[seat]}, ${as}, ${deed}.`, origins: [...origins] }),
  });
  const act = (seat: number, role: Role, copy: boolean): void => {
    const choice = play.choices[seat];
    role.act?.(
      nightOf(seat, copy ? `as a copy of ${titleOf(role)}` : titleOf(role)),
      seat,
      choice === "pass" ? null : (choice ?? null),
    );
  };

  for (const step of NIGHT_ORDER) {
    for (const [seat, role] of acting.entries()) {
      const copy = play.cards[seat] === "doppelganger";
      if (copy && step.id === "doppelganger") {
        nightOf(seat, titleOf(step)).tell(
          play.copied === null ? "copied nobody" : `copied ${names[play.copied]}, and became ${titleOf(role)}`,
        );
        if (role.copiedAtOnce) act(seat, role, true);
      } else if (role === step && !(copy && role.copiedAtOnce)) act(seat, role, copy);
    }
  }
  const cards = origins.map((_, place) => printed(place));
  return { cards, roles: names.map((_, seat) => countsAs(play, nth(cards, seat))), findings, steps };
}
