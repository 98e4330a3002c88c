import { isCommonWord } from "../names.ts";

// The small words of English, by what they do to a move. The words of the moves themselves come with each opening.

const words = (list: string): ReadonlySet<string> => new Set(list.split(" "));

/** What is written as one word, and read as several. */
export const CONTRACTIONS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    im: "i am",
    ill: "i will",
    id: "i would",
    ive: "i have",
    lets: "let us",
    wont: "will not",
    cant: "can not",
    cannot: "can not",
    dont: "do not",
    didnt: "did not",
    isnt: "is not",
    wouldnt: "would not",
    shant: "shall not",
    whats: "what is",
    whos: "who is",
    gonna: "will",
    wanna: "want to",
    noone: "nobody",
    u: "you",
  }).map(([short, long]) => [short, long.split(" ")]),
);

export const CLITICS: Readonly<Record<string, string>> = {
  ll: "will",
  d: "would",
  m: "am",
  ve: "have",
  re: "are",
  s: "'s",
};

/** Two words that are read as one. */
export const PAIRS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "would like": "want",
    "would love": "want",
    "would prefer": "want",
    "going to": "will",
    "let us": "lets",
    "let me": "lemme",
    "have to": "must",
    "got to": "must",
    "need to": "must",
    "have a": "a",
    "have decided": "decided",
    "let 's": "lets",
    "thank you": "thanks",
    "no one": "nobody",
    "not sure": "unsure",
    "in case": "if",
    "as well": "too",
    "all right": "alright",
    "of course": "sure",
    "for now": "now",
    "this evening": "tonight",
  }),
);

export const MANNERS = words("please pls plz kindly thanks thx ta cheers lol haha hehe then again");

/** A clause of these alone says nothing. */
export const INTERJECTIONS = words(
  "ok okay k well so right alright hmm hm um uh oh ooh ah fine great cool nice good yes yeah yep sure anyway",
);

export const GREETINGS = words("hi hello hey dear morning evening all there everyone folks gm sorry many much very");

/** They can stand beside targets that are given alone. */
export const BARE = words("and plus the 's card cards spare spares middle center centre tonight");

/** They add nothing to a clause that has a verb. */
export const FILLERS = words(
  "i me we am is are be will shall want wish must to lets lemme a an my our at for on of into against  " +
    "just now hereby officially formally also too instead still really definitely actually finally think guess reckon " +
    "decided it this that one two both player players role night today time round up do go goes ahead make put cast gets has " +
    "over but use take quick little like first",
);

/** They can follow the target. */
export const TRAILING = words("instead too also now today tonight this time round night for me out up first one");

/** They pick a target for whatever has been asked. */
export const CHOOSING = "choose, pick, select, target, choice, go with, go for, give me, try, want";

/** They begin a clause that only gives a reason. */
export const REASONS = words("because since cos cause cuz coz bc as");

export const CONJUNCTIONS = words("but so though although however therefore");

export const CONDITIONS = words(
  "if unless when whenever once until till whether provided providing depending otherwise suppose assuming",
);

export const DENIALS = words("not never no neither nor refuse");

export const DOUBTS = words(
  "maybe perhaps might may could would should probably possibly leaning tempted thinking considering unsure wonder wondering or either undecided deciding decide",
);

export const LATER = words(
  "tomorrow later soon eventually yet coming after before monday tuesday wednesday thursday friday saturday sunday",
);

export const REPORTS = words(
  "said says told tells wrote writes typed was were had did almost nearly yesterday earlier asked wants wanted claims",
);

export const LESSONS = words("type write typing writing example eg bold asterisks syntax command how options");

/** The deed is someone else's. */
export const OTHERS = words(
  "you he she they everyone everybody anyone anybody someone somebody people guys yall who whoever",
);

export const PRONOUNS = words("him her them his their");

export const NOBODY = words("nobody none nothing");

export const ASKING = words("should shall do does did why would will can could may who what when where how is are am");

/** Whether a word has a meaning of its own here, so that it is neither a name cut short nor a slip for one. */
export const isSmallWord = (word: string): boolean =>
  isCommonWord(word) ||
  /^(?:with|from|have|got|need|get)$/.test(word) ||
  [MANNERS, INTERJECTIONS, GREETINGS, BARE, FILLERS, CONDITIONS, DENIALS, DOUBTS, LATER, REPORTS, OTHERS, ASKING].some(
    (set) => set.has(word),
  );
