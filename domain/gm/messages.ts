import { GM, type PersonId } from "../game.ts";
import { mask } from "../language/mask.ts";
import { link } from "../links.ts";
import type { Link } from "../notice.ts";
import { gmIsOut, isAlive, personOf, running, seatOf } from "../people.ts";
import { done, type Reply, refuse, type Turn } from "../turn.ts";

const GM_IS_OUT = "You played and are out of the game, so you can no longer speak to the living.";

export const answerLink = ({ name }: { readonly name: string }): Link => link(`Answer ${name}`, `tell ${name}: `);

export function say(turn: Turn, text: string): Reply {
  if (gmIsOut(turn.game)) return refuse(GM_IS_OUT);
  if (text === "") return refuse("Put your words after “say”.");
  turn.announce("A word from the GM", [], { quote: { by: "The GM", text: mask(text, turn.game.id) } });
  return done("Your words have gone to everyone.");
}

export function writeToGm(turn: Turn, id: PersonId, text: string): Reply {
  const { game } = turn;
  const { name } = personOf(game, id);
  const seat = seatOf(game, id);
  if (id === GM) return refuse("You are the GM.");
  if (text === "") return refuse("Put your words after “gm:”.");
  if (game.gmPlays && running(game) && !gmIsOut(game) && seat !== null && !isAlive(game, seat)) {
    return refuse("The GM is a living player, and the dead cannot write to the living.");
  }
  personOf(game, id).awaitsAnswer = true;
  const quote = { by: name, text: mask(text, game.id) };
  // A playing GM's Reply must stay private: it may be a mistyped night choice.
  const details = game.gmPlays ? { quote, links: [answerLink({ name })] } : { quote, answerTo: id };
  const how = game.gmPlays ? `To answer, write “tell ${name}:” and your words.` : `Reply to answer ${name} privately.`;
  turn.report([GM], `${name} writes to you`, [how], details);
  return done(
    game.gmPlays ? "Your words have gone to the GM, who is also a player." : "Your words have gone to the GM.",
  );
}

export function answer(turn: Turn, to: PersonId, text: string): Reply {
  const { game } = turn;
  const person = personOf(game, to);
  const { name, standing } = person;
  if (gmIsOut(game)) return refuse(GM_IS_OUT);
  if (standing !== "joined" || to === GM) return refuse(`${name} cannot be written to.`);
  if (game.gmPlays && running(game) && !person.awaitsAnswer) {
    return refuse(`You play too, so you can write to ${name} alone only in answer to a “gm:”.`);
  }
  if (text === "") return refuse(`There are no words for ${name}.`);
  person.awaitsAnswer = false;
  const details = { quote: { by: "The GM", text: mask(text, game.id) }, links: [link("Write to the GM", "gm: ")] };
  turn.report([to], "The GM writes to you", ["To answer, begin your reply with “gm:”."], details);
  return done(`Your words have gone to ${name} alone.`);
}
