import type { DeskAnswer } from "../../domain/game/desk.ts";
import { isPresent } from "../../domain/game/person.ts";
import { invitationsIn, type Setup } from "../../domain/game/setup.ts";
import { HOUR } from "../../domain/game/time.ts";
import { textOf } from "../../domain/game/words.ts";
import { readDeskMail } from "../../domain/language/setup/desk.ts";
import { GAMES } from "../../domain/variants.ts";
import { type Allowance, spend } from "../store/allowance.ts";
import { gamesOf, linkGame, resumeMail } from "../store/people.ts";
import { latestTurn, putTurn } from "../store/turns.ts";
import { createGame, invitationAllowance, submit } from "../turn/commit.ts";
import { deliver } from "../turn/deliver.ts";
import { mayStartGames } from "../world/config.ts";
import { deskAddress, idOf, isOurs } from "../world/secrets.ts";
import type { Invocation } from "../world/world.ts";
import type { Arrival } from "./arrival.ts";

/** Ends a loop with a robot that does not say that it is one. */
const DESK_ANSWERS: Allowance = { name: "desk", most: 120, per: HOUR };

/** Each game sends its own way in. Resolves to how many there are. */
async function lookUpGames(world: Invocation, { from, source }: Arrival, inputId: string): Promise<number> {
  const { address } = from;
  let found = 0;
  for (const gameId of await gamesOf(world, address)) {
    const committed = await submit(world, {
      gameId,
      inputId,
      source,
      inputFor: ({ game }, now) => {
        const isIn = game.people.some((person) => isPresent(person) && person.addresses.includes(address));
        return isIn && game.phase.name !== "over" ? { type: "look-up", now, address } : null;
      },
    });
    if (committed) await deliver(world, gameId);
    found += Number(committed);
  }
  return found;
}

async function startGame(
  world: Invocation,
  id: string,
  setup: Setup,
  { at, source }: Arrival,
): Promise<DeskAnswer | null> {
  const { address } = setup.gm;
  const amount = invitationsIn(setup);
  const allowance = invitationAllowance(world);
  if (!(await spend(world, allowance, { address, inputId: id, amount, at })))
    return { type: "capped", most: allowance.most };
  await createGame(world, id, setup, source);
  return null;
}

/** Null if a game has answered instead. */
async function answerTo(world: Invocation, id: string, arrival: Arrival): Promise<DeskAnswer | null> {
  const { from, content, subject } = arrival;
  if (content.fault) return { type: "flawed", problem: { type: "flawed", flaw: content.fault } };
  const mail = {
    gameId: id,
    games: GAMES,
    gm: from,
    text: textOf(content.words),
    sheets: content.sheets,
    isOurs: (address: string) => isOurs(world.config, address),
  };
  const request = readDeskMail(mail, subject);
  switch (request.type) {
    case "new":
    case "bad-setup":
      if (!mayStartGames(world.config, from.address)) return { type: "not-a-gm" };
      return request.type === "new" ? startGame(world, id, request.setup, arrival) : request;
    case "games":
      return (await lookUpGames(world, arrival, id)) > 0 ? null : { type: "no-games" };
    case "resubscribe":
      await resumeMail(world, from.address);
      return { type: "resubscribed" };
    default:
      return { type: request.type };
  }
}

/** The mail's id is also that of the game that it starts, or of the answer that it gets. */
export async function answerAtDesk(world: Invocation, arrival: Arrival): Promise<void> {
  const { address } = arrival.from;
  const id = idOf(address, deskAddress(world.config), arrival.identity);
  if (!(await latestTurn(world, id))) {
    if (!(await spend(world, DESK_ANSWERS, { address, inputId: id, amount: 1, at: arrival.at }))) return;
    const answer = await answerTo(world, id, arrival);
    if (answer) {
      await linkGame(world, address, id);
      await putTurn(
        world,
        { type: "desk", id, number: 1, at: world.now(), source: arrival.source, to: address, answer },
        null,
      );
    } else if (!(await latestTurn(world, id))) return;
  }
  await deliver(world, id);
}
