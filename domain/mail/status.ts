import { hasPlay } from "../clock/phases.ts";
import { GM, type Person, type PersonId } from "../game.ts";
import { silenceLines } from "../gm/silence.ts";
import { listOf } from "../language/prose.ts";
import { lobbyLines } from "../lobby/start.ts";
import { guestsOf, indexesWhere, isPresent, namesOf, personOf, running, seatOf } from "../people.ts";
import type { Turn } from "../turn.ts";

function guestLines({ game }: Turn): string[] {
  const guests = guestsOf(game).map((id) => personOf(game, id));
  const wishing = (wanted: Person["wish"]): string[] =>
    guests
      .filter(({ wish }) => wish === wanted)
      .map(({ name, standing }) => (standing === "invited" ? `${name} (not joined yet)` : name));
  const unfilled = namesOf(
    game,
    indexesWhere(game.seats, ({ alive, vacancy }) => alive && vacancy !== null),
  );
  const lists = { Substitutes: wishing("play"), Spectators: wishing("watch"), "Unfilled seats": unfilled };
  return Object.entries(lists).flatMap(([label, names]) => (names.length > 0 ? [`${label}: ${listOf(names)}.`] : []));
}

export function sendStatus(turn: Turn, id: PersonId): void {
  const { game, rules } = turn;
  const seat = seatOf(game, id);
  const lines = game.phase.name === "lobby" && personOf(game, id).standing === "joined" ? lobbyLines(game) : [];
  if (hasPlay(game) && running(game)) {
    if (seat !== null) lines.push(...rules.status(game, seat));
    if (id === GM) lines.push(...(game.gmPlays ? [] : rules.overview(game)), ...silenceLines(game, rules));
  }
  if (id === GM) lines.push(...guestLines(turn));
  turn.tell([id], { type: "status", lines });
}

/** The answer goes to the enrolled address, whichever of the person's addresses asked. */
export function lookUp(turn: Turn, address: string): void {
  for (const [id, person] of turn.game.people.entries()) {
    if (isPresent(person) && person.addresses.includes(address)) sendStatus(turn, id);
  }
}
