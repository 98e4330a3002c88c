import { Queue } from "../../common/queue.ts";
import type { Disk } from "../data/disk.ts";

type Change = { type: "put"; key: string; value: unknown } | { type: "del"; key: string };

/** The LevelDB under dynalite, as dynalite calls it. */
export interface Database {
  open(): Promise<void>;
  compactRange(from: Buffer, to: Buffer, options: { keyEncoding: "buffer" }): Promise<void>;
  put(key: string, value: unknown, done: () => void): void;
  del(key: string, done: () => void): void;
  batch(changes: Change[], done: (error?: Error) => void): void;
}

/**
 * dynalite writes an item and its index entries one by one, and ends the process if one of them fails. This takes over
 * its writing: requests run in turn through the returned function, and each one's changes are stored all or none.
 */
export function wholeWrites(database: Database, disk: Disk): <T>(request: () => Promise<T>) => Promise<T> {
  const queue = new Queue();
  const changes: Change[] = [];
  function hold(change: Change, done: () => void): void {
    changes.push(change);
    process.nextTick(done);
  }
  database.put = (key, value, done) => hold({ type: "put", key, value }, done);
  database.del = (key, done) => hold({ type: "del", key }, done);

  return (request) =>
    queue.add(async () => {
      disk.check();
      const answer = await request();
      const error = await new Promise<Error | undefined>((done) => database.batch(changes.splice(0), done));
      return error ? disk.fail(error) : answer;
    });
}
