import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

type Line<T> = [key: string, value?: T];

const format = <T>(line: Line<T>): string => `${JSON.stringify(line)}\n`;

/**
 * A map that outlives the process: each change is one line, appended before the call returns.
 * Without a file it is only a map.
 */
export class Ledger<T> {
  readonly #entries = new Map<string, T>();
  readonly #file: string | undefined;

  constructor(file?: string) {
    this.#file = file;
    if (file && existsSync(file)) this.#load(file);
  }

  get size(): number {
    return this.#entries.size;
  }

  get(key: string): T | undefined {
    return this.#entries.get(key);
  }

  values(): IterableIterator<T> {
    return this.#entries.values();
  }

  set(key: string, value: T): void {
    this.#append([key, value]);
    this.#entries.set(key, value);
  }

  delete(key: string): void {
    if (this.#entries.delete(key)) this.#append([key]);
  }

  #append(line: Line<T>): void {
    if (this.#file) appendFileSync(this.#file, format(line));
  }

  #load(file: string): void {
    const lines = readFileSync(file, "utf8").split("\n");
    // A kill can cut the last line short. That change was never acknowledged.
    const torn = lines.pop() !== "";
    for (const line of lines) {
      const [key, value] = JSON.parse(line) as Line<T>;
      if (value === undefined) this.#entries.delete(key);
      else this.#entries.set(key, value);
    }
    if (torn || lines.length > this.#entries.size) {
      writeFileSync(`${file}.new`, [...this.#entries].map(format).join(""));
      renameSync(`${file}.new`, file);
    }
  }
}
