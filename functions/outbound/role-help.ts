import type { Card } from "../../domain/game/card.ts";
import { capitalised } from "../../domain/language/spelling.ts";
import type { Block } from "./letter/letter.ts";
import { text } from "./letter/letter.ts";

/** A role as anyone may read it: what it does, and the words of its role mail. */
export const roleBlocks = ({ article, name, gist, brief }: Card): Block[] => [
  text(`${capitalised(article)} ${name} ${gist}.`),
  ...brief.map((line, index) => text(`${index === 0 ? "Its role mail says: " : ""}“${line}”`)),
];
