import type { Turn } from "../game/contract.ts";
import type { PersonId } from "../game/person.ts";
import { done, type Ruling, refuse } from "../game/ruling.ts";
import type { Line } from "../language/private-mail.ts";
import { answer } from "./messages.ts";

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
  obey: (commands: readonly Line[]) => Ruling[],
): Ruling[] {
  const commands = lines.filter(looksLikeCommand);
  if (commands.length === 0) return [answer(turn, to, text)];

  const unclear = commands.find(({ typed }) => EITHER.test(typed));
  const rulings = unclear ? [refuse({ type: "command-or-words", typed: unclear.typed, person: to })] : obey(commands);
  const note = { type: "not-passed-on", person: to } as const;
  if (rulings.some((ruling) => "refused" in ruling)) return [...rulings, refuse(note)];
  const unread = text.split("\n").filter((line) => line.trim() !== "").length > commands.length;
  return unread ? [...rulings, done(note)] : rulings;
}
