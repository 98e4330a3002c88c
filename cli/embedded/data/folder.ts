import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../../common/problem.ts";
import { Ledger } from "./ledger.ts";
import { lock } from "./lock.ts";
import { type MessageFiles, messagesInMemory, messagesOnDisk } from "./message-files.ts";

/** Where things are kept: a locked folder, or memory in its place. Open each name once. */
export interface DataFolder {
  path(name: string): string | undefined;
  ledger<T>(name: string): Ledger<T>;
  messages(name: string): MessageFiles;
  close(): Promise<void>;
}

export async function openDataFolder(folder?: string): Promise<DataFolder> {
  if (folder === undefined) {
    return { path: () => undefined, ledger: () => new Ledger(), messages: messagesInMemory, close: async () => {} };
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
    messages: (name) => messagesOnDisk(join(folder, name)),
    close: await lock(folder),
  };
}
