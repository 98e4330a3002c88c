import { GM } from "../game.ts";
import { writeToGm } from "../gm/messages.ts";
import { agree } from "../gm/powers.ts";
import type { Request } from "../language/command.ts";
import { describeZone } from "../language/zones.ts";
import { link } from "../links.ts";
import { decline, join } from "../lobby/joining.ts";
import { seatOf, tableReaders } from "../people.ts";
import { leave } from "../seats/vacancy.ts";
import { done, isDealt, type Reply, refuse, type Turn } from "../turn.ts";
import { sendStatus } from "./status.ts";
import { allow } from "./strangers.ts";
import type { Letter } from "./writer.ts";

function quit(turn: Turn, { id, person }: Letter, confirmed: boolean): Reply {
  if (turn.game.phase.name === "over") return refuse("This game is over.");
  if (id === GM && seatOf(turn.game, id) === null)
    return refuse("You are the GM. To end the game, write “cancel game”.");
  if (!confirmed) {
    person.quitting = true;
    const links = [link("confirm quit")];
    return {
      done: "You asked to leave the game for good. Reply “confirm quit” to do so. Until then you are still in.",
      links,
    };
  }
  person.quitting = false;
  leave(turn, id, "has quit");
  return done("You have left the game. Please keep what you know to yourself until it is over.");
}

function recap(turn: Turn, { id }: Letter, of: "day" | "votes"): Reply {
  const { lastDay } = turn.game;
  if (!tableReaders(turn.game).includes(id)) return refuse("A substitute reads the table only after taking a seat.");
  if (of === "votes" && !turn.rules.trials)
    turn.report([id], "No vote is public", ["In One Night every vote is secret until the result."]);
  else if (!lastDay) turn.report([id], "Nothing yet", ["The table opens with the first dawn."]);
  else
    turn.tell([id], {
      type: "recap",
      recap: of === "day" ? { of, round: lastDay.round, fromTurn: lastDay.turn } : { of },
    });
  return done(null);
}

/** Carries out a command that anyone in the game may give. */
export function grant(turn: Turn, letter: Letter, request: Request): Reply {
  const { id, person } = letter;
  switch (request.type) {
    case "join":
      return join(turn, id, request.name);
    case "decline":
      return decline(turn, id);
    case "allow":
      return allow(turn, id, request.address);
    case "help":
      turn.tell([id], { type: "help" });
      return done(null);
    case "status":
      sendStatus(turn, id);
      return done(null);
    case "timezone":
      person.zone = request.zone;
      return done(`You will see deadlines in ${describeZone(request.zone)} (${request.zone}).`);
  }
  if (person.standing !== "joined") return refuse("Reply “join” first.");
  switch (request.type) {
    case "ready":
      return done("You are ready.");
    case "catch-up":
      return recap(turn, letter, "day");
    case "votes":
      return recap(turn, letter, "votes");
    case "digest":
      person.digest = request.on;
      if (request.on)
        return done("Table talk now comes gathered, a few times a day. What needs you still comes at once.");
      turn.sendDigest(id);
      return done("Each post now comes as it is written.");
    case "gm":
      return writeToGm(turn, id, request.text);
    case "agree":
      return isDealt(turn) ? agree(turn, id, letter.subject) : refuse("The GM is not waiting for anyone to agree.");
    case "quit":
      return quit(turn, letter, letter.askedToQuit);
    case "confirm":
      return letter.askedToQuit
        ? quit(turn, letter, true)
        : refuse("There is nothing to confirm. To leave the game, write “quit” first.");
  }
}
