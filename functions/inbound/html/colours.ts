const NAMES: Readonly<Record<string, string>> = { black: "#000000", windowtext: "#000000", white: "#ffffff" };
const UNSET = /^(?:inherit|initial|unset|revert|currentcolor|transparent|none|auto|var\(|rgba\(0, ?0, ?0, ?0\)|$)/;

/** One spelling for each colour, since clients respell them. Undefined if the value sets none. */
export function colourOf(value = ""): string | undefined {
  const text = value.slice(0, 60).toLowerCase().replace("!important", "").trim();
  if (UNSET.test(text)) return undefined;
  const channels = /^rgba?\((\d+)[, ]+(\d+)[, ]+(\d+)/.exec(text)?.slice(1);
  if (channels) return `#${channels.map((each) => Number(each).toString(16).padStart(2, "0")).join("")}`;
  if (/^#[\da-f]{3}$/.test(text)) return text.replace(/[\da-f]/g, "$&$&");
  return Object.hasOwn(NAMES, text) ? NAMES[text] : text;
}
