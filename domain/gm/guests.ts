import type { Invitee } from "../game/command.ts";
import type { Turn } from "../game/contract.ts";
import type { Guest } from "../game/fact.ts";
import { gmIsOut, isPlayingGm, knownAs } from "../game/parts.ts";
import { GM, isPresent, MOST_PEOPLE, type PersonId } from "../game/person.ts";
import { running } from "../game/phase.ts";
import type { Reason } from "../game/reason.ts";
import { done, type Ruling, refuse } from "../game/ruling.ts";
import { personOf } from "../game/seats.ts";
import type { Named } from "../game/vocabulary.ts";
import { nameProblem } from "../language/names.ts";
import { keyOf } from "../language/tokens.ts";
import { invite, seatPlayer } from "../people/enrol.ts";
import { takenNames } from "../people/joining.ts";

/** A GM who is out of the game knows too much to be free to put words before the table, even as a name. */
export const unlessGmIsOut = <T>({ game, gm }: Turn, named: T): T | null => (gmIsOut(game, gm) ? null : named);

/** Why a stranger cannot be invited. */
export function newcomerProblem(turn: Turn, { name }: Invitee, others: readonly Named[] = []): Reason | null {
  if (turn.bar) return { type: "barred", bar: turn.bar };
  if (turn.game.people.length + others.length >= MOST_PEOPLE) return { type: "too-many-people", most: MOST_PEOPLE };
  return nameProblem(name, [...takenNames(turn.game, null), ...others]);
}

function guestProblem(turn: Turn, invitee: Invitee, seated: boolean, others: readonly Named[]): Reason | null {
  const { game } = turn;
  const id = knownAs(game, invitee.address);
  if (id === null) return newcomerProblem(turn, invitee, others);
  if (id === GM && seated && !game.gmPlays) {
    if (game.source.type === "chosen") return { type: "dealer-cannot-play" };
    return nameProblem(invitee.name, [...takenNames(game, GM), ...others]);
  }
  const person = personOf(game, id);
  if (id === GM || person.hasPlayed) return { type: "has-a-part", address: invitee.address };
  if (person.standing === "gone") return { type: "taken-off", person: id };
  return { type: isPresent(person) ? "invited-already" : "no-second-invitation", person: id };
}

/** Without a part, they are players while there is room in the lobby, and substitutes after that. */
export function inviteGuests(turn: Turn, invitees: readonly Invitee[], part: "spectator" | "co-GM" | null): Ruling {
  const { game, rules } = turn;
  const { phase } = game;
  if (part === "co-GM" && running(game) && isPlayingGm(game, turn.gm)) return refuse({ type: "only-watching-gm" });
  const fixed = game.source.type === "default" ? rules.players.max : game.source.cards.length - rules.spares;
  const room = phase.name !== "lobby" || part ? 0 : (game.signUp ? phase.wanted : fixed) - game.seats.length;
  for (const [index, invitee] of invitees.entries()) {
    const earlier = invitees.slice(0, index);
    if (earlier.some(({ address }) => address === invitee.address))
      return refuse({ type: "listed-twice", address: invitee.address });
    const names = earlier.map(({ name }) => ({ name, key: keyOf(name) }));
    const problem = guestProblem(turn, invitee, index < room, names);
    if (problem) return refuse(problem);
  }

  const guests = invitees.map((invitee, index): Guest => {
    const as = part ?? (index < room ? "player" : "substitute");
    return { person: as === "player" ? seatPlayer(turn, invitee) : invite(turn, invitee, as), as };
  });
  if (phase.name === "lobby") phase.wanted = Math.max(phase.wanted, game.seats.length);
  if (running(game)) turn.announce({ type: "guests-invited", guests: unlessGmIsOut(turn, guests) });
  return done({ type: "guests-invited", guests });
}

export function dismissGuest(turn: Turn, id: PersonId): Ruling {
  const { game } = turn;
  const person = personOf(game, id);
  if (person.standing === "joined") turn.report([id], { type: "you-are-dismissed" });
  Object.assign(person, { standing: "gone", gathered: null });
  for (const seat of game.seats) if (seat.invitation?.to === id) seat.invitation = null;
  if (running(game)) turn.announce({ type: "guest-dismissed", person: unlessGmIsOut(turn, id) });
  return done({ type: "dismissed", person: id });
}
