import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../../common/problem.ts";
import { Ledger } from "./ledger.ts";
import { lock } from "./lock.ts";
import { type Shelf, shelfInMemory, shelfOnDisk } from "./messages.ts";

/** Where the post office keeps things: a locked data folder, or memory. Open each name once. */
export interface Storage {
  path(name: string): string | undefined;
  ledger<T>(name: string): Ledger<T>;
  shelf(name: string): Shelf;
  close(): Promise<void>;
}

export async function openStorage(folder?: string): Promise<Storage> {
  if (folder === undefined) {
    return { path: () => undefined, ledger: () => new Ledger(), shelf: shelfInMemory, close: async () => {} };
  }
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Problem(`Cannot write to the data folder ${folder} (${code}). Pick another with --data.`);
  }
  return {
    path: (name) => join(folder, name),
    ledger: (name) => new Ledger(join(folder, `${name}.jsonl`)),
    shelf: (name) => shelfOnDisk(join(folder, name)),
    close: await lock(folder),
  };
}
