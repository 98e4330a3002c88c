import type { Game } from "../game.ts";
import { describeChoice } from "../language/choices.ts";
import { askOption, link, linksAt } from "../links.ts";
import { allNames, indexesWhere, nameOf, namesOf, nth } from "../people.ts";
import { cardOf, type Option, titleOf } from "../rules.ts";
import { asksOf, mayPass, toldRole } from "./moves.ts";
import { NIGHT_ORDER } from "./order.ts";
import { dawnOf } from "./phases.ts";
import type { OneNightPlay } from "./play.ts";

type OneNight = Game<OneNightPlay>;

export function options(game: OneNight, seat: number): Option[] {
  const { play } = game;
  const others = indexesWhere(game.seats, (_, other) => other !== seat);
  if (game.phase.name === "day")
    return [{ label: "Vote in secret", links: linksAt("vote", namesOf(game, others)), secret: false }];
  const asks = asksOf(play, seat);
  if (asks.length === 0)
    return play.ready[seat] ? [] : [{ label: "Let dawn come", links: [link("ready")], secret: true }];
  const pass = mayPass(play, seat) ? [{ label: "Or do nothing", links: [link("pass")], secret: true }] : [];
  return [...asks.map((ask) => askOption(game, ask, others)), ...pass];
}

function decision(game: OneNight, seat: number): string | null {
  const [choice = null, vote = null] = [game.play.choices[seat], game.play.votes[seat]];
  if (game.phase.name === "day") return vote === null ? null : `vote ${nameOf(game, vote)}`;
  return choice === null || choice === "pass" ? choice : describeChoice(choice, allNames(game));
}

export function status(game: OneNight, seat: number): string[] {
  const { cards, copied, dawned } = game.play;
  const decided = decision(game, seat);
  const copy =
    cards[seat] === "doppelganger" && copied !== null
      ? [`You copied ${nameOf(game, copied)}, ${titleOf(cardOf(NIGHT_ORDER, nth(cards, copied)))}.`]
      : [];
  const facts = dawned
    ? nth(dawnOf(game).findings, seat).facts.map((fact) => `You learned in the night: ${fact}.`)
    : [];
  const open = dawned
    ? ["You have not voted."]
    : asksOf(game.play, seat).length > 0
      ? ["You have not made your choice."]
      : [];
  return [
    `You were dealt ${titleOf(toldRole(game.play, seat))}.`,
    ...copy,
    ...facts,
    ...(decided ? [`What stands now: ${decided}.`] : open),
  ];
}

export function overview(game: OneNight): string[] {
  const now = game.play.dawned ? dawnOf(game).cards : game.play.cards;
  return game.seats.map((_, seat) => {
    const [dealt, held] = [game.play.cards, now].map((cards) => cardOf(NIGHT_ORDER, nth(cards, seat)).name);
    const decided = decision(game, seat);
    return `${nameOf(game, seat)}: ${dealt}${held === dealt ? "" : `, now ${held}`}${decided ? ` (${decided})` : ""}`;
  });
}
