import type { PersonId } from "../game.ts";
import type { Post } from "../notice.ts";
import { personOf, roundOf, tableReaders } from "../people.ts";
import type { Turn } from "../turn.ts";

export type Said = Omit<Post, "type" | "serial" | "name"> & { readonly name?: string };

const postOf = ({ game }: Turn, said: Said, serial: number | null): Post => ({
  type: "post",
  ...said,
  name: said.name ?? personOf(game, said.author).name,
  serial,
});

/** Readers of a digest get the post later, but for an author whose post acted. */
export function relayToTable(turn: Turn, said: Said): void {
  const { game, now } = turn;
  const serial = ++game.posts;
  const direct: PersonId[] = [];
  for (const id of tableReaders(game)) {
    const person = personOf(game, id);
    if (person.digest && !(id === said.author && said.counted.length + said.uncounted.length > 0)) {
      person.gathered ??= { since: now, turn: game.turn, round: roundOf(game), first: serial, last: serial };
      person.gathered.last = serial;
    } else {
      turn.sendDigest(id);
      direct.push(id);
    }
  }
  turn.tell(direct, postOf(turn, said, serial), "table", "table");
}

export function relayToDen(turn: Turn, readers: readonly PersonId[], said: Said): void {
  turn.tell(readers, postOf(turn, said, null), "den", "den");
}
