import { type SESClient, SendRawEmailCommand } from "@aws-sdk/client-ses";
import type { Mailer } from "../world/ports.ts";
import { deskAddress } from "../world/secrets.ts";
import type { AwsConfig } from "./config.ts";

const HOLDING =
  /^(?:AccountSendingPaused|ConfigurationSetSendingPaused|ConfigurationSetDoesNotExist|MailFromDomainNotVerified|AccessDenied)/;

function outcomeOf({ name, message }: Error, config: AwsConfig): "throttled" | "held" | "rejected" | null {
  if (name.startsWith("Throttling")) return /quota/i.test(message) ? "held" : "throttled";
  if (HOLDING.test(name)) return "held";
  if (name === "InvalidParameterValue") return "rejected";
  if (name !== "MessageRejected") return null;
  // The same error names an unverified sender and, in the sandbox, an unverified recipient.
  const named = message
    .toLowerCase()
    .split(/[\s,<>]+/)
    .map((word) => word.replace(/\.$/, ""));
  const signs = [deskAddress(config), config.domain, "paused", "suspended"];
  return signs.some((sign) => named.includes(sign)) ? "held" : "rejected";
}

export const sesMailer = (ses: SESClient, config: AwsConfig): Mailer => ({
  async send({ to, raw, game, channel }) {
    const send = new SendRawEmailCommand({
      Source: deskAddress(config),
      Destinations: [to],
      RawMessage: { Data: raw },
      ConfigurationSetName: config.configurationSet,
      Tags: Object.entries({ game, channel }).map(([Name, Value]) => ({ Name, Value })),
    });
    try {
      return { outcome: "sent", id: (await ses.send(send)).MessageId ?? "" };
    } catch (error) {
      const outcome = error instanceof Error ? outcomeOf(error, config) : null;
      if (!outcome) throw error;
      return { outcome, error: (error as Error).name };
    }
  },

  // SES puts its own Message-ID in place of ours. Its domain depends on the region, so both known forms are listed.
  async messageIds(id) {
    const region = await ses.config.region();
    const hosts = region === "us-east-1" ? ["email"] : ["email", region];
    return hosts.map((host) => `<${id}@${host}.amazonses.com>`);
  },
});
