// The small words of a set-up, in the form that `keyOf` gives them.

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(" "));

const FILLERS = wordSet(
  "hi hello hey there howlpost please pls thanks ok also and with a an the this it its our us i id im ill we wed well were you lets let " +
    "is are am be to should will would can could shall like love want need prefer have has make set use using keep give do going all each every just ps",
);
const DENIALS = wordSet("no not never dont doesnt cant cannot wont shouldnt isnt arent without instead cancel stop");
const DOUBTS = wordSet("maybe perhaps possibly probably might if unless or whether either unsure");

/** It adds nothing to a wish. */
export const isFiller = (word: string): boolean => FILLERS.has(word);
export const isDenial = (word: string): boolean => DENIALS.has(word);
export const isDoubt = (word: string): boolean => DOUBTS.has(word);
