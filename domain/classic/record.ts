import { nameOf, namesOf } from "../game/seats.ts";
import type { Deed } from "../game/variant.ts";
import { freeVotes } from "./free-vote.ts";
import type { Classic } from "./play.ts";
import type { FreeVote } from "./poll.ts";
import { votesFreely } from "./settings.ts";

export function record(game: Classic, deeds: readonly Deed[]): Record<string, unknown> {
  const name = (seat: number | null): string | null => (seat === null ? null : nameOf(game, seat));
  const names = (seats: readonly number[]): string[] => namesOf(game, seats);
  const ballots = (votes: readonly FreeVote[]): object[] =>
    votes.map(({ seat, target }) => ({ player: name(seat), for: name(target) }));
  const history = deeds.map((deed) => {
    const deaths = deed.deaths.map(({ seat, cause }) => ({
      player: name(seat),
      cause: typeof cause === "string" ? cause : cause.what,
    }));
    if (deed.type === "move") {
      const { type, round, phase, seat, verb, targets } = deed;
      return { type, round, phase, player: name(seat), verb, targets: names(targets), deaths };
    }
    if (deed.type === "removal")
      return { type: deed.type, round: deed.round, phase: deed.phase, player: name(deed.seat), deaths };
    if (deed.type === "vote") {
      const votes = ballots(deed.piles.flatMap(({ target, voters }) => voters.map((seat) => ({ seat, target }))));
      return { type: deed.type, round: deed.round, votes, lynched: name(deed.seat), by: deed.by, deaths };
    }
    if (deed.type === "trial") {
      const people = { accused: name(deed.accused), nominator: name(deed.nominator), seconder: name(deed.seconder) };
      return { ...deed, ...people, lynch: names(deed.lynch), spare: names(deed.spare), deaths };
    }
    const choices = deed.choices.map(({ seat, verb, targets }) => ({
      player: name(seat),
      verb,
      targets: names(targets),
    }));
    return { ...deed, choices, wordless: names(deed.wordless), unfilled: names(deed.unfilled), deaths };
  });
  const { lynch, hammer, tie, reveal, graveyard } = game.settings;
  const byDay = game.phase.name === "day";
  return {
    accused: byDay ? name(game.play.trial?.accused ?? null) : null,
    ...(byDay && votesFreely(lynch) && { votes: ballots(freeVotes(game)) }),
    rules: { lynch, hammer, tie, reveal, graveyard },
    history,
  };
}
