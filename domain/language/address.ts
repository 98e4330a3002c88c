import { domainToASCII } from "node:url";
import { tidyName } from "./names.ts";

/** In the form that SES takes: ASCII, with the domain in Punycode. */
export function parseAddress(text: string): string | null {
  const [local = "", host = "", ...more] = text
    .toLowerCase()
    .replace(/^'|[.!]+$/g, "")
    .split("@");
  const domain = /^[a-z0-9.-]+$/.test(host) ? host : domainToASCII(host);
  const sound =
    more.length === 0 &&
    local.length <= 64 &&
    /^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(?:\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*$/.test(local) &&
    /^(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z][a-z0-9-]+$/.test(domain);
  return sound ? `${local}@${domain}` : null;
}

/** "ann.miller+games@example.com" is Ann. */
export const nameFromAddress = (address: string): string =>
  tidyName(/^[a-z]+/.exec(address)?.[0] ?? address.split("@")[0] ?? "");
