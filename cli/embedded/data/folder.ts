import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../../common/problem.ts";
import { Disk, type DiskProblem, diskProblem } from "./disk.ts";
import { type Journal, journalInMemory, journalOnDisk } from "./journal.ts";
import { Ledger } from "./ledger.ts";
import { lock } from "./lock.ts";
import { type MessageFiles, messagesInMemory, messagesOnDisk } from "./message-files.ts";

/** Where things are kept: a locked folder, or memory in its place. Open each name once. */
export interface DataFolder {
  readonly disk: Disk;
  path(name: string): string | undefined;
  ledger<T>(name: string): Ledger<T>;
  journal<T>(name: string): Journal<T>;
  messages(name: string): MessageFiles;
  close(): Promise<void>;
}

/** `report` hears of the first write that fails. */
export async function openDataFolder(folder?: string, report?: (problem: DiskProblem) => void): Promise<DataFolder> {
  const disk = new Disk(folder ?? "in memory", report);
  if (folder === undefined) {
    return {
      disk,
      path: () => undefined,
      journal: journalInMemory,
      ledger: () => new Ledger(),
      messages: messagesInMemory,
      close: async () => {},
    };
  }
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOSPC") throw diskProblem(folder, error);
    throw new Problem(`Cannot write to the data folder ${folder} (${code}). Pick another with --data.`);
  }
  return {
    disk,
    path: (name) => join(folder, name),
    ledger: (name) => new Ledger({ path: join(folder, `${name}.jsonl`), disk }),
    journal: (name) => journalOnDisk(join(folder, `${name}.jsonl`), disk),
    messages: (name) => messagesOnDisk(join(folder, name), disk),
    close: await lock(folder),
  };
}
