import {
  appendFileSync,
  closeSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { Problem } from "../../common/problem.ts";
import type { Disk } from "./disk.ts";

/** A key and its value. Without a value, the key was deleted. */
export type Line<T> = [key: string, value?: T];

const CHUNK = 16 * 1024;

const format = <T>(line: Line<T>): string => `${JSON.stringify(line)}\n`;

/** A file of JSON lines, each of which is there whole or not at all. */
export class LineFile<T> {
  readonly #path: string;
  readonly #disk: Disk;
  #bytes = 0;

  /** Shows `visit` each line that is there, with the byte at which it starts. */
  constructor(path: string, disk: Disk, visit: (line: Line<T>, start: number) => void) {
    this.#path = path;
    this.#disk = disk;
    disk.write(() => appendFileSync(path, ""));
    for (const { line, end } of this.from(0)) {
      visit(line, this.#bytes);
      this.#bytes = end;
    }
    // A kill can cut the last line short. That change was never acknowledged.
    disk.write(() => truncateSync(path, this.#bytes));
  }

  *from(start: number): Generator<{ line: Line<T>; end: number }> {
    const file = openSync(this.#path, "r");
    try {
      const chunk = Buffer.allocUnsafe(CHUNK);
      let rest = Buffer.alloc(0);
      for (let end = start; ; ) {
        const count = readSync(file, chunk, 0, CHUNK, end + rest.length);
        if (count === 0) return;
        rest = Buffer.concat([rest, chunk.subarray(0, count)]);
        for (let stop = rest.indexOf("\n"); stop >= 0; stop = rest.indexOf("\n")) {
          const line = this.#parse(rest.toString("utf8", 0, stop), end);
          end += stop + 1;
          rest = rest.subarray(stop + 1);
          yield { line, end };
        }
      }
    } finally {
      closeSync(file);
    }
  }

  /** Returns the byte at which the line starts. */
  append(line: Line<T>): number {
    const [start, text] = [this.#bytes, format(line)];
    this.#disk.write(() => {
      try {
        appendFileSync(this.#path, text);
      } catch (error) {
        truncateSync(this.#path, start);
        throw error;
      }
    });
    this.#bytes += Buffer.byteLength(text);
    return start;
  }

  replace(lines: readonly Line<T>[]): void {
    const [draft, text] = [`${this.#path}.new`, lines.map(format).join("")];
    this.#disk.write(() => {
      try {
        writeFileSync(draft, text);
        renameSync(draft, this.#path);
      } finally {
        rmSync(draft, { force: true });
      }
    });
    this.#bytes = Buffer.byteLength(text);
  }

  /** Release 0.1 wrote on after a line that a full disk had torn, so a whole line may follow a stump. */
  #parse(text: string, start: number): Line<T> {
    for (const { index } of text.matchAll(/\["/g)) {
      try {
        return JSON.parse(text.slice(index));
      } catch {}
    }
    throw new Problem(`${this.#path} is damaged at byte ${start}. Restore it, or pick another folder with --data.`);
  }
}
