import type { Request } from "../game/command.ts";
import type { Parsed, Vocabulary } from "../game/vocabulary.ts";
import { parseAddress } from "./address.ts";
import { tidyName } from "./names.ts";
import { parseZone } from "./zones.ts";

const spelt = (request: Request, ...spellings: string[]): [string, Request][] =>
  spellings.map((each) => [each, request]);

const BARE: ReadonlyMap<string, Request> = new Map([
  ...spelt({ type: "ready" }, "ready", "am ready", "im ready", "acknowledge", "acknowledged"),
  ...spelt({ type: "status" }, "status"),
  ...spelt({ type: "help" }, "help", "commands"),
  ...spelt({ type: "catch-up" }, "catch up", "catchup", "catch me up"),
  ...spelt({ type: "votes" }, "votes"),
  ...spelt({ type: "quit" }, "quit", "quit game", "quit the game"),
  ...spelt({ type: "confirm" }, "confirm quit", "quit confirm", "yes quit", "yes , quit"),
  ...spelt(
    { type: "post-it" },
    "post it",
    "post it anyway",
    "post anyway",
    "send it anyway",
    "yes post it",
    "yes , post it",
  ),
  ...spelt({ type: "decline" }, "decline"),
  ...spelt({ type: "agree" }, "agree", "agreed"),
  ...spelt({ type: "join", name: null }, "join", "join the game"),
  ...spelt({ type: "allow", address: null }, "allow"),
  ...spelt({ type: "digest", on: true }, "digest on", "digest", "turn digest on"),
  ...spelt({ type: "digest", on: false }, "digest off", "turn digest off"),
]);

const YES = /^(?:yes(?: ,)?(?: join)?|accept|im in|am in|count me in)$/;

export const parseBareRequest = (phrase: string, { asked }: Vocabulary): Request | undefined => {
  if (asked === "join" && YES.test(phrase)) return { type: "join", name: null };
  return asked === "quit" && /^(?:yes|confirm)$/.test(phrase) ? { type: "confirm" } : BARE.get(phrase);
};

const MESSAGE = /^(?:(?:to|for) (?:the )?|@)?(?:g\.?m\.?|game ?master) ?[:：;] ?(.*)$/i;
const GARBLED_MESSAGE = /^(mg|gn|gmm|ggm) ?[:：]/i;

/** `gm:` and the words for the GM. */
export function parseMessage(line: string, { names }: Vocabulary): Parsed | null {
  const text = MESSAGE.exec(line)?.[1];
  if (text !== undefined) return { request: { type: "gm", text } };
  const garbled = GARBLED_MESSAGE.exec(line)?.[1]?.toLowerCase();
  if (garbled === undefined || names.some(({ key }) => key === garbled)) return null;
  return { problem: { type: "misspelt", typed: "gm:" }, doubt: "slip", secret: true };
}

/** Requests that go on with a name, an address or a zone, read from the line as typed. */
export function parseRequest(line: string): Parsed | null {
  const name = /^join(?: the game)?,? as:? ["“‘']?(.+)$/i.exec(line)?.[1];
  if (name) return { request: { type: "join", name: tidyName(name) } };

  const address = parseAddress(/^allow:? <?([^\s<>@]+@[^\s<>]+)/i.exec(line)?.[1] ?? "");
  if (address) return { request: { type: "allow", address } };

  const typed = /^(?:set )?(?:my )?time[ -]?zone(?: ?: ?| is | to | )(.+)$/i.exec(line)?.[1];
  if (typed === undefined) return null;
  const zone = parseZone(typed);
  return typeof zone === "string" ? { request: { type: "timezone", zone } } : zone;
}
