import assert from "node:assert/strict";
import { BatchWriteCommand, PutCommand } from "@aws-sdk/lib-dynamodb";
import type { Office } from "../../cli/office/office.ts";
import { decide } from "../../domain/decide.ts";
import { save, takeLease } from "../../functions/store/outbox.ts";
import { linkGame } from "../../functions/store/people.ts";
import { clearDue, latestTurn, putTurn } from "../../functions/store/turns.ts";
import { createGame } from "../../functions/turn/commit.ts";
import { claimOf, idOf } from "../../functions/world/secrets.ts";
import { mailFrom, setupOf } from "./inputs.ts";
import type { Table } from "./table.ts";
import { NAMES, talk } from "./talk.ts";

// The real domain and store fill the table here, and no mail is sent.

const MOST_WRITES = 25;

/** Brings a game up to `posts` posts, and marks their mail as sent. */
export async function fillPosts(table: Table, posts: number) {
  const { game, chance } = table;
  const { world } = game.office;
  const claim = (name: string) => claimOf(world.config, game.replyTo(name, "table"));
  const id = claim(game.names[0]).gameId;
  let turn = await latestTurn(world, id);
  while (table.posts < posts) {
    const input = mailFrom(turn.game, claim(table.nextAuthor()).route, talk(chance, game.names), world.now());
    const { invitations: _, ...outcome } = decide(turn.game, input);
    turn = { ...turn, ...outcome, number: turn.number + 1, at: input.now, input };
    assert(await putTurn(world, turn, idOf(id, String(turn.number))));
    await clearDue(world, id, turn.number);
  }
  assert.equal(turn.game.posts, posts);
  const lease = { id, token: "fill" };
  const cursor = await takeLease(world, lease, world.now());
  assert(await save(world, lease, { cursor: { ...cursor, turn: turn.number }, release: true }));
}

/** Stores new ten-player games, each with its GM's link to it. The store's puts go in batches, for speed. */
export async function fillGames({ world }: Office, games: number) {
  const puts = [];
  const send = async (command) => {
    assert(command instanceof PutCommand);
    return puts.push({ PutRequest: { Item: command.input.Item } });
  };
  const batching = { ...world, dynamo: { send } };
  const setup = setupOf("one-night", NAMES.slice(0, 10));
  for (let number = 0; number < games; number++) {
    const id = idOf("stored", String(number));
    await createGame(batching, id, setup, null);
    await linkGame(batching, `gm.${number}@example.com`, id);
  }
  while (puts.length > 0) {
    const RequestItems = { [world.config.table]: puts.splice(0, MOST_WRITES) };
    assert.deepEqual((await world.dynamo.send(new BatchWriteCommand({ RequestItems }))).UnprocessedItems, {});
  }
}
