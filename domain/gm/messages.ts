import type { Turn } from "../game/contract.ts";
import { gmIsOut } from "../game/parts.ts";
import { GM, type PersonId } from "../game/person.ts";
import { running } from "../game/phase.ts";
import { done, type Ruling, refuse } from "../game/ruling.ts";
import { isAlive, personOf, seatOf } from "../game/seats.ts";
import { mask } from "../language/mask.ts";

export function say(turn: Turn, text: string): Ruling {
  if (gmIsOut(turn.game)) return refuse({ type: "gm-is-out" });
  if (text === "") return refuse({ type: "nothing-to-say" });
  turn.announce({ type: "gm-said" }, { quote: { by: GM, text: mask(text, turn.game.id) } });
  return done({ type: "said" });
}

export function writeToGm(turn: Turn, id: PersonId, text: string): Ruling {
  const { game } = turn;
  const { gmPlays } = game;
  const seat = seatOf(game, id);
  if (id === GM) return refuse({ type: "gm-writes-to-gm" });
  if (text === "") return refuse({ type: "nothing-for-gm" });
  if (gmPlays && running(game) && !gmIsOut(game) && seat !== null && !isAlive(game, seat))
    return refuse({ type: "dead-writes-to-gm" });
  personOf(game, id).awaitsAnswer = true;
  const quote = { by: id, text: mask(text, game.id) };
  const number = ++personOf(game, GM).letters;
  // A playing GM's Reply must stay private: it may be a mistyped night choice.
  turn.report(
    [GM],
    { type: "wrote-to-gm", person: id, gmPlays, number },
    gmPlays ? { quote } : { quote, answerTo: id },
  );
  return done({ type: "sent-to-gm", gmPlays });
}

export function answer(turn: Turn, to: PersonId, text: string): Ruling {
  const { game } = turn;
  const person = personOf(game, to);
  if (gmIsOut(game)) return refuse({ type: "gm-is-out" });
  if (person.standing !== "joined" || to === GM) return refuse({ type: "cannot-be-told", person: to });
  if (game.gmPlays && running(game) && !person.awaitsAnswer) return refuse({ type: "only-in-answer", person: to });
  if (text === "") return refuse({ type: "no-words-for", person: to });
  person.awaitsAnswer = false;
  turn.report([to], { type: "gm-wrote" }, { quote: { by: GM, text: mask(text, game.id) } });
  return done({ type: "told", person: to });
}
