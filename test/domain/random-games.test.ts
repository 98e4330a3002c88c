import { describe, expect, test } from "vitest";
import { create, decide } from "../../domain/decide.ts";
import { statesWanted } from "../../domain/gm/undo.ts";
import { verify } from "../../domain/verify.ts";
import { htmlOf } from "../../functions/outbound/html/frame.ts";
import { textOf } from "../../functions/outbound/letter/text.ts";
import { forSeeds } from "../support/dice.ts";
import { randomGame } from "../support/random-game.ts";
import type { Scenario } from "../support/scenario.ts";

const isWolf = (role) => ["werewolf", "lone-wolf", "teenage-werewolf"].includes(role);

/** The win conditions once more, from the record alone. */
function classicWinners({ players, history }) {
  const living = players.filter(({ alive }) => alive);
  const wolves = living.filter(({ role }) => isWolf(role));
  const villagers = living.filter(({ role }) => !isWolf(role) && role !== "sorcerer");
  if (wolves.length > 0 && wolves.length < villagers.length) return null;
  const wins = ({ name, role, alive }) => {
    if (role === "hoodlum") {
      const marks = history.flatMap((deed) => deed.choices ?? []).find(({ player }) => player === name)?.targets;
      return alive && marks !== undefined && !living.some((other) => marks.includes(other.name));
    }
    if (role === "lone-wolf") return alive && wolves.length === 1;
    return (isWolf(role) || role === "sorcerer") === wolves.length > 0;
  };
  return players.filter(wins).map(({ name }) => name);
}

/** Whoever dies of a free vote has no fewer votes than anyone, and as many as the rules ask for. */
function isFairVote({ piles, seat }, { settings }) {
  const votes = piles.find(({ target }) => target === seat)?.voters.length;
  const others = piles.filter(({ target }) => target !== seat).map(({ voters }) => voters.length);
  if (seat === null) return true;
  if (settings.lynch === "majority") return votes > others.reduce((sum, each) => sum + each, 0);
  return others.every((each) => each < votes || (each === votes && settings.tie === "lot"));
}

function checkClassic(game: Scenario) {
  const { record } = game;
  const winners = classicWinners(record);
  expect(record.phase === "over").toBe(winners !== null);
  if (winners) expect(game.winners).toBe(winners.join(" "));

  const faults = game.turns.slice(1).flatMap((turn, index) => {
    const before = game.turns[index].game;
    const seatOf = (state, id) => state.seats.findIndex(({ holder, vacancy }) => holder === id && !vacancy);
    const lives = (state, id) => state.seats[seatOf(state, id)]?.alive === true;
    const inDen = (state, id) => lives(state, id) && isWolf(state.play.roles[seatOf(state, id)]);
    const watches = (id) => id === 0 && !before.gmPlays;
    const voters = before.seats.filter(({ alive }) => alive).length - 1;
    return [
      ...turn.notices.filter(
        ({ news, channel }) =>
          news.type === "post" && !watches(news.author) && lives(before, news.author) === (channel === "graveyard"),
      ),
      ...turn.notices.filter(
        ({ channel, to }) =>
          channel === "den" && to.some((id) => !watches(id) && !inDen(turn.game, id) && !inDen(before, id)),
      ),
      ...turn.deeds.filter(
        (deed) => deed.type === "night" && deed.choices.some(({ seat }) => !before.seats[seat].alive),
      ),
      ...turn.notices.filter(
        ({ channel, to }) =>
          channel === "graveyard" &&
          (!before.settings.graveyard ||
            to.some((id) => !watches(id) && turn.game.seats[seatOf(turn.game, id)]?.alive !== false)),
      ),
      ...turn.deeds.filter((deed) => deed.type === "vote" && !isFairVote(deed, before)),
      ...turn.deeds.filter((deed) => deed.outcome === "lynched" && deed.defense === "awaited"),
      ...turn.deeds.filter(
        (deed) => deed.outcome === "lynched" && turn.deeds.length === 1 && deed.lynch.length * 2 <= voters,
      ),
    ];
  });
  expect(faults).toEqual([]);
}

describe.each(["one-night", "classic"] as const)("random games of %s", (variant) => {
  const check = (game: Scenario) => {
    const { record } = game;
    expect(record.phase === "over" || record.paused).toBe(true);
    if (variant === "classic") checkClassic(game);
    if (record.phase === "over") expect(verify(record)).toMatchObject({ sound: true });
    expect(JSON.stringify(record)).not.toContain("@");
  };

  test("end or pause at every size, and keep the rules", () => {
    const [least, most] = variant === "classic" ? [5, 30] : [3, 12];
    for (let size = least; size <= most; size++) check(randomGame(variant, size, { size }));
  });

  test("do so with GM commands, dropouts and substitutes at any moment", () => {
    forSeeds(100, (seed) => check(randomGame(variant, seed, { upsets: true })));
  });

  test("replay from their stored inputs to the same state and notices", () => {
    forSeeds(10, (seed) => {
      const { turns } = randomGame(variant, seed, { upsets: true });
      const stored = (value) => JSON.parse(JSON.stringify(value));
      let outcome = create(stored(turns[0].input));
      for (const turn of turns.slice(1)) {
        const earlier = statesWanted(outcome.game, turn.input).map((number) => stored(turns[number - 1].game));
        outcome = decide(stored(outcome.game), stored(turn.input), earlier);
        expect(JSON.stringify([outcome.game, outcome.notices])).toBe(JSON.stringify([turn.game, turn.notices]));
      }
    });
  });

  test("make only mail that is whole, and that shows nobody an address of another", () => {
    forSeeds(6, (seed) => {
      for (const { letter, addresses, replyTo } of randomGame(variant, seed, { upsets: true }).envelopes()) {
        const [text, html] = [textOf(letter, addresses, replyTo), htmlOf(letter, addresses)];
        expect(/undefined|\bnull\b|NaN|\[object/.exec(text)?.input).toBeUndefined();
        if (letter.kind !== "refusal") expect(text.replaceAll("zed@example.com", "")).not.toContain("@example.com");
        expect(Buffer.byteLength(html)).toBeLessThan(100_000);
      }
    });
  });
});
