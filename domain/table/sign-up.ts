import type { Turn } from "../game/contract.ts";
import { GM } from "../game/person.ts";
import { done, type Ruling, refuse } from "../game/ruling.ts";
import { textOf } from "../game/words.ts";
import { readPrivateMail } from "../language/private-mail.ts";
import { join } from "../people/joining.ts";
import { answerWith } from "./answer.ts";
import type { Incoming } from "./incoming.ts";
import { vocabularyFor } from "./vocabulary.ts";

function signOn(turn: Turn, mail: Incoming): Ruling {
  const text = textOf(mail.words);
  const lines = readPrivateMail(text || mail.subject, vocabularyFor(turn, mail));
  const [request] = lines.flatMap((line) => {
    const command = line.as === "sure" || (line.as === "likely" && line.firm) ? line.command : null;
    return command && "request" in command && command.request.type === "join" ? [command.request] : [];
  });
  if (!request && text !== "") return refuse({ type: "sign-up-only-joins" });
  const watchingGm = mail.id === GM && !turn.game.gmPlays;
  if (mail.person.standing === "joined" && !watchingGm) return done({ type: "signed-up-already" });
  return join(turn, mail.id, request?.name ?? null);
}

/** The sign-up address is passed around and proves nobody's identity, so it can do nothing but let someone in. */
export function receiveSignUp(turn: Turn, mail: Incoming): void {
  const before = turn.notices.length;
  answerWith(turn, mail.id, [signOn(turn, mail)], before);
}
