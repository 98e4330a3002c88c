import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { entropy } from "../../functions/world/world.ts";
import { Closers } from "../common/closers.ts";
import { Problem } from "../common/problem.ts";
import { LOCAL_CONFIG } from "../embedded/account.ts";
import { type ClockState, storedTime } from "../embedded/clock.ts";
import { openDataFolder } from "../embedded/data/folder.ts";
import { openGateway } from "../embedded/gateway/gateway.ts";
import { openDynamo } from "../embedded/store/dynamo.ts";
import { TABLE_DEFINITION } from "../embedded/store/table-definition.ts";
import { openWorlds } from "../embedded/worlds.ts";
import { type Forgotten, forgetPerson } from "./forget-person.ts";

/** Holds the folder's lock meanwhile, and runs no handler. What it commits is sent at the next start. */
export async function forgetInFolder(folder: string, address: string): Promise<Forgotten> {
  if (!existsSync(join(folder, "table")))
    throw new Problem(`${folder} is not the data folder of a host or a post office.`);
  const closers = new Closers();
  try {
    const data = closers.add(await openDataFolder(folder));
    const dynamodb = closers.add(await openDynamo(data, LOCAL_CONFIG.table, TABLE_DEFINITION));
    const gateway = closers.add(await openGateway({ dynamodb }));
    const [clock, received] = [data.ledger<ClockState>("clock"), data.messages("received")];
    const monitor = { log() {}, count() {} };
    const around = { config: LOCAL_CONFIG, monitor, now: () => storedTime(clock), sleep, entropy };
    const world = closers.add(openWorlds(around, gateway.url, undefined)).of("office");
    const rawMail = { ...world.rawMail, delete: async (key: string) => received.remove(key) };
    const forgotten = await forgetPerson({ ...world, rawMail }, address);
    await dynamodb.compact();
    return forgotten;
  } finally {
    await closers.close();
  }
}
