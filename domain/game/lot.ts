import { createHash } from "node:crypto";

/** Draws a whole number below `bound`, each as likely as the next. */
export type Lot = (bound: number) => number;

export const sha256 = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Reads 32-bit words from SHA-256 of "seed:purpose:block", dropping those that would favour low numbers. */
export function lotOf(seed: string, purpose: string): Lot {
  let bytes: Buffer = Buffer.alloc(0);
  let [block, offset] = [0, 0];
  return (bound) => {
    const limit = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      if (offset === bytes.length) [bytes, offset] = [sha256(`${seed}:${purpose}:${block++}`), 0];
      const word = bytes.readUInt32BE(offset);
      offset += 4;
      if (word < limit) return word % bound;
    }
  };
}

/** Draws the items one by one without putting back. */
export function shuffled<T>(items: readonly T[], lot: Lot): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(lot(left.length), 1));
}
