/** The largest size that is small print, by its unit. A `font` element's size has none. */
const SMALL: Readonly<Record<string, number>> = { pt: 8.5, px: 11, em: 0.8, rem: 0.8, "%": 80, "": 1 };

/** Undefined if no size is set. */
export function isSmall(size: string | undefined): boolean | undefined {
  if (size === undefined || size === "inherit") return undefined;
  const [, amount, unit = ""] = /^([\d.]+)(pt|px|r?em|%)?/.exec(size) ?? [];
  return amount ? Number(amount) <= (SMALL[unit] ?? 0) : /^(?:xx?-small|smaller|-\d)/.test(size);
}

function channelsOf(colour: string): number[] {
  const hex = /^#([\da-f]{6}|[\da-f]{3})\b/i.exec(colour)?.[1];
  if (!hex) return (/^rgba?\(([^)]*)/.exec(colour)?.[1]?.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);
  return (hex.length === 3 ? [...hex].map((digit) => digit + digit) : (hex.match(/../g) ?? [])).map((pair) =>
    Number.parseInt(pair, 16),
  );
}

/** Undefined if no colour is set. A grey that passes for black or white is none. */
export function isGrey(colour: string | undefined): boolean | undefined {
  if (colour === undefined || colour === "inherit") return undefined;
  const channels = channelsOf(colour);
  if (channels.length < 3) return /^(?:(?:dark|dim|light)?gr[ae]y|silver)/i.test(colour);
  const [low, high] = [Math.min(...channels), Math.max(...channels)];
  return low >= 0x60 && high <= 0xcc && high - low <= 24;
}
