import { GM } from "../game.ts";
import { readLetter } from "../language/letter.ts";
import { textOf } from "../language/words.ts";
import { join } from "../lobby/joining.ts";
import { done, type Reply, refuse, type Turn } from "../turn.ts";
import { answerWith, type Letter, vocabularyFor } from "./writer.ts";

function replyTo(turn: Turn, letter: Letter): Reply {
  const text = textOf(letter.words);
  const lines = readLetter(text || letter.subject, vocabularyFor(turn, letter));
  const [request] = lines.flatMap(({ parsed }) =>
    "request" in parsed && parsed.request.type === "join" ? [parsed.request] : [],
  );
  if (!request && text !== "")
    return refuse("The sign-up address takes only “join”. For anything else, reply to this mail.");
  const watchingGm = letter.id === GM && !turn.game.gmPlays;
  if (letter.person.standing === "joined" && !watchingGm) return done("You are in this game already.");
  return join(turn, letter.id, request?.name ?? null);
}

/** The sign-up address is passed around and proves nobody's identity, so it can do nothing but let someone in. */
export function receiveSignUp(turn: Turn, letter: Letter): void {
  const before = turn.notices.length;
  answerWith(turn, letter.id, [replyTo(turn, letter)], before);
}
