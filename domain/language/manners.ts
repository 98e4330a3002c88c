// These patterns fit text as it was typed, and also its tokens joined by spaces.

const GAP = "[\\s,.!:;…(–—-]+";
const HELLO =
  "(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))(?: (?:all|there|everyone|folks|howlpost|gm(?! ?:)))?";
const PLEASE = "please|pls|plz|kindly";
const THANKS =
  "(?:many )?thanks(?: a lot| again| all| everyone| so much)?|thank you(?: very much| all)?|thx|cheers(?: mate| all)?";
const FAREWELL =
  `${THANKS}|(?:best|kind|warm|many) (?:regards|wishes)|regards|all the best|best|sincerely|yours(?: sincerely| truly)?|` +
  "until (?:next time|tomorrow|then)|love|bye|take care|have fun|good (?:luck|night)|see (?:you|ya)(?: all)?(?: soon| later| there| tomorrow)?";
const HEDGE = "if possible|if I may|if that(?: is|['’]?s) (?:ok|okay|all right)";
const ASSENT = `yes|yeah|sure|all right|alright|got it|sorry|actually|${THANKS}`;
const LABEL = "(?:my )?(?:night |standing )?(?:choice|action|order|move|command)(?: is:?|:)";
const SUBJECT =
  "i(?: would|['’]?d) like to|i (?:want|wish|choose) to|i(?: am|['’]?m) going to|i will|i shall|i['’]?ll|i";

const LIST_MARK = /^(?:\d{1,2}[.)]\s+|[-–•*]\s+|•|##? ?(?=\p{L}))/u;
const OPENING = new RegExp(
  `^["“‘']?(?:(?:${HELLO}|${PLEASE}|ok|okay|tonight|p\\.?s)${GAP}|(?:${ASSENT}) ?[,.!]+\\s*|${LABEL} ){0,5}` +
    // "I say we wait" is not the GM's `say`.
    `(?:(?:${SUBJECT})(?: (?:hereby|also|now))? (?!say|tell))?(?:(?:${PLEASE}) )?(?=\\S)`,
  "i",
);
const CLOSING = new RegExp(
  `["”’']?(?:${GAP}(?:${PLEASE}|(?:and )?(?:${THANKS})|${HEDGE}|(?:best |kind )?regards)\\)?| [:;]-?[dp]){0,4}[\\s,.!;…"”’']*$`,
  "i",
);
const LONGEST_CLOSING = 60;

const NAME = "(?:[\\s,–—-]+[\\p{L}.'’-]+(?: [\\p{L}.'’-]+)?)?";
const GREETING = new RegExp(`^${HELLO}${NAME}\\P{L}*$`, "iu");
const SIGN_OFF = new RegExp(`^(?:and )?(?:${FAREWELL})(?:(?:,| and) (?:${FAREWELL}))?${NAME}\\P{L}*$`, "iu");
const LONGEST_COURTESY = 60;

export const isListed = (line: string): boolean => LIST_MARK.test(line);

export const withoutListMark = (line: string): string => line.replace(LIST_MARK, "");

/** Without a greeting, "please", "I" or "I will". */
export const withoutOpening = (line: string): string => withoutListMark(line).replace(OPENING, "");

/** Without "please", "thanks" or closing punctuation. A question mark stays. */
export const withoutClosing = (line: string): string =>
  line.slice(0, -LONGEST_CLOSING) + line.slice(-LONGEST_CLOSING).replace(CLOSING, "");

export const withoutManners = (line: string): string => withoutClosing(withoutOpening(line));

export const isGreeting = (line: string): boolean => line.length <= LONGEST_COURTESY && GREETING.test(line);

/** "Thanks," or "Best wishes, Ann". */
export const isSignOff = (line: string): boolean => line.length <= LONGEST_COURTESY && SIGN_OFF.test(line);
