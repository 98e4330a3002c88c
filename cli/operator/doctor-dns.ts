import { NODATA, NOTFOUND } from "node:dns";
import type { Resolver } from "node:dns/promises";
import { inboundHost } from "../../infra/outputs.ts";
import { type Diagnosis, fail, ok, warn } from "../common/diagnosis.ts";

async function recordsOf<T>(lookup: Promise<T[]>): Promise<T[]> {
  try {
    return await lookup;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === NODATA || code === NOTFOUND) return [];
    throw error;
  }
}

/** Asks the DNS, since a list of the receiving regions would go stale. */
export async function checkRegion(dns: Resolver, region: string): Promise<Diagnosis> {
  const addresses = await recordsOf(dns.resolve4(inboundHost(region)));
  if (addresses.length > 0) return ok(`SES receives mail in ${region}.`);
  return fail(
    `SES does not receive mail in ${region}: there is no ${inboundHost(region)}.`,
    "Deploy in a region that does, such as us-east-1, us-west-2 or eu-west-1.",
  );
}

export async function checkMx(dns: Resolver, region: string, domain: string): Promise<Diagnosis> {
  const host = inboundHost(region);
  const wanted = `${domain} MX 10 ${host}`;
  const records = await recordsOf(dns.resolveMx(domain));
  if (records.length === 0) {
    return fail(`${domain} has no MX record.`, `Add "${wanted}" to its DNS. A new record can take an hour to show.`);
  }
  const ours = records.find(({ exchange }) => exchange.toLowerCase() === host);
  const others = records.filter((record) => record !== ours);
  if (others.length === 0) return ok(`Mail for ${domain} goes to ${host}.`);
  const elsewhere = others.map(({ exchange }) => exchange || "nowhere").join(", ");
  const remedy = `Make "${wanted}" the only MX record. If the domain has other mail, give Howlpost a subdomain instead.`;
  return ours && others.every(({ priority }) => priority > ours.priority)
    ? warn(`Mail for ${domain} can fall back to ${elsewhere}.`, remedy)
    : fail(`Mail for ${domain} goes to ${elsewhere}.`, remedy);
}
