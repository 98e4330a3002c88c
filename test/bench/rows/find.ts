import { MAX_SEARCHED_LENGTH } from "../../../functions/inbound/text/limits.ts";
import { cutHistory, knowing } from "../../support/cut-history.ts";
import { chanceFrom } from "../chance.ts";
import { against, growthOf, type Row, times } from "../measure.ts";
import { NAMES, talk } from "../talk.ts";

/** Each gives a line of our mail, and that line as the reply has it. */
const SHAPES: Record<string, (chance) => [string, string]> = {
  "a true copy": (chance) => Array(2).fill(talk(chance, NAMES)) as [string, string],
  "one word, over and over": () => Array(2).fill("wolf ".repeat(15)) as [string, string],
  "every fourth word changed": (chance) => {
    const line = talk(chance, NAMES);
    return [line, line.replace(/((?:\S+ ){3})\S+/g, "$1plum")];
  },
  "nothing in common": (chance) => [talk(chance, NAMES), [...talk(chance, NAMES)].reverse().join("")],
};

function cutting(shape: (typeof SHAPES)[string], length: number) {
  const chance = chanceFrom(4);
  let [sent, reply] = ["", "No.\n\n"];
  while (reply.length < length) {
    const [line, copied] = shape(chance);
    [sent, reply] = [`${sent}${line}\n`, `${reply}> ${copied}\n`];
  }
  return () => cutHistory(reply, knowing(sent));
}

export async function find(): Promise<Row> {
  const results = await growthOf(
    Object.entries(SHAPES).map(([name, shape]) => ({
      name,
      long: cutting(shape, MAX_SEARCHED_LENGTH),
      short: cutting(shape, MAX_SEARCHED_LENGTH / 10),
    })),
  );
  const worst = Math.max(...results.map(({ ratio }) => ratio));
  return {
    figure: times(worst),
    holds: worst <= 12,
    details: results.map((result) => `${result.name}: ${against(result, "ms")}`),
  };
}
