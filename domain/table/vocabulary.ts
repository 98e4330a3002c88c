import type { List } from "../game/channel.ts";
import type { Turn } from "../game/contract.ts";
import type { Opening } from "../game/opening.ts";
import { guestsOf, isGm, isPlayingGm } from "../game/parts.ts";
import { hasPlay, running } from "../game/phase.ts";
import { personOf, seatOf } from "../game/seats.ts";
import type { Vocabulary } from "../game/vocabulary.ts";
import { mayAgree } from "../gm/interventions.ts";
import { gmOpenings } from "../gm/openings.ts";
import { AGREEING, CONFIRMING, JOINING, PREFERENCES, REPORTS_ASKED } from "../people/openings.ts";
import type { Incoming } from "./incoming.ts";

function privateOpenings({ game, rules }: Turn, { id, person }: Incoming, asked: Vocabulary["asked"]): Opening[] {
  const seat = seatOf(game, id);
  if (asked === "join" && person.standing !== "joined") return [...JOINING];
  return [
    ...(asked === "join"
      ? JOINING
      : asked === "quit"
        ? [CONFIRMING]
        : game.proposal && mayAgree(game, id)
          ? [AGREEING]
          : []),
    ...(game.phase.name === "lobby" && !isGm(game, id) ? JOINING.slice(1) : []),
    ...(seat !== null && hasPlay(game) && running(game) ? rules.openings(game, seat, seat) : []),
    ...(isGm(game, id) ? gmOpenings(game) : []),
    ...REPORTS_ASKED,
    ...PREFERENCES,
  ];
}

/** On a list the same words must get the same treatment from every role. */
function publicOpenings({ game, rules }: Turn, { id }: Incoming, list: List): Opening[] {
  const seat = seatOf(game, id);
  if (seat === null || !hasPlay(game)) return isGm(game, id) ? gmOpenings(game) : [];
  // Everyone on a covert list knows what the others are there for.
  return rules.openings(game, list.covert ? seat : null, seat);
}

/** What a mail is read against: what its writer could do now, on `list` or in private. */
export function vocabularyFor(turn: Turn, mail: Incoming, list: List | null = null): Vocabulary {
  const { game, rules } = turn;
  const { id, person, at, askedToQuit } = mail;
  const invited = person.standing !== "joined" || game.seats.some(({ invitation }) => invitation?.to === id);
  const asked = askedToQuit ? "quit" : invited ? "join" : null;
  return {
    ...rules.grammar,
    names: game.seats.map(({ holder }) => personOf(game, holder)),
    guests: isGm(game, id) ? guestsOf(game).map((guest) => ({ ...personOf(game, guest), person: guest })) : [],
    writer: { seat: seatOf(game, id), isGm: isGm(game, id), zone: person.zone ?? game.settings.zone },
    openings: list ? publicOpenings(turn, mail, list) : privateOpenings(turn, mail, asked),
    openingsOf: (seat) =>
      hasPlay(game) && running(game) && !isPlayingGm(game, id) ? rules.openings(game, seat, seat) : [],
    asked,
    now: at,
  };
}
