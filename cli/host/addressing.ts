import PostalMime, { addressParser } from "postal-mime";
import type { Config } from "../../functions/world/config.ts";
import { claimOf, deskAddress } from "../../functions/world/secrets.ts";

/** Where mail servers write the envelope's recipient. */
const ENVELOPE = ["delivered-to", "x-original-to", "x-delivered-to", "envelope-to"];
const WRITTEN = ["to", "cc"];

/** All the headers that are fetched of a mail before it is known to be for Howlpost. */
export const ADDRESSING = [...ENVELOPE, ...WRITTEN, "x-howlpost-kind"];

/** The addresses of Howlpost to which a mail came. None for mail that Howlpost sent. */
export async function recipientsIn(head: Buffer, config: Config): Promise<string[]> {
  const headers = (await PostalMime.parse(head).catch(() => null))?.headers ?? [];
  if (headers.some(({ key }) => key === "x-howlpost-kind")) return [];
  const named = (keys: readonly string[]): string[] =>
    headers
      .filter(({ key }) => keys.includes(key))
      .flatMap(({ value }) => addressParser(value, { flatten: true }))
      .map(({ address = "" }) => address.toLowerCase())
      .filter((address) => address === deskAddress(config) || claimOf(config, address));
  const envelope = named(ENVELOPE);
  const replies = envelope.filter((address) => address !== deskAddress(config));
  // Some servers record the mailbox without what followed its plus, and some record nothing.
  return [...new Set(replies.length > 0 ? replies : [...envelope, ...named(WRITTEN)])];
}
