import { createRequire } from "node:module";
import { join } from "node:path";
import { Problem } from "../../common/problem.ts";
import { diskProblem } from "./disk.ts";

interface Database {
  open(): Promise<void>;
  close(): Promise<void>;
}

/**
 * Node has no file locks, and a pid file goes stale after a kill. The LevelDB that dynalite brings takes a lock which
 * the system releases with the process, so an empty database serves as one.
 */
export async function lock(folder: string): Promise<() => Promise<void>> {
  const besideDynalite = createRequire(createRequire(import.meta.url).resolve("dynalite"));
  const { Level } = besideDynalite("level") as { Level: new (path: string) => Database };
  const database = new Level(join(folder, "lock"));
  try {
    await database.open();
  } catch (error) {
    if ((error as { cause?: { code?: string } }).cause?.code !== "LEVEL_LOCKED") throw diskProblem(folder, error);
    throw new Problem(
      `Another post office or host is using the data folder ${folder}. Stop it, or pick another with --data.`,
    );
  }
  return () => database.close();
}
