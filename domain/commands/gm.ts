import { nth } from "../game/arrays.ts";
import type { Command, Directive, Invitee } from "../game/command.ts";
import { isPaused, running } from "../game/phase.ts";
import type { Entry, HelpReader, Parts, Problem, Someone, Vocabulary } from "../game/vocabulary.ts";
import { keyOf } from "../language/tokens.ts";
import { directive, GAME } from "./phrases.ts";

const inLobby = ({ game }: Vocabulary): boolean => game.phase.name === "lobby";
const isRunning = ({ game }: Vocabulary): boolean => running(game) !== null;
const isOver = ({ game }: Vocabulary): boolean => game.phase.name === "over";
const isNotOver = (vocabulary: Vocabulary): boolean => !isOver(vocabulary);

const runs = ({ phase }: HelpReader): boolean => phase === "day" || phase === "night";
const hasClock = (reader: HelpReader): boolean => runs(reader) && !reader.isPaused;
const goesOn = ({ phase }: HelpReader): boolean => phase !== "over";
const maySpeak = (reader: HelpReader): boolean => goesOn(reader) && (!runs(reader) || reader.watches || reader.plays);
const agreed = (reader: HelpReader): string => (runs(reader) && !reader.watches ? ", once another player agrees" : "");

const PHASE =
  "([the|this|current] (day|night|phase|voting|vote|deadline|clock|timer|time) [phase|<number>]|it|today|tonight|things)";
const CLOCKS = `(${GAME}|${PHASE}|[all] clocks|everything|play)`;
const EVERYONE = "(everyone|all [players]|table|village|players|group|town|them)";
const NEWCOMER = "(<invitees>|<person>)";

/** Nothing of the GM's is carried out on a likely reading. */
const entry = (parts: Omit<Entry, "who" | "stakes"> & Partial<Entry>): Entry => ({
  who: "gm",
  stakes: "binding",
  ...parts,
});

const known = ({ name, person }: Someone): { name: string; person: number } => ({ name, person });

function replacing({ people: [old, other], invitees = [] }: Parts): Command | Problem | null {
  const [first, more] = invitees;
  if (!old) return { problem: { type: "replace-form" }, doubt: "unknown" };
  if (more) return { problem: { type: "one-substitute" }, doubt: "slip" };
  if (other && old.seat !== null) return directive({ type: "replace", seat: old.seat, by: known(other) });
  if (!first)
    return { problem: other ? { type: "no-address", typed: other.name } : { type: "replace-form" }, doubt: "unknown" };
  // "replace Bart with Bart <…>" keeps the name Bartholomew.
  const key = keyOf(first.name);
  const by: Invitee =
    old.alsoKey === key || (key.length > 2 && old.key.startsWith(key) && key !== old.key)
      ? { ...first, name: old.name }
      : first;
  return directive(
    old.seat === null ? { type: "exchange", who: known(old), by } : { type: "replace", seat: old.seat, by },
  );
}

const inviting =
  (type: "invite" | "spectator" | "co-gm") =>
  ({ invitees = [] }: Parts): Command =>
    directive({ type, invitees });

/** A set-up line gives the others, a `for` line is read as its player's move, and a `yes` to an undo gives `take-back`. */
type Spelled = Exclude<Directive["type"], "set" | "substitute" | "for" | "take-back" | "dismiss" | "exchange" | "deal">;

/** The GM's commands. */
export const DIRECTIVES: { readonly [Type in Spelled]: Entry } = {
  start: entry({
    spellings: ["start [[the] game]"],
    wordings: [
      `(start|begin|launch|kick off|get (going|started)|deal [cards|roles|them in]|kick ${GAME} off|get ${GAME} (started|going)) [${GAME}] [without (<former> [(and|,|or) <former>]|others|rest|them|him|her)|with (those|whoever|who|everyone|people|players|what) [who|we] [has|have|is|are] [joined|got|here|in]]`,
    ],
    answers: ["go|lets go"],
    isOpen: inLobby,
    isAsked: inLobby,
    endsPhase: true,
    make: () => directive({ type: "start" }),
    help: ({ phase }) => [phase === "lobby" && ["start", "begins with those who have joined"]],
  }),
  roles: entry({
    spellings: [],
    make: () => null,
    help: (reader) => [
      reader.phase === "lobby" && ["roles: werewolf x2, seer, …", "changes the deck"],
      goesOn(reader) && [
        "night: 6h",
        runs(reader) ? "changes a length from the next phase" : "changes a setting, as any set-up line does",
      ],
    ],
  }),
  extend: entry({
    spellings: ["extend [[the] (deadline|day|night|phase)] [by|for] <length>"],
    wordings: [
      `(extend|prolong|lengthen|delay|postpone|push [back|out]) [${PHASE}] [back|out] [by|for] <length>`,
      `(add [on]|plus|allow|give [${EVERYONE}|us|people|${PHASE}]) <length> [more|extra|longer] [(to|on|onto|for) ${PHASE}]`,
      `<longer>|<length> (more|longer|extra|extension)|make ${PHASE} <length> longer|move ${PHASE} back [by] <length>|extension [of] <length>`,
    ],
    cues: { words: "extend|extension|prolong|more|extra|another", slots: ["length"] },
    targets: "<length>",
    topic: "extend",
    isOpen: isRunning,
    make: ({ length = 0 }) => directive({ type: "extend", length }),
    help: (reader) => [hasClock(reader) && ["extend 12h", "gives this phase more time"]],
  }),
  "deadline-in": entry({
    spellings: ["deadline [in] <length> [from now]"],
    wordings: [
      `[set|make] [new] ${PHASE} [to] [is|[will|should] (end|finish|close)|ends] (in <length>|<length> from now)`,
      `(end|close|finish) ${PHASE} in <length>|shorten ${PHASE} to <length>|[set] deadline to <length> from now`,
    ],
    targets: "<length>",
    topic: "deadline",
    isOpen: isRunning,
    make: ({ length = 0 }) => directive({ type: "deadline-in", length }),
  }),
  deadline: entry({
    spellings: ["deadline <moment>"],
    wordings: [
      `(move|set|change|push|extend|shift|make|postpone|bring) [${PHASE}] [back|forward|out] (to|until|till|for) <moment>`,
      `(end|close|finish) ${PHASE} (at|on) <moment>|${PHASE} (ends|will end|closes) <moment>|new deadline [is] <moment>|give ${EVERYONE} (until|till) <moment>`,
    ],
    targets: "<moment>",
    topic: "deadline",
    isOpen: isRunning,
    make: ({ moment = 0 }) => directive({ type: "deadline", at: moment }),
    help: (reader) => [hasClock(reader) && ["deadline Friday 20:00", "sets its end, and so does “deadline 6h”"]],
  }),
  advance: entry({
    spellings: ["advance"],
    wordings: [
      `(advance|end|close|finish|skip [rest of]|wrap up) [${PHASE}] [early]|advance ${GAME}|move (on|things along)|next phase|call it (day|night)`,
      "(advance|move [on]|go|skip [ahead]|proceed|jump) to (night|day|dawn|dusk|morning|next (phase|day|night))|(call|force|start|begin) (night|dawn|dusk|day|next (phase|day))",
    ],
    isOpen: isRunning,
    endsPhase: true,
    make: () => directive({ type: "advance" }),
    help: (reader) => [hasClock(reader) && ["advance", `ends it now${agreed(reader)}`]],
  }),
  pause: entry({
    spellings: ["pause [[the] game]"],
    wordings: [
      `(pause|freeze|suspend|halt) [${CLOCKS}]|(stop|hold) [all] (clock|clocks|timer)|put ${CLOCKS} on (hold|pause|ice)|take break|hold ${GAME}|stop [this|our] game`,
    ],
    topic: "pause",
    isOpen: (vocabulary) => isRunning(vocabulary) && !isPaused(vocabulary.game),
    make: () => directive({ type: "pause" }),
    help: (reader) => [hasClock(reader) && ["pause", "stops every clock"]],
  }),
  resume: entry({
    spellings: ["resume [[the] game]|unpause"],
    wordings: [
      `(resume|unpause|unfreeze|continue|restart|carry on [with]|go on [with]) [${CLOCKS}]|start (clock|clocks)|game on`,
    ],
    topic: "pause",
    isOpen: ({ game }) => isPaused(game),
    make: () => directive({ type: "resume" }),
    help: ({ isPaused }) => [isPaused && ["resume", "starts the clocks again"]],
  }),
  undo: entry({
    spellings: ["undo [[the] last] [<number>] [change|changes|move|moves]"],
    // The list of changes is the answer to "undo Bob's vote".
    wordings: [
      "(undo|revert|reverse|roll back|rewind|take back) [that|this|it|my|<former> 's] [last] [<number>] [move|moves|action|change|changes|mistake|vote|day|night|dawn|lynch|command]|(take|roll) (that|it) back",
    ],
    stakes: "report",
    asksFirst: true,
    isOpen: isRunning,
    make: ({ number = 1 }) => (number > 0 && number < 100 ? directive({ type: "undo", count: number }) : null),
    help: (reader) => [
      runs(reader) && reader.watches && ["undo", "lists the last changes, and offers to take them back"],
      runs(reader) && reader.watches && [`for ${reader.someone}: pass`, "makes any move for a player, who is told"],
    ],
  }),
  invite: entry({
    spellings: ["invite <invitees>"],
    wordings: [
      `(add|include|invite|bring in|send (invite|invitation) to) [[new|another] player|one more] <invitees> [to ${GAME}|as (player|substitute|sub)]`,
      "<invitees> (wants to|want to|will|can|is going to) (join|play)|let <invitees> (join|play|in)|<invitees> is (joining|playing|in)",
    ],
    cues: {
      words: "add|include|invite|invitation|join|joins|play|plays|player|one more",
      slots: ["newcomer"],
      givesWay: true,
    },
    isOpen: isNotOver,
    make: inviting("invite"),
    help: (reader) => [
      goesOn(reader) && ["invite Zed <zed@example.com>", runs(reader) ? "adds a substitute" : "adds a player"],
    ],
  }),
  "invite-again": entry({
    spellings: ["invite [again] <person> [again|back|once more]"],
    wordings: [
      "(reinvite|re invite|nudge|chase|bring back|add) <person> [back]|(bring|let) <person> back [in]",
      "(resend|re send|send|repeat) (<person> ['s] [another|new|his|her|their] (invite|invitation)|[another|new] (invite|invitation) (to|for) <person>)",
    ],
    targets: "<person>",
    isOpen: isNotOver,
    make: ({ people }) => directive({ type: "invite-again", who: known(nth(people, 0)) }),
  }),
  spectator: entry({
    spellings: ["spectator <invitees>"],
    wordings: [
      "(add|invite|include|make) ((spectator|observer) <invitees>|<invitees> ([as] (spectator|observer|watcher)|to (watch|spectate|observe)))",
      "(let <invitees>|<invitees> (wants to|want to|will|can)) (watch|spectate|observe)",
    ],
    cues: { words: "spectator|spectate|observer|observe|watch|watcher|follow along|read along", slots: ["newcomer"] },
    isOpen: isNotOver,
    make: inviting("spectator"),
    help: (reader) => [goesOn(reader) && ["spectator Zed <zed@example.com>", "adds a spectator"]],
  }),
  "co-gm": entry({
    spellings: ["co gm <invitees>"],
    wordings: ["(add|invite|make) <invitees> [as] [my] (co gm|cogm|second gm|co host)"],
    cues: { words: "co gm|cogm|second gm|co host|cohost|co mod", slots: ["newcomer"] },
    isOpen: isNotOver,
    make: inviting("co-gm"),
  }),
  replace: entry({
    spellings: [`replace <person> [(with|by) ${NEWCOMER}]`],
    wordings: [
      `(replace|swap [out]|switch [out]|sub out) <person> [out] (with|by|for) ${NEWCOMER}`,
      `give <person> 's (seat|place|spot|slot) to ${NEWCOMER}`,
    ],
    cues: {
      words:
        "replace|replaces|replaced|replacement|sub|subs|substitute|instead|(take|takes) over|seat|slot|spot|place|step in|fill in|out",
      slots: ["person", "newcomer"],
    },
    isOpen: isNotOver,
    make: replacing,
    help: (reader) => [
      goesOn(reader) && [
        `replace ${reader.someone} with Zed <zed@example.com>`,
        `gives a seat to someone new${agreed(reader)}`,
      ],
      goesOn(reader) && [
        `replace ${reader.someone} with ${reader.someone} <new@example.com>`,
        `corrects an address${agreed(reader)}`,
      ],
    ],
  }),
  remove: entry({
    spellings: ["remove <person> [from (the|this) game]"],
    wordings: [
      `(remove|kick [out]|modkill|mod kill|boot|drop|eject|kill [off]|uninvite|(take|throw) out) (<person>|<him>) [out|off] [(from|of) (${GAME}|roster|list)]|(take|throw) (<person>|<him>) (out|off) [[of] (${GAME}|roster|list)]`,
    ],
    targets: "<person>",
    isOpen: isNotOver,
    make({ people: [someone], players: [seat = someone?.seat] }) {
      if (typeof seat === "number") return directive({ type: "remove", seat });
      return someone ? directive({ type: "dismiss", person: someone.person }) : null;
    },
    help: (reader) => [goesOn(reader) && [`remove ${reader.someone}`, `takes a player out${agreed(reader)}`]],
  }),
  say: entry({
    spellings: ["say <text>"],
    wordings: [
      `(announce|announcement|broadcast|(tell|message|remind|email|(say|announce|write|post|send [this]|message|note|word) (to|for)|to) ${EVERYONE}|let ${EVERYONE} know) [that|,] <text>`,
    ],
    runsOn: "to the end",
    isOpen: ({ list }) => list === null,
    // "Say, how does this work?" only begins a question.
    make: ({ text = "" }, _, isSpelled) =>
      isSpelled && text.startsWith(",") ? null : directive({ type: "say", text }),
    help: (reader) => [maySpeak(reader) && ["say Good evening", "announces your words to all"]],
  }),
  tell: entry({
    spellings: ["tell <person> : <text>"],
    wordings: [
      "(tell|message|msg|dm|pm|email|whisper [to]|(write|say|reply|send this) to|to) <person> [privately] (:|,|that) <text>",
      "(private|privately) [message|note] (to|for) <person> : <text>|[for|to] <person> only : <text>",
      "send <person> [private] (message|note|dm|pm) (:|,|saying) <text>",
    ],
    loosely: ["(tell|remind|ask|warn|dm|pm) <person> <text>|let <person> know [that] <text>"],
    secret: "for-one",
    runsOn: "to the end",
    make({ people, text = "" }) {
      const { seat, person } = nth(people, 0);
      return directive(seat === null ? { type: "tell", person, text } : { type: "tell", seat, text });
    },
    help: (reader) => [maySpeak(reader) && [`tell ${reader.someone}: Good evening`, "sends them to one player"]],
  }),
  "cancel-game": entry({
    spellings: ["cancel [the] game"],
    wordings: [
      "(cancel|abort|abandon|scrap|call off|end|kill) [this|our] [whole|entire] (game|thing)|cancel|abort|call (it|[this] [whole] (game|thing)) off",
    ],
    isOpen: isNotOver,
    make: () => directive({ type: "cancel-game" }),
    help: (reader) => [goesOn(reader) && ["cancel game", "ends the game with no winner"]],
  }),
  export: entry({
    spellings: ["export"],
    wordings: [`export ${GAME}|[<send>|export] [game] (record|json|export|game . json)`],
    stakes: "report",
    make: () => directive({ type: "export" }),
    help: ({ phase, watches }) => [(phase === "over" || watches) && ["export", "sends you the record, game.json"]],
  }),
  rematch: entry({
    spellings: ["rematch"],
    wordings: [
      "[have|start|set up] rematch|play again|go again|[play|start|set up|deal] (another|one more) (game|round|one)|same again|run it back",
      "(rematch|play again|same again) [,] [but] with <text>",
    ],
    isOpen: isOver,
    endsPhase: true,
    make: ({ text }) => directive({ type: "rematch", ...(text && { changes: text }) }),
    help: ({ phase }) => [
      phase === "over" && ["rematch", "invites everyone to a new game, with any set-up lines below it"],
    ],
  }),
};

/** Other ways to say `replace`, in which the parts come in another order or one is left out. */
export const REPLACEMENTS: readonly Entry[] = [
  entry({
    spellings: [],
    wordings: [
      `(sub|substitute|swap|bring|put) [in] ${NEWCOMER} [in] (for|in place of|instead of|to replace) <person>`,
      `[let] ${NEWCOMER} [will|is|is going to] (replaces|replace|replacing|(subs|sub|subbing) [in] for|(takes|take|taking) [over] [for|from]) <person> ['s (seat|place|spot|slot)]`,
    ],
    isOpen: isNotOver,
    make: (parts) => replacing({ ...parts, people: parts.people.toReversed() }),
  }),
  entry({
    spellings: [],
    wordings: [
      "[change|correct|fix|update|set] <person> 's [new|right|real|correct] (address|email|e mail|email address|mail) (to|is|should be|:) <address>",
      "(use <address> for <person>|move <person> to <address>)",
    ],
    isOpen: isNotOver,
    make: (parts) =>
      replacing({ ...parts, invitees: [{ name: nth(parts.people, 0).name, address: parts.text ?? "" }] }),
  }),
];
