import type { Disk } from "./disk.ts";
import { LineFile } from "./line-file.ts";

/** A list that only grows, and is read from disk. */
export interface Journal<T> {
  readonly length: number;
  add(key: string, entry: T): void;
  /** The entries after the first `count`, oldest first. */
  after(count: number): Iterable<T>;
}

/** Memory holds one number for this many entries: where in the file they start. */
const STRIDE = 128;

export function journalOnDisk<T>(path: string, disk: Disk): Journal<T> {
  const starts: number[] = [];
  let length = 0;
  function note(start: number): void {
    if (length++ % STRIDE === 0) starts.push(start);
  }
  // Release 0.1 also wrote a line without a value for each deletion.
  const file = new LineFile<T>(path, disk, ([, entry], start) => entry !== undefined && note(start));
  return {
    get length() {
      return length;
    },
    add: (key, entry) => note(file.append([key, entry])),
    *after(count) {
      const start = starts[Math.floor(count / STRIDE)];
      if (start === undefined || count >= length) return;
      let skip = count % STRIDE;
      for (const { line } of file.from(start)) if (line[1] !== undefined && skip-- <= 0) yield line[1];
    },
  };
}

export function journalInMemory<T>(): Journal<T> {
  const entries: T[] = [];
  return {
    get length() {
      return entries.length;
    },
    add: (_key, entry) => void entries.push(entry),
    *after(count) {
      for (let index = count; index < entries.length; index++) yield entries[index] as T;
    },
  };
}
