import { createHash } from "node:crypto";
import { type Letter, small } from "./letter.ts";

/**
 * Gmail folds away an ending that an earlier mail of the conversation had too, and the links and the deadline seldom
 * change. So a line that differs follows them. It is made from the mail and its time alone, and so tells nothing more.
 */
export function postmarked(letter: Letter, at: number): Letter {
  const hash = createHash("sha256").update(JSON.stringify([at, letter.blocks]));
  return { ...letter, blocks: [...letter.blocks, small(`Postmark ${hash.digest("hex").slice(0, 6)}`)] };
}
