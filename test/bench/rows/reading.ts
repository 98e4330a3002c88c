import { MAX_TEXT_LENGTH } from "../../../domain/game/words.ts";
import { readPost } from "../../../domain/language/post.ts";
import { readPrivateMail } from "../../../domain/language/private-mail.ts";
import { CLASSIC, GM, wordsOf } from "../../domain/language/table.ts";
import { chanceFrom } from "../chance.ts";
import { against, growthOf, type Row, times } from "../measure.ts";
import { talk } from "../talk.ts";

const chance = chanceFrom(4);
const chatter = Array.from({ length: 4 }, () => talk(chance, ["Ann", "Bob", "Gus"])).join("\n\n");

/** Each is repeated to the length that is read. All but the first are as hard on the reader as we could make them. */
const TEXTS = {
  talk: `${chatter}\n\n`,
  "one sentence": "and maybe I would not vote for Bob or see Ann ",
  "bold commands": "*vote Bob* ",
  "short lines": "I will\nvote Bob\n",
  conditions: "if Bob is accused, ",
  names: "Bob, Ann and Mary Jane ",
  "one word": "a",
};

const READERS = {
  post: (text: string) => readPost(wordsOf(text), { ...CLASSIC, list: "table" }),
  "player's mail": (text: string) => readPrivateMail(text, CLASSIC),
  "GM's mail": (text: string) => readPrivateMail(text, GM),
};

export async function reading(): Promise<Row> {
  const results = await growthOf(
    Object.entries(TEXTS).flatMap(([kind, piece]) => {
      const long = piece.repeat(MAX_TEXT_LENGTH / piece.length);
      const short = long.slice(0, long.length / 10);
      return Object.entries(READERS).map(([reader, read]) => ({
        name: `${kind}, as a ${reader}`,
        long: () => read(long),
        short: () => read(short),
      }));
    }),
  );
  const worst = Math.max(...results.map(({ ratio }) => ratio));
  return {
    figure: `${times(worst)} at worst`,
    holds: worst <= 12,
    details: results.map((result) => `${result.name}: ${times(result.ratio)}, ${against(result, "ms", 1)}`),
  };
}
