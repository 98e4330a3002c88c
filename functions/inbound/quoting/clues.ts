// What a client's own lines have in common in any language. Callers pass short texts only.

const ADDRESS = /(?<![^\s<>()[\]:,;"'*])[^\s<>()[\]:,;"'*@]+@[\p{L}\p{N}][\p{L}\p{N}.-]*/gu;
const TIME = /(?<![\p{Nd}.])\p{Nd}{1,2}[:.h：時时] ?\p{Nd}{2}(?!\p{Nd}|\.\p{Nd}{4})/u;
// 14xx and 25xx are years of the Persian, Islamic and Thai calendars.
const YEAR = /(?<![\d+-])(?:19|20|14|25)\d\d(?!\d)|(?:(?!\d)\p{Nd}){4}/u;
const NUMERIC_DATE = /(?<!\d)\d{1,4}([./-]) ?(?:\d{1,2}|\p{L}{3})\1 ?\d{1,4}(?!\d)/u;
const NUMBERS = /\p{Nd}+/gu;
const RULE = /^[-_=*~‐–—─━]{3}[-_=*~‐–—─━ ]*$/;
const SETTING =
  /^\*{0,2}(?:name|players?|seats|roles|deal|night|day|time ?zone|deadlines?(?: at)?|intro|gm)\*{0,2}\s{0,8}[:：]/i;

export const addressesIn = (text: string): Set<string> =>
  new Set(text.includes("@") ? text.toLowerCase().match(ADDRESS) : []);

export interface Stamp {
  /** A calendar date with its year. */
  readonly date: boolean;
  readonly time: boolean;
  /** A date, or a time beside some other number, such as a day of the month. */
  readonly dated: boolean;
}

export function stampOf(text: string): Stamp {
  const bare = text.includes("@") ? text.replace(ADDRESS, "") : text;
  const numbers = bare.match(NUMBERS)?.length ?? 0;
  if (numbers < 2) return { date: false, time: false, dated: false };
  const date = NUMERIC_DATE.test(bare) || YEAR.test(bare);
  const time = TIME.test(bare);
  return { date, time, dated: date || (time && numbers > 2) };
}

export const isMoment = ({ date, time }: Stamp): boolean => date && time;

/** A set-up mail is a block of labelled lines too, with addresses in it and perhaps a date. */
export const isSetting = (text: string): boolean => SETTING.test(text);

export const isRule = (text: string): boolean => text.length < 400 && RULE.test(text);

export const endsSentence = (text: string): boolean => /[.!?…。！？]["'”’)*]?$/.test(text.slice(-2));

export const firstWordLength = (text: string): number => text.search(/\s|$/);

export const isPostscript = (text: string): boolean => /^\(?(?:p\.? ?){1,3}s\b/i.test(text);
