import type { PersonId } from "../game.ts";
import type { Line } from "../language/letter.ts";
import { quoted } from "../language/prose.ts";
import { personOf } from "../people.ts";
import { type Reply, refuse, type Turn } from "../turn.ts";
import { answer, answerLink } from "./messages.ts";

const SENTENCE = /^\p{Lu}.*[.!]$/u;
/** "I will remove Dan" may be a promise, and "Say hello" may be for one player. */
const EITHER = /^(?:Say |[Ii][ '’])/;

function looksLikeCommand({ typed, parsed }: Line): boolean {
  if ("problem" in parsed) return parsed.doubt !== "talk" && !SENTENCE.test(typed);
  return (
    "directive" in parsed || ("request" in parsed && /^(?:status|help|catch|votes|digest|time|allow)/i.test(typed))
  );
}

/** A plain Reply of the GM's to a player's `gm:` goes to that player, unless it looks like a command of the GM's. */
export function answerOrObey(
  turn: Turn,
  to: PersonId,
  text: string,
  lines: readonly Line[],
  obey: (commands: readonly Line[]) => Reply[],
): Reply[] {
  const commands = lines.filter(looksLikeCommand);
  if (commands.length === 0) return [answer(turn, to, text)];
  const person = personOf(turn.game, to);
  const unclear = commands.find(({ typed }) => EITHER.test(typed));
  const replies = unclear
    ? [
        refuse(
          `${quoted(unclear.typed)} could be a command, or words for ${person.name}. As a command, write it bare and in lower case.`,
        ),
      ]
    : obey(commands);
  const note = `Your mail was read as commands, so nothing went to ${person.name}.`;
  const links = [answerLink(person)];
  if (replies.some((reply) => "refused" in reply)) return [...replies, { refused: note, links }];
  const unread = text.split("\n").filter((line) => line.trim() !== "").length > commands.length;
  return unread ? [...replies, { done: note, links }] : replies;
}
