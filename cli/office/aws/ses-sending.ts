import { randomBytes, randomUUID } from "node:crypto";
import { parse } from "node:querystring";
import type { AwsConfig } from "../../../functions/aws/config.ts";
import type { Clock } from "../../embedded/clock.ts";
import { escapeXml, Refused, type Response, type Service, xml } from "../../embedded/gateway/service.ts";
import { addressees, addressesIn, header, mailDate, readHeaders, splitMessage } from "../mail/headers.ts";
import type { SentMail } from "../mail/sent-mail.ts";
import { checkSending, type Sending } from "./ses-checks.ts";

const NAMESPACE = 'xmlns="http://ses.amazonaws.com/doc/2010-12-01/"';

type Form = Readonly<Record<string, string | undefined>>;

export function openSes(config: AwsConfig, sent: SentMail, clock: Clock): Service {
  function send(sending: Sending): Response {
    checkSending(sending, config);
    const time = clock.now();
    const messageId = `${randomBytes(8).toString("hex")}-${randomUUID()}-000000`;
    const raw = postmark(sending.raw, messageId, time);
    const kind = header(sending.headers, "x-howlpost-kind") ?? "";
    const tags = Object.fromEntries(sending.tags.map(({ Name, Value }) => [Name, Value]));
    for (const to of sending.destinations) sent.add({ to, source: sending.source, messageId, time, kind, tags }, raw);
    const result = `<SendRawEmailResult><MessageId>${messageId}</MessageId></SendRawEmailResult>`;
    return xml(200, `<SendRawEmailResponse ${NAMESPACE}>${result}</SendRawEmailResponse>`);
  }

  return {
    read({ body }) {
      const form = parse(body.toString(), "&", "=", { maxKeys: 0 }) as Form;
      const action = form.Action ?? "";
      if (action !== "SendRawEmail") throw new Refused("InvalidAction", `The post office does not play ${action}.`);
      const sending = readSending(form);
      const input = {
        Source: sending.source,
        Destinations: sending.destinations,
        ConfigurationSetName: sending.configurationSet,
        Tags: sending.tags,
        RawMessage: { Data: sending.raw },
      };
      return { action, input, run: () => send(sending) };
    },
    refusal({ status, code, message }) {
      const type = status < 500 ? "Sender" : "Receiver";
      const error = `<Type>${type}</Type><Code>${code}</Code><Message>${escapeXml(message)}</Message>`;
      return xml(status, `<ErrorResponse ${NAMESPACE}><Error>${error}</Error></ErrorResponse>`);
    },
  };
}

function readSending(form: Form): Sending {
  const members = (pattern: RegExp): string[] => Object.keys(form).filter((key) => pattern.test(key));
  const bare = (address = ""): string => /<([^<>]*)>\s*$/.exec(address)?.[1] ?? address;
  const raw = Buffer.from(form["RawMessage.Data"] ?? "", "base64");
  const headers = readHeaders(raw);
  const destinations = members(/^Destinations\.member\.\d+$/).map((key) => bare(form[key]));
  return {
    raw,
    headers,
    source: bare(form.Source ?? addressesIn(header(headers, "from"))[0]),
    destinations: destinations.length > 0 ? destinations : addressees(headers),
    configurationSet: form.ConfigurationSetName,
    tags: members(/^Tags\.member\.\d+\.Name$/).map((key) => ({
      Name: form[key] ?? "",
      Value: form[key.replace(/Name$/, "Value")] ?? "",
    })),
  };
}

/** SES puts its own Message-ID and Date in place of the sender's. */
function postmark(raw: Buffer, messageId: string, time: number): Buffer {
  const { fields, body } = splitMessage(raw);
  const kept = fields.filter((field) => !/^(?:message-id|date|bcc):/i.test(field));
  const head = [...kept, `Message-ID: <${messageId}@email.amazonses.com>`, `Date: ${mailDate(time)}`, "", ""];
  return Buffer.concat([Buffer.from(head.join("\r\n"), "latin1"), body]);
}
