import { deckOf } from "../deal.ts";
import { type Game, GM, invitationsIn, type Over, type Person, type Setup } from "../game.ts";
import type { Invitee } from "../language/command.ts";
import { addressOf, guestsOf, personOf } from "../people.ts";
import { done, type Reply, refuse, type Turn } from "../turn.ts";
import { BARS } from "./guests.ts";

const inviteeOf = (person: Person): Invitee => ({ name: person.name, address: addressOf(person) });

function nextTitle({ title }: Game): string {
  const [, stem = title, number = "1"] = /^(.*), game (\d+)$/.exec(title) ?? [];
  return `${stem}, game ${Number(number) + 1}`;
}

/** The same people, settings and deck, with a new deal by lot. */
export function rematch(turn: Turn, phase: Over): Reply {
  const { game, rules } = turn;
  if (phase.rematched) return refuse("This game has its rematch already. Look for its confirmation.");
  if (turn.bar) return refuse(BARS[turn.bar]);
  const holders = game.seats.flatMap(({ holder, vacancy }) => (vacancy ? [] : [personOf(game, holder)]));
  const players = holders.filter(({ standing }) => standing === "joined").map(inviteeOf);
  const guests = guestsOf(game)
    .map((id) => personOf(game, id))
    .filter(({ standing }) => standing === "joined");
  const fits = game.source.type !== "default" && game.source.cards.length === players.length + rules.spares;
  const setup: Setup = {
    variant: game.variant,
    title: nextTitle(game),
    settings: game.settings,
    source: fits ? { type: "listed", cards: deckOf(rules, game.source, players.length) } : { type: "default" },
    gm: inviteeOf(personOf(game, GM)),
    players,
    spectators: guests.filter(({ wish }) => wish === "watch").map(inviteeOf),
    substitutes: guests.filter(({ wish }) => wish === "play").map(inviteeOf),
    openSeats: null,
  };
  phase.rematched = true;
  turn.invitations += invitationsIn(setup);
  turn.errands.push({ type: "rematch", setup });
  return done(`“${setup.title}” is being set up. Its confirmation follows, and everyone is invited again.`);
}
