export const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const NUMBER = new RegExp(`\\b(?:${NUMBERS.join("|")})\\b`, "gi");

/** "two days" is "2 days". */
export const withDigits = (text: string): string =>
  text.replace(NUMBER, (word) => String(NUMBERS.indexOf(word.toLowerCase())));
