import { GM, type Play } from "../game.ts";
import { maskWords } from "../language/mask.ts";
import { type Find, readPost } from "../language/post.ts";
import { quoted } from "../language/prose.ts";
import { bold, textOf } from "../language/words.ts";
import { isAlive, isPaused, roundOf, running, seatOf } from "../people.ts";
import { isDealt, type Reply, refuse, type Turn } from "../turn.ts";
import { heldBack, missed } from "./catches.ts";
import { missedItsPhase, tooLate } from "./lateness.ts";
import { PAUSED } from "./private.ts";
import { relayToDen, relayToTable } from "./relay.ts";
import { answerWith, type Letter, vocabularyFor } from "./writer.ts";

type List = "table" | "den";

const MOST_ACTIONS = 20;
const UNSEEN = "Nobody saw your post, and nothing in it counted.";

function closed(turn: Turn, letter: Letter, list: List, round: number): Reply | null {
  const { game } = turn;
  const phase = running(game);
  const own = list === "table" ? "day" : "night";
  if (phase?.name === own && phase.round === round) return null;
  const last = roundOf(game) - Number(list === "table" && phase?.name === "night");
  if (missedItsPhase(turn, letter) && round === last) return tooLate(turn, letter);
  if (!phase) return refuse(`This game is over. ${UNSEEN}`);
  const next =
    phase.name === own ? "Use the link below to reach the open one." : `The ${list} opens again with the next ${own}.`;
  return refuse(`You replied to the thread of ${own} ${round}, which is closed. ${UNSEEN} ${next}`);
}

function barred({ game, rules }: Turn<Play>, { id }: Letter, list: List): Reply | null {
  const seat = seatOf(game, id);
  if (id === GM && !game.gmPlays) return null;
  if (seat === null) return refuse(`Only players can post. ${UNSEEN}`);
  if (!isAlive(game, seat)) return refuse(`The dead read, but cannot post. ${UNSEEN}`);
  return list === "den" && !rules.denReaders?.(game).includes(id) ? refuse(`You cannot post there. ${UNSEEN}`) : null;
}

interface Effects {
  readonly counted: string[];
  readonly uncounted: string[];
  readonly refusals: Reply[];
}

function act(turn: Turn<Play>, letter: Letter, list: List, finds: readonly Find[]): Effects {
  const { game, rules } = turn;
  const seat = seatOf(game, letter.id);
  const effects: Effects = { counted: [], uncounted: [], refusals: [] };
  const fail = (typed: string, reply: Reply): void => {
    effects.uncounted.push(typed);
    effects.refusals.push(reply);
  };
  const bolded = new Set(finds.filter(({ as }) => as === "bold").map(({ parsed }) => JSON.stringify(parsed)));
  for (const [index, find] of finds.entries()) {
    const { typed, parsed, as } = find;
    const said = JSON.stringify(parsed);
    if (seat === null || (as !== "bold" && bolded.has(said))) continue;
    if (as === "bold" && finds[index - 1]?.as === "bold" && JSON.stringify(finds[index - 1]?.parsed) === said) continue;
    const move = as === "bold" && "move" in parsed ? parsed.move : null;
    if (move && isPaused(game) && (move.type === "acts" || (list === "den" && move.type !== "vote"))) {
      fail(typed, refuse(`${quoted(typed)}: ${PAUSED}`));
      continue;
    }
    const results = move && rules.postMove?.(turn, seat, move, letter.at, list);
    const miss = results ? null : missed(find, list);
    if (miss) fail(typed, miss);
    for (const result of results ?? []) {
      if ("counted" in result) effects.counted.push(result.counted);
      else fail(typed, refuse(`${quoted(typed)} was relayed as talk and did not count. ${result.refused}`));
    }
  }
  return effects;
}

function post(turn: Turn<Play>, letter: Letter, list: List): Reply[] {
  const { game, rules } = turn;
  const { id, person } = letter;
  const vocabulary = vocabularyFor(turn, letter);
  person.quitting = false;
  const typed = letter.words.length > 0;
  const words = maskWords(typed ? letter.words : bold(letter.subject), game.id);
  const finds = readPost(words, vocabulary);
  if (!typed && !finds.some(({ parsed }) => !("problem" in parsed))) {
    return [refuse("Your mail has no new text, so nothing was relayed. Write above the quoted part.")];
  }
  const held = heldBack(finds, textOf(words), {
    channel: list,
    trials: rules.trials,
    proposalOpen: game.proposal !== null,
  });
  if (held) return [held];
  const moves = finds.filter(({ parsed }) => "move" in parsed || ("problem" in parsed && parsed.doubt !== "talk"));
  if (moves.filter(({ as }) => as === "bold").length > MOST_ACTIONS)
    return [refuse(`A post takes ${MOST_ACTIONS} actions at most. ${UNSEEN}`)];

  const seat = seatOf(game, id);
  const { counted, uncounted, refusals } = act(turn, letter, list, moves.slice(0, 2 * MOST_ACTIONS));
  const count = counted.length + uncounted.length > 0 ? (rules.count?.(game, list) ?? null) : null;
  const name = seat === null ? "GM" : person.name;
  const said = {
    author: id,
    name,
    at: letter.at,
    words,
    byProxy: false,
    counted,
    uncounted: [...new Set(uncounted)],
    count,
  };
  if (list === "den") relayToDen(turn, rules.denReaders?.(game) ?? [], said);
  else {
    person.postedIn = game.change.turn;
    relayToTable(turn, said);
  }
  if (seat === null) return refusals;
  rules.acknowledge(game, seat);
  const advice = list === "table" ? rules.hear?.(turn, seat, typed ? textOf(words) : "", letter.at) : null;
  return advice ? [...refusals, advice] : refusals;
}

export function receivePost(turn: Turn, letter: Letter, list: List, round: number): void {
  if (!isDealt(turn)) return;
  const refusal = closed(turn, letter, list, round) ?? barred(turn, letter, list);
  answerWith(turn, letter.id, refusal ? [refusal] : post(turn, letter, list));
}
