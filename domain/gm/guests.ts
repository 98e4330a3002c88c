import { type Game, GM, MOST_PEOPLE, type Person, type PersonId } from "../game.ts";
import type { Bar } from "../input.ts";
import type { Invitee } from "../language/command.ts";
import { type Named, nameProblem } from "../language/names.ts";
import { listOf } from "../language/prose.ts";
import { keyOf } from "../language/tokens.ts";
import { invite, seatPlayer } from "../lobby/create.ts";
import { takenNames } from "../lobby/joining.ts";
import { gmIsOut, isPresent, knownAs, personOf, running } from "../people.ts";
import { done, type Reply, refuse, type Turn } from "../turn.ts";

export const BARS: Readonly<Record<Bar, string>> = {
  capped: "You have used up today's invitations. Try again tomorrow.",
  unlisted: "You are no longer on this service's list of GMs, so you can invite nobody. Ask whoever runs it.",
};

/** A GM who is out of the game knows too much to be free to put words before the table, even as a name. */
export const shownName = (game: Game, name: string): string => (gmIsOut(game) ? "someone" : name);

export const takenOff = ({ name }: Person): string =>
  `${name} was taken off the roster, and cannot come back to this game.`;

/** Why a stranger cannot be invited. */
export function newcomerProblem(turn: Turn, { name }: Invitee, others: readonly Named[] = []): string | null {
  if (turn.bar) return BARS[turn.bar];
  if (turn.game.people.length + others.length >= MOST_PEOPLE) return `A game takes ${MOST_PEOPLE} people at most.`;
  return nameProblem(name, [...takenNames(turn.game, null), ...others]);
}

function guestProblem(turn: Turn, invitee: Invitee, seated: boolean, others: readonly Named[]): string | null {
  const { game } = turn;
  const id = knownAs(game, invitee.address);
  if (id === null) return newcomerProblem(turn, invitee, others);
  if (id === GM && seated && !game.gmPlays) {
    if (game.source.type === "chosen") return "You chose the deal, so you cannot play. Send “roles: default” first.";
    return nameProblem(invitee.name, [...takenNames(game, GM), ...others]);
  }
  const person = personOf(game, id);
  if (id === GM || person.hasPlayed) return `${invitee.address} has a part in this game already.`;
  if (person.standing === "gone") return takenOff(person);
  return isPresent(person)
    ? `${person.name} has been invited already.`
    : `${person.name} is out and gets no second invitation, but can still reply “join” to the first.`;
}

/** Players while there is room in the lobby, and substitutes after that. */
export function inviteGuests(turn: Turn, invitees: readonly Invitee[], watching: boolean): Reply {
  const { game, rules } = turn;
  const { phase } = game;
  const fixed = game.source.type === "default" ? rules.players.max : game.source.cards.length - rules.spares;
  const room = phase.name !== "lobby" || watching ? 0 : (game.signUp ? phase.wanted : fixed) - game.seats.length;
  for (const [index, invitee] of invitees.entries()) {
    const earlier = invitees.slice(0, index);
    if (earlier.some(({ address }) => address === invitee.address))
      return refuse(`${invitee.address} is listed twice.`);
    const names = earlier.map(({ name }) => ({ name, key: keyOf(name) }));
    const problem = guestProblem(turn, invitee, index < room, names);
    if (problem) return refuse(problem);
  }

  const parts = invitees.map((invitee, index) => {
    const part = watching ? "spectator" : index < room ? "player" : "substitute";
    if (part === "player") seatPlayer(turn, invitee);
    else invite(turn, invitee, part);
    return `${invitee.name} as a ${part}`;
  });
  if (phase.name === "lobby") phase.wanted = Math.max(phase.wanted, game.seats.length);
  if (running(game))
    turn.announce("The GM has invited someone", [`The GM has invited ${shownName(game, listOf(parts))}.`]);
  return done(`You have invited ${listOf(parts)}.`);
}

export function dismissGuest(turn: Turn, id: PersonId): Reply {
  const { game } = turn;
  const person = personOf(game, id);
  if (person.standing === "joined")
    turn.report([id], "You are out of the game", ["The GM has taken you off the roster."]);
  Object.assign(person, { standing: "gone", gathered: null });
  for (const seat of game.seats) if (seat.offer?.to === id) seat.offer = null;
  if (running(game))
    turn.announce("A guest is out", [`The GM has taken ${shownName(game, person.name)} off the roster.`]);
  return done(`${person.name} is off the roster.`);
}
