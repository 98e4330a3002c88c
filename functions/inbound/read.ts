import { createHash } from "node:crypto";
import { hasAutomaticHead, isAutomaticPart, isCalendarAnswer, isOutlookReaction } from "./automatic.ts";
import { wordsOf } from "./emphasis.ts";
import { withoutArmour } from "./footers/armour.ts";
import { footerOf, markFooters } from "./footers/mark-footers.ts";
import { headingOf } from "./heading.ts";
import { readAttachments } from "./mime/attachments.ts";
import { bodyLines } from "./mime/body.ts";
import { decodeHead } from "./mime/decode.ts";
import { partsOf, splitHead } from "./mime/parts.ts";
import { markHistory, newLines } from "./new-text.ts";
import { doubtInlineAnswers } from "./quoting/inline-answers.ts";
import type { Content, Reading } from "./reading.ts";
import { ReadingError } from "./text/fault.ts";
import { leftOutOf } from "./text/left-out.ts";

const hashOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

const faultOf = (error: unknown): Content => ({ fault: error instanceof ReadingError ? error.fault : "unreadable" });

async function readBody(message: Buffer, from: Reading["from"]): Promise<Pick<Reading, "automatic" | "content">> {
  let automatic = false;
  try {
    const parts = partsOf(message);
    automatic = parts.some(isAutomaticPart) || isCalendarAnswer(parts);
    const lines = withoutArmour(await bodyLines(parts));
    markHistory(lines);
    doubtInlineAnswers(lines, from?.name ?? "");
    automatic ||= isOutlookReaction(lines);
    markFooters(lines, from);
    const words = wordsOf(newLines(lines));
    return {
      automatic,
      content: {
        fault: null,
        words,
        leftOut: leftOutOf(lines),
        footer: footerOf(lines),
        ...(await readAttachments(parts, lines)),
      },
    };
  } catch (error) {
    return { automatic, content: faultOf(error) };
  }
}

/** Reads a raw message. It never throws: a body that cannot be used has a fault, and still has its sender. */
export async function readMail(raw: Uint8Array): Promise<Reading> {
  const message = Buffer.from(raw.buffer, raw.byteOffset, raw.byteLength);
  try {
    const { head, body } = splitHead(message);
    const headers = await decodeHead(head);
    const heading = headingOf(headers);
    const { automatic, content } = await readBody(message, heading.from);
    const identity = headers.messageId?.trim() || hashOf(body);
    return { ...heading, identity, automatic: automatic || hasAutomaticHead(headers), content };
  } catch (error) {
    return { from: null, addressed: [], identity: hashOf(raw), subject: "", automatic: false, content: faultOf(error) };
  }
}
