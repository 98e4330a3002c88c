import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Raw messages by name. Names are our own, never a sender's. */
export interface MessageFiles {
  put(name: string, bytes: Buffer): void;
  get(name: string): Buffer;
  remove(name: string): void;
}

export function messagesOnDisk(folder: string): MessageFiles {
  mkdirSync(folder, { recursive: true });
  const file = (name: string): string => join(folder, `${name}.eml`);
  return {
    put: (name, bytes) => writeFileSync(file(name), bytes),
    get: (name) => readFileSync(file(name)),
    remove: (name) => rmSync(file(name), { force: true }),
  };
}

export function messagesInMemory(): MessageFiles {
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
