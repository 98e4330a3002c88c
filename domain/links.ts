import type { Game } from "./game.ts";
import { type Ask, SPARES } from "./language/command.ts";
import type { Channel, Link } from "./notice.ts";
import { namesOf } from "./people.ts";
import type { Option } from "./rules.ts";

/** Among more players than this, a link names the first of two and leaves the second to be typed. */
const MOST_FOR_PAIRS = 5;

/** A name may hold an asterisk or an equals sign. Neither matters to a command, and both would break the link. */
export function link(label: string, typed: string = label, channel: Channel = "private"): Link {
  const command = typed.includes("@") ? typed : typed.replace(/[*=]/g, " ");
  return { label, channel, command: channel === "private" || command === "" ? command : `**${command}**` };
}

const pairsOf = (names: readonly string[]): string[] =>
  names.flatMap((first, index) => names.slice(index + 1).map((second) => `${first} and ${second}`));

export const linksAt = (verb: string, names: readonly string[], channel: Channel = "private"): Link[] =>
  names.map((name) => link(name, `${verb} ${name}`, channel));

/** One link for each way of answering a night's question. */
export function askOption(game: Game, ask: Ask, seats: readonly number[], channel: Channel = "private"): Option {
  const names = ask.of === "spares" ? SPARES : namesOf(game, seats);
  if (ask.count === 2 && names.length > MOST_FOR_PAIRS) {
    const links = names.map((name) => link(`${name} and …`, `${ask.verb} ${name} and `, channel));
    return { label: `${ask.label} (tap one, then type the other)`, links, secret: true };
  }
  return {
    label: ask.label,
    links: linksAt(ask.verb, ask.count === 2 ? pairsOf(names) : names, channel),
    secret: true,
  };
}
