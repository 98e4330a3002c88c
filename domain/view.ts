import { deadlineOf, hasPlay } from "./clock/phases.ts";
import { deckOf, describeDeck, sizeProblem } from "./deal.ts";
import { type Game, GM, type PersonId } from "./game.ts";
import { mayAgree, proposalTopic } from "./gm/powers.ts";
import { link } from "./links.ts";
import { describeSchedule } from "./lobby/settings.ts";
import type { Count } from "./notice.ts";
import { isAlive, isPaused, isPresent, isWaiting, nameOf, personOf, roundOf, running, seatOf } from "./people.ts";
import { cardOf, type Option, type Rules } from "./rules.ts";
import { VARIANTS } from "./variants.ts";

export type Part = "invited" | "player" | "dead" | "spectator" | "substitute" | "gm" | "out";

/** What one reader may know of a game. Mail is made from this and from a notice, and from nothing else. */
export interface View {
  readonly title: string;
  readonly variant: { readonly name: string; readonly summary: readonly string[]; readonly trials: boolean };
  readonly gm: { readonly name: string; readonly plays: boolean };
  readonly reader: {
    readonly name: string;
    readonly zone: string;
    readonly part: Part;
    readonly isGm: boolean;
    readonly digest: boolean;
  };
  readonly phase: Game["phase"]["name"];
  readonly round: number;
  readonly paused: boolean;
  readonly deadline: number | null;
  readonly revision: number;
  /** `role` is shown for the dead alone. */
  readonly players: readonly { readonly name: string; readonly alive: boolean; readonly role: string | null }[];
  readonly deck: readonly string[];
  /** Each role that may have been dealt, with what it does. */
  readonly cast: readonly (readonly [name: string, gist: string])[];
  readonly schedule: readonly string[];
  readonly intro: string;
  readonly commitment: string | null;
  readonly signUp: boolean;
  readonly count: Count | null;
  /** The list that this reader can post to now. */
  readonly open: "table" | "den" | null;
  readonly options: readonly Option[];
}

function partOf(game: Game, id: PersonId): Part {
  const person = personOf(game, id);
  const seat = seatOf(game, id);
  if (person.standing !== "joined") return isPresent(person) ? "invited" : "out";
  if (seat !== null) return isAlive(game, seat) ? "player" : "dead";
  if (id === GM) return "gm";
  return isWaiting(game, id) ? "substitute" : "spectator";
}

function deckLines(game: Game, rules: Rules): string[] {
  const { source, phase } = game;
  const players = phase.name === "lobby" ? phase.wanted : game.seats.length;
  if (source.type === "default" && sizeProblem(rules, players))
    return ["The deck will be the default for the number of players."];
  const deck = game.deal?.deck ?? deckOf(rules, source, players);
  return [
    `${describeDeck(rules, deck)}.`,
    source.type === "default" && rules.variation?.odds(deck),
    source.type === "chosen" && "The GM chose this deal. It was not drawn by lot.",
  ].filter((line) => typeof line === "string");
}

function castOf({ deal, source }: Game, { cards, variation }: Rules): View["cast"] {
  const deck = deal?.deck ?? [];
  const drawn = source.type === "default" && variation?.odds(deck) ? variation.cards : [];
  return cards.filter(({ id }) => deck.includes(id) || drawn.includes(id)).map(({ name, gist }) => [name, gist]);
}

function optionsFor(game: Game, rules: Rules, id: PersonId, part: Part): Option[] {
  const seat = seatOf(game, id);
  const option = (label: string, ...links: Option["links"]): Option => ({ label, links, secret: false });
  const offered = game.seats.some(({ offer }) => offer?.to === id);
  if (game.phase.name === "over")
    return id === GM && !game.phase.rematched ? [option("Play again", link("rematch"))] : [];
  if (part === "invited" || offered)
    return [option("Your answer", link("join"), link("join as …", "join as "), link("decline"))];
  const options =
    hasPlay(game) && seat !== null && part === "player" && !isPaused(game) ? rules.options(game, seat) : [];
  if (game.proposal && mayAgree(game, id))
    options.push(option("The GM's request", { ...link("agree"), subject: proposalTopic(game) }));
  if (id === GM && isPaused(game)) options.push(option("The game is paused", link("resume")));
  return options;
}

export function viewFor(game: Game, id: PersonId): View {
  const rules = VARIANTS[game.variant];
  const person = personOf(game, id);
  const part = partOf(game, id);
  const inside = part !== "invited" && part !== "out" && part !== "substitute";
  const dealt = hasPlay(game) && inside ? game : null;
  const fates = hasPlay(game) && game.seats.some(({ alive }) => !alive) ? rules.fates(game) : [];
  const mayPost = part === "player" || (part === "gm" && !game.gmPlays);
  const inDen = game.phase.name === "night" && dealt !== null && rules.denReaders?.(dealt).includes(id);
  return {
    title: game.title,
    variant: { name: rules.name, summary: rules.summary, trials: rules.trials },
    gm: { name: personOf(game, GM).name, plays: game.gmPlays },
    reader: {
      name: person.name,
      zone: person.zone ?? game.settings.zone,
      part,
      isGm: id === GM,
      digest: person.digest,
    },
    phase: game.phase.name,
    round: roundOf(game),
    paused: isPaused(game),
    deadline: deadlineOf(game, rules),
    revision: running(game)?.revision ?? 0,
    players: game.seats.map(({ alive }, seat) => {
      const role = alive ? undefined : fates[seat]?.role;
      return { name: nameOf(game, seat), alive, role: role ? cardOf(rules.cards, role).name : null };
    }),
    deck: deckLines(game, rules),
    cast: castOf(game, rules),
    schedule: describeSchedule(game.settings, rules.trials),
    intro: game.settings.intro,
    commitment: game.deal?.commitment ?? null,
    signUp: id === GM && game.signUp !== null,
    count: (dealt && rules.count?.(dealt, "table")) ?? null,
    open: mayPost && game.phase.name === "day" ? "table" : inDen ? "den" : null,
    options: optionsFor(game, rules, id, part),
  };
}
