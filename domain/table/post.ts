import { type List, TABLE } from "../game/channel.ts";
import type { ListId } from "../game/channel-id.ts";
import { isDealt, listsOf, type Turn } from "../game/contract.ts";
import type { Fact } from "../game/fact.ts";
import { isPaused, roundOf, running } from "../game/phase.ts";
import type { Reason } from "../game/reason.ts";
import { type Ruling, refuse } from "../game/ruling.ts";
import { seatOf } from "../game/seats.ts";
import type { Dealt } from "../game/state.ts";
import { bold, textOf } from "../game/words.ts";
import { maskWords } from "../language/mask.ts";
import { type Find, readPost } from "../language/post.ts";
import { heldBack, missed } from "./catches.ts";
import { answerWith, type Incoming, vocabularyFor } from "./incoming.ts";
import { missedItsPhase, tooLate } from "./lateness.ts";
import { relay } from "./relay.ts";

const MOST_ACTIONS = 20;

function closed(turn: Turn, mail: Incoming, { id: list, openBy }: List, round: number): Ruling | null {
  const { game } = turn;
  const phase = running(game);
  if (phase?.name === openBy && phase.round === round) return null;
  const last = roundOf(game) - Number(openBy === "day" && phase?.name === "night");
  if (missedItsPhase(turn, mail) && round === last) return tooLate(turn, mail);
  return refuse(
    phase
      ? { type: "thread-closed", list, phase: openBy, round, anotherOpen: phase.name === openBy }
      : { type: "post-after-end" },
  );
}

interface Effects {
  readonly counted: Fact[];
  readonly uncounted: string[];
  readonly refusals: Ruling[];
}

function act(turn: Turn<Dealt>, mail: Incoming, list: ListId, finds: readonly Find[]): Effects {
  const { game, rules } = turn;
  const seat = seatOf(game, mail.id);
  const effects: Effects = { counted: [], uncounted: [], refusals: [] };
  const fail = (typed: string, reason: Reason): void => {
    effects.uncounted.push(typed);
    effects.refusals.push(refuse(reason));
  };
  const bolded = new Set(finds.filter(({ as }) => as === "bold").map(({ parsed }) => JSON.stringify(parsed)));
  for (const [index, find] of finds.entries()) {
    const { typed, parsed, as } = find;
    const said = JSON.stringify(parsed);
    if (seat === null || (as !== "bold" && bolded.has(said))) continue;
    if (as === "bold" && finds[index - 1]?.as === "bold" && JSON.stringify(finds[index - 1]?.parsed) === said) continue;
    const move = as === "bold" && "move" in parsed && rules.belongsOn?.(list, parsed.move) ? parsed.move : null;
    const miss = move ? null : missed(find, list, rules);
    if (miss) fail(typed, miss);
    else if (move && isPaused(game)) fail(typed, { type: "about", typed, reason: { type: "game-paused" } });
    else if (move) {
      for (const ruling of rules.postMove?.(turn, seat, move, mail.at) ?? []) {
        if ("refused" in ruling) fail(typed, { type: "relayed-as-talk", typed, reason: ruling.refused });
        else if (ruling.done) effects.counted.push(ruling.done);
      }
    }
  }
  return effects;
}

function post(turn: Turn<Dealt>, mail: Incoming, list: List): Ruling[] {
  const { game, rules } = turn;
  const { id, person, at } = mail;
  const vocabulary = vocabularyFor(turn, mail);
  person.quitting = false;
  const typed = mail.words.length > 0;
  const words = maskWords(typed ? mail.words : bold(mail.subject), game.id);
  const finds = readPost(words, vocabulary);
  if (!typed && !finds.some(({ parsed }) => !("problem" in parsed))) return [refuse({ type: "empty-post" })];
  const held = heldBack(finds, textOf(words), { list: list.id, rules, proposalOpen: game.proposal !== null });
  if (held) return [refuse(held)];
  const moves = finds.filter(({ parsed }) => "move" in parsed || ("problem" in parsed && parsed.doubt !== "talk"));
  if (moves.filter(({ as }) => as === "bold").length > MOST_ACTIONS)
    return [refuse({ type: "too-many-actions", most: MOST_ACTIONS })];

  const seat = seatOf(game, id);
  const { counted, uncounted, refusals } = act(turn, mail, list.id, moves.slice(0, 2 * MOST_ACTIONS));
  const count = counted.length + uncounted.length > 0 ? (rules.count?.(game, list.id) ?? null) : null;
  if (list === TABLE) person.postedIn = game.change.turn;
  relay(turn, list, { author: id, at, words, byProxy: false, counted, uncounted: [...new Set(uncounted)], count });
  if (seat === null) return refusals;
  rules.acknowledge(game, seat);
  const advice = list === TABLE ? rules.hear?.(turn, seat, typed ? textOf(words) : "", at) : null;
  return advice ? [...refusals, advice] : refusals;
}

export function receivePost(turn: Turn, mail: Incoming, id: ListId, round: number): void {
  const list = listsOf(turn.rules).find((each) => each.id === id);
  if (!list || !isDealt(turn)) {
    answerWith(turn, mail.id, [refuse({ type: "not-on-list" })]);
    return;
  }
  const bar = list.bar(turn.game, mail.id);
  const refusal = closed(turn, mail, list, round) ?? (bar && refuse(bar));
  answerWith(turn, mail.id, refusal ? [refusal] : post(turn, mail, list));
}
