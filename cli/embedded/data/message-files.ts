import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Disk } from "./disk.ts";

/** Raw messages by name. Names are our own, never a sender's: only `has` may be asked about any other. */
export interface MessageFiles {
  put(name: string, bytes: Buffer): void;
  has(name: string): boolean;
  get(name: string): Buffer;
  remove(name: string): void;
}

export function messagesOnDisk(folder: string, disk: Disk): MessageFiles {
  disk.write(() => mkdirSync(folder, { recursive: true }));
  const file = (name: string): string => join(folder, `${name}.eml`);
  return {
    put: (name, bytes) =>
      disk.write(() => {
        try {
          writeFileSync(file(name), bytes);
        } catch (error) {
          rmSync(file(name), { force: true });
          throw error;
        }
      }),
    has: (name) => /^[\w-]+$/.test(name) && existsSync(file(name)),
    get: (name) => readFileSync(file(name)),
    remove: (name) => rmSync(file(name), { force: true }),
  };
}

export function messagesInMemory(): MessageFiles {
  const messages = new Map<string, Buffer>();
  return {
    put: (name, bytes) => void messages.set(name, bytes),
    has: (name) => messages.has(name),
    get(name) {
      const bytes = messages.get(name);
      if (!bytes) throw new Error(`No message is kept as ${name}`);
      return bytes;
    },
    remove: (name) => void messages.delete(name),
  };
}
