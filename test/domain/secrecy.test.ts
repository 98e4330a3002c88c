import { expect, test } from "vitest";
import { defaultDeck } from "../../domain/one-night/deck.ts";
import { viewFor } from "../../domain/view.ts";
import { htmlOf } from "../../functions/outbound/html/frame.ts";
import { textOf } from "../../functions/outbound/letter/text.ts";
import { type Dice, diceOf, forSeeds } from "../support/dice.ts";
import { clubRules } from "../support/random-game.ts";
import { NAMES, Scenario } from "../support/scenario.ts";

// Each test plays one game twice. What is public, and all that Ann does, is drawn from dice that both plays share.
// The other cards and all that the others do in secret are drawn apart. Ann must get the same mail at the same times.

function annsMail(game: Scenario) {
  const all = game.envelopes("Ann");
  const end = all.findIndex(({ letter }) => letter.kind === "result");
  return all.slice(0, end < 0 ? undefined : end).map(({ letter, addresses, replyTo, at, thread }) => {
    const { sender, subject, kind, attachments } = letter;
    const whole = [
      at,
      replyTo,
      thread,
      sender,
      subject,
      kind,
      attachments,
      textOf(letter, addresses, replyTo),
      htmlOf(letter, addresses),
    ];
    return JSON.stringify(whole).replaceAll(game.game.deal.commitment, "the hash");
  });
}

const dealOf = (names: string[], cards: string[]) =>
  cards.map((card, place) => `${[...names, "A", "B", "C"][place]}=${card}`).join(" ");

function reshuffled(cards: string[], hidden: number[], dice: Dice) {
  const drawn = dice.shuffle(hidden.map((place) => cards[place]));
  return cards.map((card, place) => (hidden.includes(place) ? drawn[hidden.indexOf(place)] : card));
}

const nameAt = (game: Scenario, seat: number) => game.game.people[game.game.seats[seat].holder].name;

const secretLinks = (game: Scenario, name: string) =>
  viewFor(game.game, game.id(name))
    .options.flatMap(({ links }) => links)
    .map((link) => ({ ...link, command: link.command.replaceAll("**", "*") }));

/** Ann tries what might make the service slip, also as a GM who plays. */
function pry(game: Scenario, dice: Dice, verbs: string[], targets: string[]) {
  const wrong = () => `${dice.pick(verbs)} ${dice.pick(targets)}`;
  for (const text of [
    "status",
    wrong(),
    dice.pick(["help", "export", "catch up", "votes", "digest on", "digest off", "orders"]),
  ])
    game.privately("Ann", text);
  game.table("Ann", dice.pick([`*${wrong()}*`, "Who smells of wolf?"]));
}

function meddle(game: Scenario, dice: Dice, seats: number[]) {
  const name = nameAt(game, dice.pick(seats));
  const newcomer = `New${game.game.people.length}`;
  const roll = dice.below(8);
  if (roll === 0) game.play("GM: pause").waitHours(3).play("GM: resume");
  if (roll === 1) game.play("GM: extend 2h");
  if (roll === 2) game.play(`${name}: quit; ${name}: confirm quit`);
  if (roll !== 2 && roll !== 3) return;
  game.play(`GM: replace ${name} with ${newcomer} <${newcomer}@example.com>`);
  if (game.game.proposal)
    game.privately(
      nameAt(
        game,
        seats.find((seat) => nameAt(game, seat) !== name),
      ),
      "agree",
    );
  game.play(`${newcomer}: join`);
}

function oneNight(seed: number, world: string) {
  const [shared, own] = [diceOf(seed), diceOf(`${seed} ${world}`)];
  const size = 4 + shared.below(9);
  const names = NAMES.slice(0, size);
  const deck = shared.shuffle(defaultDeck(size));
  const role = deck[0];
  // Whatever Ann looks at is Bob's card, and she is told who the Werewolves are only if she is on their side.
  const knowsWolves =
    ["werewolf", "minion"].includes(role) || (role === "doppelganger" && ["werewolf", "minion"].includes(deck[1]));
  const hidden = [...deck.keys()].filter((place) => place > 1 && !(knowsWolves && deck[place] === "werewolf"));
  const cards = reshuffled(deck, hidden, own);
  const twin = cards.findIndex((card, place) => place > 1 && card === { hunter: "villager", villager: "hunter" }[role]);
  if (twin > 0 && own.chance(50)) [cards[0], cards[twin]] = [cards[twin], cards[0]];

  const game = new Scenario("one-night", dealOf(names, cards), { gm: shared.chance(50) ? "Ann" : undefined });
  const others = [...names.keys()].slice(2);
  meddle(game, shared, others);
  pry(game, shared, ["see", "rob", "copy", "vote", "swap Cat"], ["Bob"]);
  game.privately("Ann", "see Bob\nrob Bob\ncopy Bob");
  // Bob sleeps, so that dawn comes at the deadline.
  for (const name of others.map((seat) => nameAt(game, seat))) {
    game.privately(name, "status");
    for (let tries = 0; tries < 2; tries++) {
      const links = secretLinks(game, name).filter(({ command }) => {
        const copiedWolf =
          command.startsWith("copy") &&
          cards[others.find((seat) => command.endsWith(nameAt(game, seat)))] === "werewolf";
        return !command.includes("Bob") && !(knowsWolves && (copiedWolf || command === "copy Ann"));
      });
      if (links.length > 0) game.privately(name, own.pick(links).command.replace(/ and $/, " and Ann"));
    }
  }
  game.endPhase();
  meddle(game, shared, others);
  for (const name of others.map((seat) => nameAt(game, seat))) {
    game.table(name, `${shared.pick(["I am the Seer.", "*rob Ann*", "Well.\nvote Ann"])}`);
    if (own.chance(70)) game.privately(name, own.pick(secretLinks(game, name)).command);
  }
  pry(game, shared, ["vote", "see"], names);
  return game.endPhase();
}

const CLASSIC =
  "werewolf werewolf lone-wolf seer bodyguard sorcerer hoodlum villager villager villager villager villager villager".split(
    " ",
  );

function classicNight(game: Scenario, shared: Dice, own: Dice, mortal: number[]) {
  const { roles } = game.game.play;
  const living = [...roles.keys()].filter((seat) => game.game.seats[seat].alive);
  const isWolf = (seat) => roles[seat].includes("wolf");
  const prey = mortal.filter((seat) => living.includes(seat) && !isWolf(seat));
  const victim = prey.length > 0 && game.game.phase.round > 1 && shared.chance(60) ? shared.pick(prey) : null;
  // A quiet night is one with no attack, or with one that the Bodyguard foils. A wolf would know which.
  const guard = living.find((seat) => roles[seat] === "bodyguard" && seat !== 0);
  const shielded = own.pick(living.filter((seat) => seat !== victim));
  const guarded =
    guard !== undefined && game.privately(nameAt(game, guard), `protect ${nameAt(game, shielded)}`) === "";
  const target = victim ?? (guarded && !isWolf(0) && own.chance(70) ? shielded : null);
  for (const seat of living.filter((each) => each !== 0)) {
    const name = nameAt(game, seat);
    if (isWolf(seat) && target !== null) game.write(name, "den", `*kill ${nameAt(game, target)}*`);
    else if (isWolf(seat) && !isWolf(0) && own.chance(50)) game.write(name, "den", "Quiet tonight.");
    else if (!isWolf(seat) && seat !== guard && own.chance(70))
      game.privately(name, `see ${nameAt(game, own.pick(living))}\nstatus`);
  }
}

function classic(seed: number, world: string) {
  const [shared, own] = [diceOf(seed), diceOf(`${seed} ${world}`)];
  const deck = shared.shuffle(CLASSIC);
  const names = NAMES.slice(0, deck.length);
  // A death shows a role, so only those whose card is the same in both plays may die.
  const hidden = [...deck.keys()].filter(
    (seat) => seat > 5 && !(deck[0].includes("wolf") && deck[seat].includes("wolf")),
  );
  const mortal = [...deck.keys()].filter((seat) => seat > 0 && !hidden.includes(seat));
  const settings = clubRules(shared);
  // Where a death does not show the role, the village's cards can lie anywhere. Only a Sorcerer could tell them apart.
  const cards = reshuffled(deck, hidden, own);
  const veiled =
    settings.reveal === "role" || deck[0] === "sorcerer"
      ? []
      : [...cards.keys()].filter((seat) => seat > 0 && !/wolf|sorcerer/.test(cards[seat]));
  const game = new Scenario("classic", dealOf(names, reshuffled(cards, veiled, own)), {
    settings,
    gm: shared.chance(50) ? "Ann" : undefined,
  });

  for (let phases = 0; phases < 7 && game.game.phase.name !== "over"; phases++) {
    const living = [...deck.keys()].filter((seat) => game.game.seats[seat].alive);
    const known = mortal.map((seat) => nameAt(game, seat));
    meddle(game, shared, hidden);
    pry(game, shared, ["see", "mark Bob"], known);
    if (!deck[0].includes("wolf")) game.privately("Ann", `kill ${nameAt(game, shared.pick(living))}`);
    for (const seat of mortal.filter((each) => !living.includes(each) && own.chance(50)))
      game.write(nameAt(game, seat), "graveyard", own.pick(["I knew it.", "*vote Ann*"]));
    game.write("Ann", "graveyard", "Anyone there?");
    const phase = game.game.change.turn;
    const doomed = mortal.filter((seat) => living.includes(seat));
    if (game.game.phase.name === "night") classicNight(game, shared, own, mortal);
    else if (doomed.length > 0) {
      const accused = nameAt(game, shared.pick(doomed));
      for (const seat of living)
        game.table(nameAt(game, seat), shared.chance(65) ? `*vote ${accused}*` : "*protect Ann*");
      game.table(accused, "*defense*");
    }
    if (game.game.change.turn === phase) game.endPhase();
  }
  return game;
}

test.each([
  ["One Night", oneNight],
  ["Classic", classic],
])("two games of %s that differ only in what Ann may not know send her the same mail", (_, play) => {
  let differing = 0;
  forSeeds(play === classic ? 25 : 80, (seed) => {
    const [one, other] = [play(seed, "one"), play(seed, "other")];
    differing += Number(String(one.game.deal.cards) !== String(other.game.deal.cards));
    const mail = annsMail(one);
    expect(mail.length).toBeGreaterThan(8);
    expect(annsMail(other)).toEqual(mail);
  });
  expect(differing).toBeGreaterThan(20);
});
