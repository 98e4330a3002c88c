import { type Game, GM, type Person, type PersonId, type Setup } from "../game.ts";
import type { Creation } from "../input.ts";
import type { Invitee } from "../language/command.ts";
import { HOUR } from "../language/lengths.ts";
import { keyOf } from "../language/tokens.ts";
import { newPerson, newSeat, personOf } from "../people.ts";
import type { Turn } from "../turn.ts";

const NUDGE_AFTER = 48 * HOUR;

export function newGame({ id, seed, now, setup }: Creation): Game {
  const { variant, title, settings, source, openSeats, players } = setup;
  return {
    id,
    variant,
    title,
    settings,
    seed,
    signUp: openSeats === null ? null : { hour: { since: 0, mails: 0 } },
    source,
    turn: 1,
    gmPlays: false,
    people: [{ ...newPerson(setup.gm, "watch"), standing: "joined" }],
    seats: [],
    phase: { name: "lobby", wanted: openSeats ?? players.length, nudgeAt: now + NUDGE_AFTER },
    change: { ended: now, at: now, turn: 1 },
    quietPhases: 0,
    posts: 0,
    lastDay: null,
    held: [],
    proposal: null,
    proposals: 0,
    deal: null,
    play: null,
  };
}

export function enrol(turn: Turn, invitee: Invitee, wish: Person["wish"]): PersonId {
  turn.errands.push({ type: "enrol", address: invitee.address });
  return turn.game.people.push(newPerson(invitee, wish)) - 1;
}

export function invite(
  turn: Turn,
  invitee: Invitee,
  as: "player" | "spectator" | "substitute",
  seatOf: string | null = null,
): PersonId {
  const id = enrol(turn, invitee, as === "spectator" ? "watch" : "play");
  turn.invitations++;
  turn.tell([id], { type: "invitation", as, seatOf });
  return id;
}

/** A GM who takes a seat needs no invitation. */
export function seatPlayer(turn: Turn, invitee: Invitee): void {
  const { game } = turn;
  const gm = personOf(game, GM);
  if (gm.addresses.includes(invitee.address)) {
    Object.assign(gm, { name: invitee.name, key: keyOf(invitee.name), wish: "play" });
    game.gmPlays = true;
    game.seats.push(newSeat(GM));
  } else game.seats.push(newSeat(invite(turn, invitee, "player")));
}

export function openLobby(turn: Turn, setup: Setup): void {
  turn.errands.push({ type: "enrol", address: setup.gm.address });
  turn.tell([GM], { type: "confirmation" });
  for (const player of setup.players) seatPlayer(turn, player);
  for (const spectator of setup.spectators) invite(turn, spectator, "spectator");
  for (const substitute of setup.substitutes) invite(turn, substitute, "substitute");
}
