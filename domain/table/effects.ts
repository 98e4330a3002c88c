import type { List } from "../game/channel.ts";
import type { ListId } from "../game/channel-id.ts";
import type { Rules, Turn } from "../game/contract.ts";
import type { Fact } from "../game/fact.ts";
import { isGm } from "../game/parts.ts";
import { isPaused } from "../game/phase.ts";
import type { Reason } from "../game/reason.ts";
import { type Ruling, refuse } from "../game/ruling.ts";
import { seatOf } from "../game/seats.ts";
import type { Dealt } from "../game/state.ts";
import type { Parsed, Vocabulary } from "../game/vocabulary.ts";
import type { Find } from "../language/mail/post.ts";
import { isSameCommand, readPlainly } from "../language/plain/reading.ts";
import { missed, slipIn } from "./catches.ts";
import type { Incoming } from "./incoming.ts";
import { offering } from "./offers.ts";

/** What the commands in a post came to. */
export interface Effects {
  readonly counted: Fact[];
  readonly uncounted: string[];
  readonly refusals: Ruling[];
}

/** Carries out the bold moves that belong on the list, and gives the finds that are left. */
function act(turn: Turn<Dealt>, mail: Incoming, list: ListId, finds: readonly Find[], effects: Effects): Find[] {
  const { game, rules } = turn;
  const seat = seatOf(game, mail.id);
  const fail = (typed: string, reason: Reason): void => {
    effects.uncounted.push(typed);
    effects.refusals.push(refuse(reason));
  };
  return finds.filter(({ typed, parsed, as }, index) => {
    if (seat === null || as !== "bold" || !("move" in parsed) || !rules.belongsOn?.(list, parsed.move)) return true;
    const before = finds[index - 1];
    if (before?.as === "bold" && isSameCommand(before.parsed, parsed)) return false;
    const rulings = isPaused(game)
      ? [refuse({ type: "game-paused" })]
      : (rules.postMove?.(turn, seat, parsed.move, mail.at) ?? []);
    for (const ruling of rulings) {
      if ("refused" in ruling) fail(typed, { type: "relayed-as-talk", typed, reason: ruling.refused });
      else if (ruling.done) effects.counted.push(ruling.done);
    }
    return false;
  });
}

/** A bold command of another channel may be meant as this one's: a vote in the den is the choice of a victim. */
function retold(find: Find, list: ListId, rules: Rules, vocabulary: Vocabulary): Find {
  const belongs = (command: Parsed): boolean => "move" in command && rules.belongsOn?.(list, command.move) === true;
  const other =
    find.as === "bold" && !belongs(find.parsed)
      ? readPlainly(find.typed, vocabulary).find(({ command }) => belongs(command))
      : undefined;
  return other ? { typed: find.typed, parsed: other.command, as: "likely", bold: true } : find;
}

export function effectsOf(
  turn: Turn<Dealt>,
  mail: Incoming,
  { id: list }: List,
  finds: readonly Find[],
  vocabulary: Vocabulary,
): Effects {
  const { rules } = turn;
  const effects: Effects = { counted: [], uncounted: [], refusals: [] };
  const left = act(turn, mail, list, finds, effects);
  const acted = finds.filter((find) => !left.includes(find));
  const misses = left.flatMap((found) => {
    const find = retold(found, list, rules, vocabulary);
    // Beside a move that was made, plain words only talk about it.
    const idle =
      acted.some(({ parsed }) => isSameCommand(parsed, find.parsed)) ||
      (acted.length > 0 && find.as === "likely" && !find.bold);
    const miss =
      idle || (vocabulary.writer.seat === null && "move" in find.parsed)
        ? null
        : missed(find, list, rules, isGm(turn.game, mail.id));
    return miss ? [{ ...miss, find }] : [];
  });
  // Of several readings of a post, the one whose words are all understood is offered, and else the last.
  const offers = misses.filter(({ offer }) => offer);
  const best =
    offers.findLast(({ find }) => find.outright) ??
    offers.findLast(({ find }) => find.as !== "likely" || find.bold) ??
    offers.at(-1);
  const covered = (typed: string): boolean =>
    best !== undefined && (best.find.typed.includes(typed) || typed.includes(best.find.typed));
  for (const find of vocabulary.writer.seat === null ? [] : left) {
    const slip = covered(find.typed) ? null : slipIn(find);
    if (slip) misses.unshift({ refused: slip, find });
  }
  for (const miss of misses) {
    const { find, refused, offer } = miss;
    if (miss !== best && (covered(find.typed) || (find.as === "likely" && !find.bold && !find.outright))) continue;
    effects.uncounted.push(find.typed);
    effects.refusals.push(miss === best && offer ? offering(turn, mail, refused, offer) : refuse(refused));
  }
  return effects;
}
