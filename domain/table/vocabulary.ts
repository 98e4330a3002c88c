import { indexesWhere } from "../game/arrays.ts";
import type { ListId } from "../game/channel-id.ts";
import type { Turn } from "../game/contract.ts";
import { hidesNames, nameFor, realNameOf } from "../game/naming.ts";
import { guestsOf, isGm, isPlayingGm } from "../game/parts.ts";
import { isPresent, type PersonId } from "../game/person.ts";
import { cardsIn } from "../game/role-names.ts";
import { holderOf, personOf, seatOf } from "../game/seats.ts";
import type { Game } from "../game/state.ts";
import type { Named, Someone, Vocabulary } from "../game/vocabulary.ts";
import { mayAgree } from "../gm/decisive-commands.ts";
import { settingIn } from "../language/setup/changes.ts";
import { keyOf } from "../language/tokens.ts";
import type { Incoming } from "./incoming.ts";
import { authorsOf } from "./reading-back.ts";

/** The seats, by the names that the writer may know. */
function namesFor(game: Game, writer: PersonId): Named[] {
  return game.seats.map(({ holder }, seat) => {
    const { name, key, realName } = personOf(game, holder);
    const isKnown = holder === writer || !hidesNames(game, writer);
    if (realName !== null) return { name, key, ...(isKnown && { alsoKey: keyOf(realName) }) };
    return isKnown ? { name, key } : { name: nameFor(game, writer, holder), key: `#${seat}` };
  });
}

/** Whom a GM can name. Of two with one name, the one who is still in is meant, and otherwise the later. */
function peopleIn(game: Game, names: readonly Named[]): Someone[] {
  const unseated = (person: PersonId): Someone => {
    const { name, key } = personOf(game, person);
    return { name, key, person, seat: null };
  };
  const keys = game.people.filter(isPresent).map(({ key }) => key);
  const departed = indexesWhere(
    game.people,
    ({ key, hasPlayed, formerly }) => !keys.includes(key) && !hasPlayed && formerly === null,
  );
  return [
    ...names.map((named, seat) => ({ ...named, seat, person: holderOf(game, seat) })),
    ...[...guestsOf(game), ...departed.reverse()].map(unseated),
  ];
}

function questionTo(game: Game, { id, person, askedToQuit }: Incoming): Vocabulary["asked"] {
  if (askedToQuit) return "quit";
  if (person.standing !== "joined" || game.seats.some(({ invitation }) => invitation?.to === id)) return "join";
  return game.proposal && mayAgree(game, id) ? "agree" : null;
}

/** The names with which someone may sign. */
const keysOf = (game: Game, id: PersonId): string[] => [personOf(game, id).key, keyOf(realNameOf(personOf(game, id)))];

/** What a mail is read against, on `list` or in private. */
export function vocabularyFor({ game, rules }: Turn, mail: Incoming, list: ListId | null = null): Vocabulary {
  const { id, person, at, games } = mail;
  const names = namesFor(game, id);
  const runsIt = isGm(game, id);
  const vocabulary: Vocabulary = {
    game,
    names,
    list,
    entries: rules.commands,
    conditions: rules.conditions ?? [],
    cards: cardsIn(rules.cards, game.settings),
    people: runsIt ? peopleIn(game, names) : [],
    spares: rules.spares + (rules.deck.furtherSpares?.(game.deal?.deck ?? []).length ?? 0),
    authors: authorsOf(game),
    writer: {
      id,
      seat: seatOf(game, id),
      isGm: runsIt,
      zone: person.zone ?? game.settings.zone,
      keys: keysOf(game, id),
    },
    asked: questionTo(game, mail),
    now: at,
    settingIn: (line) => settingIn(line, rules, games, game.phase.name !== "lobby"),
    forSeat(seat) {
      const writer = { ...vocabulary.writer, id: holderOf(game, seat), seat, isGm: false };
      return isPlayingGm(game, id) ? null : { ...vocabulary, writer, people: [], asked: null };
    },
  };
  return vocabulary;
}
