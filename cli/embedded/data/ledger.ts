import type { Disk } from "./disk.ts";
import { type Line, LineFile } from "./line-file.ts";

const SPARE_LINES = 1000;

/**
 * A small map that outlives the process: each change is one line, appended before the call returns.
 * Without a file it is only a map. What grows with the mail belongs in a journal.
 */
export class Ledger<T> {
  readonly #entries = new Map<string, T>();
  readonly #file: LineFile<T> | undefined;
  #lines = 0;

  constructor(file?: { readonly path: string; readonly disk: Disk }) {
    this.#file = file && new LineFile<T>(file.path, file.disk, (line) => this.#apply(line));
    if (this.#lines > this.#entries.size) this.#compact();
  }

  get(key: string): T | undefined {
    return this.#entries.get(key);
  }

  values(): IterableIterator<T> {
    return this.#entries.values();
  }

  set(key: string, value: T): void {
    this.#change([key, value]);
  }

  delete(key: string): void {
    if (this.#entries.has(key)) this.#change([key]);
  }

  #change(line: Line<T>): void {
    if (this.#lines >= 2 * this.#entries.size + SPARE_LINES) this.#compact();
    this.#file?.append(line);
    this.#apply(line);
  }

  #apply([key, value]: Line<T>): void {
    if (value === undefined) this.#entries.delete(key);
    else this.#entries.set(key, value);
    this.#lines++;
  }

  #compact(): void {
    this.#file?.replace([...this.#entries]);
    this.#lines = this.#entries.size;
  }
}
