// The small words of English, by what they do to a command. The words of the commands themselves are in their entries.

const words = (list: string): ReadonlySet<string> => new Set(list.split(" "));

const table = (entries: Readonly<Record<string, string>>): ReadonlyMap<string, string> =>
  new Map(Object.entries(entries));

/** What is written as one word or sign, and read as others. */
export const SHORT_FORMS = table({
  im: "i am",
  ill: "i will",
  id: "i would",
  ive: "i have",
  wont: "will not",
  cant: "can not",
  cannot: "can not",
  dont: "do not",
  didnt: "did not",
  doesnt: "does not",
  isnt: "is not",
  wouldnt: "would not",
  shant: "shall not",
  whats: "what is",
  whos: "who is",
  thats: "that is",
  hes: "he is",
  shes: "she is",
  gonna: "going to",
  imma: "i will",
  wanna: "want to",
  gimme: "give me",
  hasnt: "has not",
  havent: "have not",
  arent: "are not",
  wasnt: "was not",
  shouldnt: "should not",
  couldnt: "could not",
  theres: "there is",
  youre: "you are",
  gotta: "got to",
  noone: "nobody",
  anybody: "anyone",
  somebody: "someone",
  everybody: "everyone",
  u: "you",
  pls: "please",
  plz: "please",
  thx: "thanks",
  ty: "thanks",
  ta: "thanks",
  okay: "ok",
  defence: "defense",
  center: "centre",
  swop: "swap",
  nevermind: "never mind",
  nvm: "never mind",
  "&": "and",
  "+": "plus",
  "👍": "yes",
  "✅": "yes",
  "👌": "ok",
  "👎": "no",
});

/** What follows an apostrophe. An "s" is "is" after these few words, and otherwise says whose something is. */
export const ENDINGS = table({ ll: "will", d: "would", m: "am", ve: "have", re: "are", s: "'s" });
export const BEFORE_IS = words("it that he she what who where when how there here");

/** Runs of words whose sense is not that of their parts, and the one word that each is read as. */
export const IDIOMS = table({
  "would like": "want",
  "would love": "want",
  "would prefer": "want",
  "should like": "want",
  "should love": "want",
  "very much": "really",
  "would really like": "want",
  "would really love": "want",
  "would not miss it": "gladly",
  "on my behalf": "please",
  "maybe next time": "regrets",
  "maybe another time": "regrets",
  "let us": "lets",
  "let 's": "lets",
  "let me": "lemme",
  "thank you": "thanks",
  "many thanks": "thanks",
  "no one": "nobody",
  "not sure": "unsure",
  "in case": "if",
  "as soon as": "when",
  "as long as": "if",
  "as well": "too",
  "as always": "again",
  "as usual": "again",
  "as ever": "again",
  "all right": "alright",
  "of course": "sure",
  "for now": "now",
  "right now": "now",
  "this evening": "tonight",
  "this night": "tonight",
  "for tonight": "tonight",
  "for today": "today",
  "this time": "now",
  "this round": "now",
  "after all": "anyway",
  "for once": "now",
  "at once": "now",
  "once more": "again",
  "once again": "again",
  "by the way": "btw",
  "to be honest": "tbh",
  "in my opinion": "imo",
  "for sure": "definitely",
  "no doubt": "definitely",
  "no question": "definitely",
  "i am afraid": "afraid",
  "i am sorry": "sorry",
  "nothing personal": "sorry",
  "no questions": "understood",
  "no problem": "ok",
  "no worries": "ok",
  "my bad": "sorry",
  "my mistake": "sorry",
  "no offence": "sorry",
  "no offense": "sorry",
  "no hard feelings": "sorry",
  "with pleasure": "gladly",
  "being said": "anyway",
  "that said": "anyway",
  "as i said": "anyway",
  "like i said": "anyway",
  "sorry if": "sorry",
  "if possible": "please",
  "if i may": "please",
  "if you can": "please",
  "if that is ok": "please",
  "if that is alright": "please",
});

/** Courtesy, which can stand anywhere. */
export const MANNERS = words("please kindly thanks cheers regards lol lmao haha hehe x xx xxx");

/** They can open a command, or make a clause of their own that says nothing. */
export const INTERJECTIONS = words(
  "ok k well right alright hmm hm um uh oh ooh ah eh meh fine great cool nice good yes yeah yep yup sure anyway " +
    "sorry afraid oops whoops hi hiya hello hey yo dear ps also now actually ugh argh aw ha wow omg damn welp yay alas",
);

/** A mail of manners that holds one of these needs no answer. A "yes" does, since its writer thinks that it did something. */
export const THANKS = words("thanks cheers ok k alright fine great cool nice good");

/** With these, a reply only says that a mail has been read, or that its writer is glad of it. */
export const RECEIVED = words(
  "ready prepared got understood understand noted read received roger gotcha seen copy done set clear message mail email card " +
    "role perfect brilliant lovely awesome excellent excited exciting fun yay woohoo looking forward bring play start begin by luck",
);

/** Where a plain answer is followed by one of these, what comes next is the real answer. */
export const CONTRASTS = words("but however though although unfortunately sadly alas");

export const QUESTION_WORDS = words("who what when where why how which");

/** A clause of these only says that a command follows: "My night action:". */
export const LABELS = words(
  "my night standing conditional final choice pick target answer action order move command is for tonight today",
);

/** They change nothing, wherever they stand. Most words in -ly are of this kind too. */
const ADVERBS = words(
  "just now hereby also too instead still today again first then even quick little already altogether btw tbh imo",
);

export const ARTICLES = words("a an the");

/** The writer, as the one who acts. */
export const WRITER = words("i we lets lemme");

/** Between "I" and a command, these leave it in the manual's spelling. */
export const WILLING = words("i will shall want wish choose am going to hereby also now");

/** Between "I" and a command, these leave it the writer's own deed. */
export const INTENDING = words(
  "are be happy glad do must need have got decided think guess reckon say believe feel like go ahead",
);

/** They join two clauses. After "and" or "then" the second may share the subject of the first. */
export const SEQUELS = words("and then");
export const CONJUNCTIONS = words("but so though although however therefore thus hence");

/** They begin a clause that only gives a reason. */
export const REASONS = words("because since cos cause cuz coz bc");

/** They may begin a reason, or may change the sense of what came before. */
export const PURPOSES = words("for as after to over until till while");

/** They begin a remark about someone. */
export const THIRD_PERSONS = words("he she they his her their");

export const CONDITIONS = words(
  "if unless when whenever once provided providing assuming suppose otherwise else except",
);

export const DENIALS = words("not never no neither nor refuse stop without");

/** They set a name aside, and are no denial of a verb. */
export const EXCLUSIONS = words("but besides avoid leave skip forget ignore spare trust off against");

/** They take back the command whose words follow them. */
export const UNDOING = words("cancel undo withdraw retract drop");

export const DOUBTS = words(
  "maybe perhaps might may can could would should probably possibly likely leaning tempted inclined willing intend plan " +
    "thinking considering unsure wonder wondering or either undecided deciding decide hardly",
);

export const LATER = words(
  "tomorrow later soon shortly eventually yet coming before next monday tuesday wednesday thursday friday saturday sunday",
);

/** After a choice, one of these says that it has not been made. */
export const UNDECIDED = words("deciding undecided unsure yet");

/** The deed is past, or is what somebody has said. */
export const REPORTS = words(
  "said says saying goes shouts shouting yelling told tells wrote writes typed was were had did saw took chose went almost nearly yesterday earlier asked wants wanted claims",
);

/** They tell what the writer makes of someone, and choose nobody. */
export const OPINIONS = words(
  "think thought believe reckon suspect agree disagree like love hate know miss hope wish bet feel fear doubt",
);

/** After one of these an "if" means "whether", and sets no condition. */
export const KNOWING = words("know see check ask wonder wondering unsure sure idea care matter");

/** The deed is shown as an example. */
export const LESSONS = words("type write typing writing example eg bold asterisks syntax how options");

/** The deed is someone else's. */
export const OTHERS = words("you he she they everyone anyone someone nobody people guys folks yall all who whoever");

/** With one of these first, a clause asks something. */
export const ASKING = words("should shall do does did why would will can could may who what when where how is are am");

/** What follows a noun. Before one of these, a command is being talked about. */
export const BEING = words("is are was were 's has had would seems looks sounds means");

/** A line that ends in one of these goes on in the next. */
export const UNFINISHED = words(
  "to and or not never should would could might will shall the my if i am with for at on of is",
);

/** Further words that are never taken for a name cut short, or for a slip of the finger. */
const EVERYDAY = words(
  "me myself ya your him it its us our them this that these those any one some of in out off up below above care " +
    "there here time both each more most back away last yourself yourselves everything anything something nobody " +
    "nothing attached with from get wolf wolves werewolf werewolves village villager villagers seer",
);

const KNOWN: ReadonlySet<string> = new Set(
  [
    ...[MANNERS, INTERJECTIONS, LABELS, ADVERBS, ARTICLES, WRITER, WILLING, INTENDING, SEQUELS, CONJUNCTIONS, REASONS],
    ...[
      PURPOSES,
      THIRD_PERSONS,
      CONDITIONS,
      DENIALS,
      DOUBTS,
      LATER,
      REPORTS,
      LESSONS,
      OTHERS,
      ASKING,
      BEING,
      UNFINISHED,
    ],
    EVERYDAY,
  ].flatMap((set) => [...set]),
);

/** Whether a word has a meaning of its own here. */
export const isSmallWord = (key: string): boolean => KNOWN.has(key);

export const isAdverb = (key: string): boolean =>
  ADVERBS.has(key) || (key.length > 4 && key.endsWith("ly") && !KNOWN.has(key) && key !== "reply");

/** Whether a word could be left out with no change to what its clause does. */
export const isFiller = (key: string): boolean => MANNERS.has(key) || INTERJECTIONS.has(key) || isAdverb(key);
