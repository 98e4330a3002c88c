import { openRound, threadOf } from "../game/channel.ts";
import { listsOf, type Turn } from "../game/contract.ts";
import type { Kept, SendOn } from "../game/kept.ts";
import { done, type Ruling, refuse } from "../game/ruling.ts";
import { meantText, plain } from "../game/words.ts";
import { writeToGm } from "../gm/messages.ts";
import { answerWith } from "./answer.ts";
import { givesNameAway } from "./held-back.ts";
import { type Incoming, listMeantBy } from "./incoming.ts";
import { accessTo, keepFor, mayGoToGm, shown, waysOn } from "./keep.ts";
import { receivePost } from "./post.ts";
import { receivePrivate } from "./private.ts";

function toGm(turn: Turn, mail: Incoming, kept: Kept): Ruling[] {
  const again = (refusal: Ruling): Ruling[] => [refusal, ...keepFor(turn, mail, kept.list ?? listMeantBy(mail))];
  if (!mayGoToGm(turn, mail)) return again(refuse({ type: "not-for-gm" }));
  // These words are not held back in the usual way, since `post it` would then send them to the list unchecked.
  if (turn.game.gmPlays && givesNameAway(turn, { ...mail, asItIs: false }))
    return again(refuse({ type: "name-not-for-gm" }));
  const ruling = writeToGm(turn, mail.id, meantText(mail.words));
  return "refused" in ruling ? again(ruling) : [ruling];
}

/** Does with an earlier mail's kept words what their writer has now asked for. */
export function sendOn(turn: Turn, earlier: Incoming, { kept, to }: SendOn): void {
  const { id, route, leftOut = [] } = earlier;
  const mail: Incoming = {
    ...earlier,
    ...(kept.part === "left-out" && { words: plain(leftOut.join("\n\n")), quotes: [], answers: undefined }),
    asItIs: kept.isChecked,
    sentOn: kept,
  };
  const before = turn.notices.length;
  if (to === "writer") {
    const ways = waysOn(turn, mail, kept.list ?? listMeantBy(mail));
    answerWith(turn, id, [
      refuse({ type: "which-words" }),
      { refused: kept.list ? ways : { ...ways, access: "now" }, kept: shown(turn, mail, kept.number) },
    ]);
    return;
  }
  if (to === "gm") {
    answerWith(turn, id, toGm(turn, mail, kept), before);
    return;
  }
  const receipt = done({ type: "post-released" });
  const list = listsOf(turn.rules).find((each) => each.id === kept.list);
  if (!list) {
    if ("round" in route) receivePost(turn, mail, route.channel, route.round, receipt);
    else receivePrivate(turn, mail);
  } else if (accessTo(turn, mail, list.id) === "now")
    receivePost(turn, { ...mail, at: turn.now }, list.id, threadOf(list, openRound(turn.game)), receipt);
  else answerWith(turn, id, [refuse({ type: "cannot-post-now", list: list.id }), ...keepFor(turn, mail, list.id)]);
}
