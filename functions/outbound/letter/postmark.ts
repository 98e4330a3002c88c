import { createHash } from "node:crypto";
import { type Letter, small } from "./letter.ts";
import { POSTMARK_LABEL } from "./marks.ts";
import { measureOf, stampOf } from "./measure.ts";

/**
 * Gmail folds away an ending that an earlier mail of the conversation had too, and the links and the deadline seldom
 * change. So a line that differs follows them, in brackets like the other lines that are no part of the letter.
 */
export function postmarked(letter: Letter, at: number, isAnswer: boolean): Letter {
  // Two holders of one role get the same private news at the same time, and must not prove that by comparing marks.
  const content = letter.channel === "private" && !isAnswer ? letter.kind : letter.blocks;
  const hash = createHash("sha256").update(JSON.stringify([at, content]));
  const measure = letter.channel === "private" ? "" : `-${stampOf(measureOf(letter.blocks))}`;
  return {
    ...letter,
    blocks: [...letter.blocks, small(`[${POSTMARK_LABEL} ${hash.digest("hex").slice(0, 6)}${measure}]`)],
  };
}
