// Each gateway that rewrites a link encodes it once more, so "@" may be %40, %2540 or %252540.
const PERCENT = /%(?:25)*([\da-f]{2})|[\s\S]/gi;
// Proofpoint writes "-" or "*" for "%", also where another gateway has wrapped its link.
const PROOFPOINT = /(?:%(?:25)*2[ad]|[%*-])(?:25)*([\da-f]{2})|[\s\S]/gi;

/** `places` has the index in `text` of each character of `decoded`. A byte beyond ASCII stands as some letter. */
export function withoutEscapes(text: string): { decoded: string; places: number[] } {
  let decoded = "";
  const places: number[] = [];
  for (const word of text.matchAll(/\S+|\s+/g)) {
    for (const { 0: written, 1: hex, index } of word[0].matchAll(/urldefense/i.test(word[0]) ? PROOFPOINT : PERCENT)) {
      decoded += hex ? String.fromCharCode(Math.min(Number.parseInt(hex, 16), 0x80)).replace("\x80", "é") : written;
      places.push(word.index + index);
    }
  }
  return { decoded, places };
}
