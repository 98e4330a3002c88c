import { fronting } from "./phrases.ts";

// The words for a vote, which both games share.

const MY_VOTE = "(my|our) [final|new|current|real|secret] (vote|ballot)";
const MINE = `(${MY_VOTE}|mine)`;
const ONTO = "(to|for|on|onto|over to|against|back (to|on))";
const LYNCH = "(lynch|hang|eliminate|execute|convict|string up|vote (out|off))";

/** A name, and perhaps the one whom it replaces. */
export const VOTED = "((<player>|<him>|<you>) [(instead of|rather than|[,] not) <former>])";

/** How the manual and the forums open a vote. */
export const VOTE =
  "((change|move|switch) [my] vote to|my vote is [for]|[cast my] vote [to lynch|to hang|for|lynch]|lynch|hang)";

/** Ways to vote for `target`. In none of them can the name be that of another voter, or of one whom a vote leaves. */
export const votingFor = (target: string): string[] => [
  `(vote|revote) [for|on|to (${LYNCH}|kill)] ${target} [out|off|guilty|to (die|hang|be (lynched|hanged|killed))]`,
  `[vote we] ${LYNCH} ${target}|string ${target} up|[off] to (gallows|rope|noose) with ${target}`,
  fronting(target, "vote [for]"),
  `(cast|put|place|give|lock in|lock|register|record|count|keep|leave|throw|drop) (${MINE}|vote|me down) [down|in] (${ONTO}|as) ${target}`,
  `(change|move|switch|shift|swap|transfer|update) (${MINE}|vote|votes) [(from|off [of]) <former> [and]] ${ONTO} ${target}`,
  `(take|pull|move) ${MY_VOTE} (from|off [of]) <former> [,] and (put|place|move|give) it ${ONTO} ${target}`,
  `${MY_VOTE} [is|'s|goes|will go|is going|will be|moves|changes] [${ONTO}|to ${LYNCH}] ${target}`,
  `(${target}|<he>) (gets|is getting|will get|has earned) ${MINE}|(${target}|<he>) (has|can have|is|'s) ${MY_VOTE}|give ${target} ${MY_VOTE}|(final|secret) vote [is|for] ${target}|here is ${MY_VOTE} ${target}`,
];

/** These mean a vote only from someone who has been asked for one. */
export const looselyVotingFor = (target: string): string[] => [
  `(change|move|switch) [me] [over] [from <former>] to ${target}|(one|another) vote (for|on) ${target}|vote (against|out) ${target}|(lock in|stick with|stay (with|on)|[my finger is] point [my finger] (at|to)|accuse|kill|get rid of) ${target}|put me down for ${target}`,
];

export const UNVOTE =
  "(unvote|un vote|(withdraw|retract|cancel|remove|take back) [my|the] vote) [[for|on|from|to (lynch|hang|spare)] <former>]";

export const UNVOTING: readonly string[] = [
  `(withdraw|retract|rescind|revoke|cancel|remove|pull|clear|undo|delete|drop|lift|scrap|scratch|reset|take (back|off|away)|pull (back|off)) (my|our) [final|new|current|guilty|yes|no|<former>] (vote|ballot) [[for|on|from|against|off [of]|to (lynch|hang|spare)] (<former>|him|her|them)]`,
  `(take|pull|get|move|want) ${MY_VOTE} [(for|on|against) <former>] (back|away|off) [[from|of] (<former>|him|her|them)]`,
  "unlynch [<former>]",
  `[i am] no longer voting [[for] (<former>|him|her|them)]|(${MY_VOTE} is|vote) (withdrawn|retracted)|(rescind|revoke) vote`,
];
