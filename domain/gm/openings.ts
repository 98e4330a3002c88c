import { nth, present } from "../game/arrays.ts";
import type { Command } from "../game/command.ts";
import type { Opening } from "../game/opening.ts";
import type { PersonId } from "../game/person.ts";
import { GM } from "../game/person.ts";
import { isPaused } from "../game/phase.ts";
import { holderOf, nameOf, personOf } from "../game/seats.ts";
import type { Game } from "../game/state.ts";

const bare =
  (type: "start" | "advance" | "pause" | "resume" | "export" | "cancel-game" | "rematch"): (() => Command) =>
  () => ({ directive: { type } });

const PHASE = "day, night, phase, deadline, clock, clocks, timer, game, current";

const REPLACING = {
  verbs: "replace, sub, substitute, swap, switch, take over, take, give",
  nouns: "by, with, in, from, out, seat, place, let",
};
const REPEATING = {
  verbs: "invite, reinvite, re invite, invitation, resend, re send, nudge, bring back, let back",
  nouns: "again, send, back, in, another, new, once, more, repeat",
};

const inviting =
  (type: "invite" | "spectator"): Opening["command"] =>
  ({ invitee }) => ({ directive: { type, invitees: present(invitee) } });

/** What the GM can do now. None of it is carried out on plain words: it is offered. */
export function gmOpenings(game: Game): Opening[] {
  const among = [...game.seats.keys()];
  const known = (person: PersonId): { name: string; person: PersonId } => ({
    name: personOf(game, person).name,
    person,
  });
  const again = (person: PersonId): Command => ({ directive: { type: "invite-again", who: known(person) } });
  const exporting: Opening = { verbs: "export, the record, json", nouns: "game, send", command: bare("export") };
  if (game.phase.name === "over")
    return [
      exporting,
      { verbs: "rematch, play again, another game, another round, same again", command: bare("rematch") },
    ];
  const always: Opening[] = [
    exporting,
    {
      verbs: "cancel, abort, abandon, scrap, call off, call it off, call the game off, end the game, end game",
      nouns: "game, whole, thing",
      command: bare("cancel-game"),
    },
    {
      verbs: "invite, add, include, bring in, join, play",
      nouns: "game, send, too, wants, substitute, sub, as, new, more, another",
      takes: ["invitee"],
      command: inviting("invite"),
    },
    {
      verbs: "spectator, spectate, watch, observe, observer",
      nouns: "invite, add, let, as, game, wants",
      takes: ["invitee"],
      command: inviting("spectator"),
    },
    {
      verbs: "remove, kick, modkill, mod kill, boot, drop, eject, kill, take out, throw out, uninvite",
      nouns: "game, from, out, off, list, roster, inactivity",
      takes: ["players"],
      among,
      command: ({ players }) => ({ directive: { type: "remove", seat: nth(players, 0) } }),
    },
    {
      ...REPLACING,
      takes: ["players", "invitee"],
      among,
      command: ({ players, invitee = { name: "", address: "" } }) => ({
        directive: { type: "replace", seat: nth(players, 0), by: invitee },
      }),
    },
    {
      ...REPLACING,
      takes: ["players", "guest"],
      among,
      command: ({ players, guest = GM }) => ({
        directive: { type: "replace", seat: nth(players, 0), by: known(guest) },
      }),
    },
    {
      verbs: "address, email, e mail, mail, move",
      nouns: "change, correct, fix, update, new, right, real, wrong, actually, should, use, is, be, now",
      takes: ["players", "invitee"],
      among,
      command: ({ players, invitee }) => {
        const seat = nth(players, 0);
        return {
          directive: { type: "replace", seat, by: { name: nameOf(game, seat), address: invitee?.address ?? "" } },
        };
      },
    },
    { ...REPEATING, takes: ["guest"], command: ({ guest = GM }) => again(guest) },
  ];
  if (game.phase.name === "lobby") {
    const stragglers = game.seats.map(({ holder }) => personOf(game, holder).key).join(", ");
    return [
      ...always,
      { ...REPEATING, takes: ["players"], among, command: ({ players }) => again(holderOf(game, nth(players, 0))) },
      {
        verbs: "start, begin, kick off, launch, deal, get going, get started, get this started",
        answers: "go, lets go",
        nouns: `game, with, have, cards, roles, without, anyway, who, those, whoever, joined, others, rest, ${stragglers}`,
        command: bare("start"),
      },
    ];
  }
  return [
    ...always,
    {
      verbs:
        "advance, end, close, finish, skip, next phase, move on, call night, call dawn, move to, go to, start the, force",
      nouns: "day, night, phase, current, early, next, voting, dawn, dusk, morning",
      command: bare("advance"),
    },
    {
      verbs: "undo, revert, take back, take that back, roll back, rewind, reverse",
      nouns: "last, move, action, change, mistake, vote, day, night, dawn",
      command: () => ({ directive: { type: "undo", count: 1 } }),
    },
    isPaused(game)
      ? { verbs: "resume, unpause, continue, restart, carry on, go on", nouns: PHASE, command: bare("resume") }
      : {
          verbs: "pause, freeze, suspend, hold, stop, halt, break",
          nouns: `${PHASE}, everything, bit, while, moment`,
          command: bare("pause"),
        },
    {
      verbs: "extend, extension, add, plus, give, push, postpone, delay, prolong, more, longer",
      nouns: `${PHASE}, by, back, out, everyone, extra, all`,
      takes: ["length"],
      command: ({ length = 0 }) => ({ directive: { type: "extend", length } }),
    },
    {
      verbs: "end in, ends in, day in, night in, deadline in, shorten, from now, left",
      nouns: `${PHASE}, end, set`,
      takes: ["length"],
      command: ({ length = 0 }) => ({ directive: { type: "deadline-in", length } }),
    },
    {
      verbs: "deadline, end, extend",
      nouns: `${PHASE}, move, set, change, push, new, until, till, back, forward`,
      takes: ["moment"],
      command: ({ moment = 0 }) => ({ directive: { type: "deadline", at: moment } }),
    },
  ];
}
