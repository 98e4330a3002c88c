import { present } from "../game/arrays.ts";
import type { SetupReason } from "../game/reason.ts";
import type { Settings } from "../game/settings.ts";
import type { Voice } from "../game/voice.ts";
import type { Catalogue } from "./catalogue.ts";
import { counted, listOf, quoted } from "./prose.ts";
import { describeLength, describeZone, twoDigits } from "./time.ts";

const WHICH_GAME = "Which shall it be? Write “new one-night” or “new classic”.";

export const SETUP_REASONS: Catalogue<SetupReason> = {
  "game-unnamed": `The first line must name the game. ${WHICH_GAME}`,
  "no-game": ({ typed, likely }) =>
    `${quoted(typed)} does not clearly name a game. ${likely ? `Did you mean “new ${likely}”?` : WHICH_GAME}`,
  "on-line": ({ line, ofFile, reason }, voice) =>
    `Line ${line}${ofFile ? " of the attachment" : ""}: ${voice.reason(reason)}`,
  several: ({ reasons }, voice) => reasons.map(voice.reason).join(" "),

  "misspelt-setting": ({ typed, likely }) => `${quoted(typed)} is no setting. Did you mean “${likely}:”?`,
  "no-setting": ({ typed, keys }) => `${quoted(typed)} is no setting. The settings are ${keys.join(", ")}.`,
  "unclear-setting": ({ typed, lines = ["day: 48h", "timezone: Europe/London", "skip weekends: yes"] }) =>
    `${quoted(typed)} looks like a setting, but is not clear. Put a line of its own in its place, like ${listOf(lines.map(quoted), "or")}, or leave it out.`,
  "no-such-way": ({ typed }) =>
    `${quoted(typed)} asks for a way to play that no setting gives. Leave it out, or tell the players of it under “intro:”.`,
  "mangled-address": ({ typed }) =>
    `${quoted(typed)} has no address that can be mailed as it stands. Write it like Ann <ann@example.com>, with no space or comma in the address.`,
  "labelled-person": ({ typed, label }) =>
    `${quoted(typed)} invites nobody, since ${quoted(label)} is no part in a game. For a player, write only a name and an address, like Ann <ann@example.com>.`,
  "not-a-player": ({ typed }) =>
    `${quoted(typed)} stands among the players, but seems not to be one. Leave it out, or list it under “spectators:”, “substitutes:” or “co-gm:”.`,
  "gm-not-listed": ({ typed }) =>
    `You write ${quoted(typed)}, but a GM who is not listed only watches, and sees every role. To play, add your own name and address to the players.`,
  "foreign-setting": ({ key, game }) => `“${key}:” is a setting of ${game}. Leave it out.`,
  "given-twice": ({ key }) => `“${key}:” is given twice. Keep one.`,
  "no-start": ({ typed }) => `${quoted(typed)} is no day with a time. Write it like “starts: Friday 20:00”.`,
  "start-passed": ({ typed }) => `${quoted(typed)} has passed. Give a later time, or “starts: when full”.`,
  "start-too-far": ({ most }) => `A start can be ${describeLength(most)} away at most.`,
  "preview-too-late": "The game is set up already, so there is nothing to preview.",
  "no-length": ({ typed }) => `${quoted(typed)} is no length. Write it like 24h or 2 days.`,
  "no-flag": ({ typed }) => `${quoted(typed)} should be yes or no.`,
  "no-hour": ({ typed }) => `${quoted(typed)} is no clear time of day. Write it like 20:00 or 8pm.`,
  "no-number": ({ typed }) => `${quoted(typed)} is no number. Write it like “seats: 8”.`,
  "ambiguous-zone": ({ typed, zones }) =>
    `${quoted(typed)} can mean several zones. Name yours by a city: ${listOf(zones, "or")}.`,
  "no-option": ({ typed, options }) => `${quoted(typed)} should be ${listOf(options, "or")}.`,
  "intro-too-long": ({ most }) => `The intro is over ${most} characters long.`,
  "title-too-long": ({ most }) => `The name is over ${most} characters long.`,

  "empty-attachment": "The attachment lists nobody. Give each player a row with a name and an address.",
  "gm-as-guest": "The GM can be neither a spectator nor a substitute.",
  "too-many-guests": ({ most }) => `A set-up takes ${most} spectators, substitutes and co-GMs at most.`,
  "own-address": ({ address }) =>
    `${address} is the service's own address. It can neither run nor play a game, so use another.`,
  "address-repeated": ({ address }) => `${address} is listed twice. Each person needs an address of their own.`,
  rename: ({ address, reason }, voice) => `${voice.reason(reason)} Put another name before ${address}.`,
  "too-few-seats": ({ players, seats }) => `${players} players do not fit ${seats} seats.`,
  "wrong-size": ({ game, min, max, players }) => `${game} takes ${min} to ${max} players, not ${players}.`,

  "rename-form": ({ typed }) =>
    `${quoted(typed)} should read like Seer=Oracle, or with a plural like Werewolf=Thief/Thieves. Put a comma between two.`,
  "renamed-twice": ({ role }) => `The ${role} is given two names. Keep one.`,
  "role-name-is-command": ({ typed }) => `${quoted(typed)} could be read as a command. Give the role another name.`,
  "role-name-taken": ({ typed, name }) =>
    `${quoted(typed)} ${typed === name ? "is taken" : `looks like ${quoted(name)}, which is taken`} by another role, a team or a player. Give the role another name.`,

  "wrong-deck-size": ({ cards, players, spares }) =>
    `The deck has ${counted(cards, "card")}, but ${players} players need ${players + spares}${spares > 0 ? `, with the ${spares} spares` : ""}.`,
  "unfit-deck": ({ cards, reason }, voice) =>
    `A deck of ${counted(cards, "card")} does not fit. ${voice.reason(reason)}`,
  "no-role": ({ typed, likely, roles }) =>
    `${quoted(typed)} is no role of this game. ${likely ? `Did you mean ${likely}?` : `It has ${listOf(roles)}.`}`,
  "too-many-cards": ({ typed }) => `${quoted(typed)} is more cards than any game takes.`,
  "deal-form": ({ typed }) => `${quoted(typed)} should read like Ann=seer.`,
  "dealt-twice": ({ names }) => `The deal gives ${listOf(names)} two cards.`,
  "dealt-nothing": ({ names }) => `The deal gives no card to ${listOf(names)}.`,
  "deal-needs-players": "A chosen deal needs every player listed. Leave out “seats:”.",
  "deal-against-roles": "The deal does not use the cards under “roles:”. Keep one of the two.",
  "playing-gm-deals": "A GM who plays cannot choose the deal. Use “roles:”, or give up your seat.",
};

/** `deck` is in the order in which it is announced. */
export function describeDeck(deck: readonly string[], { role }: Voice): string {
  return listOf(
    [...new Set(deck)].map((id) => {
      const count = deck.filter((card) => card === id).length;
      return count === 1 ? role(id) : `${role(id)} ×${count}`;
    }),
  );
}

export function describeSchedule({
  night,
  day,
  zone,
  deadlinesAt,
  skipWeekends,
  digest,
  aliases,
  club,
  prod,
}: Settings): string[] {
  const hour =
    deadlinesAt === null ? null : `${twoDigits(Math.floor(deadlinesAt / 60))}:${twoDigits(deadlinesAt % 60)}`;
  return present(
    `A night lasts ${describeLength(night)} and a day ${describeLength(day)}.`,
    hour
      ? `Each is rounded to end at ${hour} ${describeZone(zone)}, and lasts 12 hours at least.`
      : `The game keeps ${describeZone(zone)}.`,
    prod
      ? `Whoever has not posted for ${describeLength(prod)} of a day gets a reminder, unless they have written “away”.`
      : null,
    club
      ? `It counts for the club ${club}, which keeps its players' names and addresses until they write “leave club”.`
      : null,
    skipWeekends && "No clock runs on Saturday and Sunday.",
    digest === "needed" && "This mailbox can send only so many mails a day.",
    digest !== false && "Talk comes in digests, a few a day. Anyone can reply “digest off” to get each post.",
    aliases &&
      "Each player is dealt an alias with their role, and only the result shows who was who. Do not sign your real name.",
  );
}
