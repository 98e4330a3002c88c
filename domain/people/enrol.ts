import type { Invitee } from "../game/command.ts";
import type { Turn } from "../game/contract.ts";
import type { GuestPart } from "../game/fact.ts";
import { GM, type Person, type PersonId } from "../game/person.ts";
import { newSeat, personOf } from "../game/seats.ts";
import type { Settings } from "../game/settings.ts";
import { keyOf } from "../language/tokens.ts";

export function newPerson({ name, address }: Invitee, wish: Person["wish"], settings: Settings): Person {
  return {
    name,
    key: keyOf(name),
    addresses: [address],
    wish,
    standing: "invited",
    hasPlayed: false,
    passedOver: false,
    unreachable: false,
    missed: { mails: [], reported: false },
    quitting: false,
    zone: null,
    digest: settings.digest !== false,
    gathered: null,
    wroteIn: 0,
    postedIn: 0,
    hour: { since: 0, mails: 0 },
    awaitsAnswer: false,
    letters: 0,
    offer: null,
    offers: 0,
    questions: 0,
    heldPost: null,
  };
}

export function enrol(turn: Turn, invitee: Invitee, wish: Person["wish"]): PersonId {
  turn.errands.push({ type: "enrol", address: invitee.address });
  return turn.game.people.push(newPerson(invitee, wish, turn.game.settings)) - 1;
}

const WISHES: Readonly<Record<GuestPart, Person["wish"]>> = {
  player: "play",
  substitute: "play",
  spectator: "watch",
  "co-GM": "run",
};

export function invite(turn: Turn, invitee: Invitee, as: GuestPart, former: PersonId | null = null): PersonId {
  const id = enrol(turn, invitee, WISHES[as]);
  turn.invitations++;
  turn.tell([id], { type: "invitation", as, former });
  return id;
}

/** A GM who takes a seat needs no invitation. */
export function seatPlayer(turn: Turn, invitee: Invitee): PersonId {
  const { game } = turn;
  const gm = personOf(game, GM);
  const id = gm.addresses.includes(invitee.address) ? GM : invite(turn, invitee, "player");
  if (id === GM) {
    Object.assign(gm, { name: invitee.name, key: keyOf(invitee.name), wish: "play" });
    game.gmPlays = true;
  }
  game.seats.push(newSeat(id));
  return id;
}
