import { CfnOutput, Stack } from "aws-cdk-lib";
import { CfnRecordSet } from "aws-cdk-lib/aws-route53";
import type { EmailIdentity } from "aws-cdk-lib/aws-ses";
import type { Construct } from "constructs";
import { inboundHost } from "./outputs.ts";
import type { CheckedProps } from "./settings.ts";

interface DnsRecord {
  readonly id: string;
  readonly name: string;
  readonly type: "CNAME" | "MX" | "TXT";
  readonly value: string;
}

export const mailFromDomain = (domain: string): string => `bounce.${domain}`;

function recordsOf(domain: string, identity: EmailIdentity, region: string): DnsRecord[] {
  const mailFrom = mailFromDomain(domain);
  return [
    { id: "Mx", name: domain, type: "MX", value: `10 ${inboundHost(region)}` },
    ...identity.dkimRecords.map(
      ({ name, value }, i): DnsRecord => ({ id: `Dkim${i + 1}`, name, type: "CNAME", value }),
    ),
    { id: "MailFromMx", name: mailFrom, type: "MX", value: `10 feedback-smtp.${region}.amazonses.com` },
    { id: "MailFromSpf", name: mailFrom, type: "TXT", value: '"v=spf1 include:amazonses.com ~all"' },
    { id: "Dmarc", name: `_dmarc.${domain}`, type: "TXT", value: '"v=DMARC1; p=quarantine"' },
  ];
}

/** Makes the domain's records in its zone or, without one, prints them as outputs to copy. */
export function publishRecords(scope: Construct, { domain, zone }: CheckedProps, identity: EmailIdentity): void {
  for (const { id, name, type, value } of recordsOf(domain, identity, Stack.of(scope).region)) {
    if (zone) {
      const { hostedZoneId } = zone;
      new CfnRecordSet(scope, `Dns${id}`, { hostedZoneId, name, type, ttl: "1800", resourceRecords: [value] });
    } else {
      new CfnOutput(scope, `Dns${id}`, { key: `HowlpostDns${id}`, value: `${name} ${type} ${value}` });
    }
  }
}
