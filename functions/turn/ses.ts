import { SendRawEmailCommand } from "@aws-sdk/client-ses";
import { deskAddress } from "../world/secrets.ts";
import type { World } from "../world/world.ts";

export type Handover =
  | { readonly outcome: "sent"; readonly messageId: string }
  /** `throttled` may pass within seconds. `held` stops all mail for now. `rejected` concerns this recipient alone. */
  | { readonly outcome: "throttled" | "held" | "rejected"; readonly error: string };

const HOLDING =
  /^(?:AccountSendingPaused|ConfigurationSetSendingPaused|ConfigurationSetDoesNotExist|MailFromDomainNotVerified|AccessDenied)/;

function outcomeOf({ name, message }: Error, world: World): "throttled" | "held" | "rejected" | null {
  if (name.startsWith("Throttling")) return /quota/i.test(message) ? "held" : "throttled";
  if (HOLDING.test(name)) return "held";
  if (name === "InvalidParameterValue") return "rejected";
  if (name !== "MessageRejected") return null;
  // The same error names an unverified sender and, in the sandbox, an unverified recipient.
  const named = message
    .toLowerCase()
    .split(/[\s,<>]+/)
    .map((word) => word.replace(/\.$/, ""));
  const signs = [deskAddress(world.settings), world.settings.domain, "paused", "suspended"];
  return signs.some((sign) => named.includes(sign)) ? "held" : "rejected";
}

/** `tags` come back with a bounce or a complaint. */
export async function handToSes(
  world: World,
  to: string,
  raw: Uint8Array,
  tags: Readonly<Record<string, string>>,
): Promise<Handover> {
  const send = new SendRawEmailCommand({
    Source: deskAddress(world.settings),
    Destinations: [to],
    RawMessage: { Data: raw },
    ConfigurationSetName: world.settings.configurationSet,
    Tags: Object.entries(tags).map(([Name, Value]) => ({ Name, Value })),
  });
  try {
    return { outcome: "sent", messageId: (await world.ses.send(send)).MessageId ?? "" };
  } catch (error) {
    const outcome = error instanceof Error ? outcomeOf(error, world) : null;
    if (!outcome) throw error;
    return { outcome, error: (error as Error).name };
  }
}
