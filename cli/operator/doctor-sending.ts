import {
  type GetAccountResponse,
  GetEmailIdentityCommand,
  type GetEmailIdentityResponse,
  NotFoundException,
  type SESv2Client,
} from "@aws-sdk/client-sesv2";
import { type Diagnosis, fail, ok, warn } from "../common/diagnosis.ts";

const RETRY = "SES stops looking after 72 hours: then retry the verification in its console.";

function judgeIdentity(domain: string, identity: GetEmailIdentityResponse): Diagnosis {
  const { VerifiedForSendingStatus, DkimAttributes: dkim, MailFromAttributes: mailFrom } = identity;
  if (!VerifiedForSendingStatus || dkim?.Status !== "SUCCESS") {
    const names = (dkim?.Tokens ?? []).map((token) => `${token}._domainkey.${domain}`);
    return fail(
      `${domain} is not verified: DKIM is ${dkim?.Status ?? "NOT_STARTED"}.`,
      [`Publish these CNAME records, with the values in the stack's outputs or its zone. ${RETRY}`, ...names].join(
        "\n",
      ),
    );
  }
  if (!dkim.SigningEnabled) {
    return fail(`Mail from ${domain} is not signed.`, "Enable DKIM signatures for the identity in the SES console.");
  }
  if (mailFrom?.MailFromDomainStatus !== "SUCCESS") {
    return warn(
      `${domain} is verified, but its MAIL FROM domain is ${mailFrom?.MailFromDomainStatus ?? "not set"}.`,
      `Publish the MX and TXT records of ${mailFrom?.MailFromDomain ?? "that domain"}, or more mail may be taken for spam. ${RETRY}`,
    );
  }
  return ok(`${domain} is verified, with DKIM and MAIL FROM.`);
}

export async function checkIdentity(ses: SESv2Client, domain: string): Promise<Diagnosis> {
  try {
    return judgeIdentity(domain, await ses.send(new GetEmailIdentityCommand({ EmailIdentity: domain })));
  } catch (error) {
    if (!(error instanceof NotFoundException)) throw error;
    return fail(
      `SES has no identity ${domain}.`,
      "It was deleted outside CloudFormation. Create it again in the SES console, and publish its new DKIM records.",
    );
  }
}

export function checkSandbox({
  SendingEnabled,
  EnforcementStatus,
  ProductionAccessEnabled,
}: GetAccountResponse): Diagnosis {
  const review =
    "Answer the case in the AWS Support Center, and see the bounce and complaint rates in the SES console.";
  if (!SendingEnabled || EnforcementStatus === "SHUTDOWN") {
    return fail("Sending is paused for this account, and games are waiting.", review);
  }
  if (EnforcementStatus === "PROBATION") return warn("SES is reviewing this account.", review);
  if (ProductionAccessEnabled) return ok("The account has production access.");
  return warn(
    "The account is in the SES sandbox: it can mail only verified addresses.",
    "Request production access in the SES console. Until then, verify each player's and GM's address there.",
  );
}

export function checkQuota({ SendQuota = {} }: GetAccountResponse): Diagnosis {
  const { Max24HourSend: limit = 0, SentLast24Hours: sent = 0, MaxSendRate: rate = 0 } = SendQuota;
  const unlimited = limit < 0;
  const found = `${sent} of ${unlimited ? "unlimited" : limit} mails sent in 24 hours, at up to ${rate} a second.`;
  const remedy = "Ask for a higher SES sending quota. Mail beyond it waits, and is sent as the quota frees up.";
  if (unlimited || sent < 0.8 * limit) return ok(found);
  return sent < limit ? warn(found, remedy) : fail(found, remedy);
}
