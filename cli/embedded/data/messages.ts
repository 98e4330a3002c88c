import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Raw messages by name. Names are the post office's own, never a caller's. */
export interface Shelf {
  put(name: string, bytes: Buffer): void;
  get(name: string): Buffer;
  remove(name: string): void;
}

export function shelfOnDisk(folder: string): Shelf {
  mkdirSync(folder, { recursive: true });
  const file = (name: string): string => join(folder, `${name}.eml`);
  return {
    put: (name, bytes) => writeFileSync(file(name), bytes),
    get: (name) => readFileSync(file(name)),
    remove: (name) => rmSync(file(name), { force: true }),
  };
}

export function shelfInMemory(): Shelf {
  const messages = new Map<string, Buffer>();
  return {
    put: (name, bytes) => void messages.set(name, bytes),
    get(name) {
      const bytes = messages.get(name);
      if (!bytes) throw new Error(`No message is kept as ${name}`);
      return bytes;
    },
    remove: (name) => void messages.delete(name),
  };
}
