import { randomBytes } from "node:crypto";
import type { SESEvent, SESMail, SESReceiptStatus } from "aws-lambda";
import { functionArn, REGION } from "../../embedded/account.ts";
import { addressees, addressesIn, type Header, header, mailDate, readHeaders } from "../mail/headers.ts";

export const LARGEST_INCOMING = 40 * 1024 * 1024;

export const CHECKS = ["spam", "virus", "spf", "dkim", "dmarc"] as const;
export const VERDICTS = ["PASS", "FAIL", "GRAY", "PROCESSING_FAILED", "DISABLED"] as const;

/** How a mail reached SES. A verdict that is left out is a pass. */
export interface Arrival extends Partial<Readonly<Record<(typeof CHECKS)[number], SESReceiptStatus["status"]>>> {
  /** The envelope sender; by default the Return-Path, or else the From. */
  readonly source?: string;
  /** When SES received it, if that was not just now. */
  readonly receivedAt?: number;
}

const LONGEST_HEADERS = 10 * 1024;

/** The description of a mail that SES puts in its events, for mail in and mail out alike. */
export function describeMail(all: readonly Header[], messageId: string, source: string, time: number): SESMail {
  let room = LONGEST_HEADERS;
  const headers = all.filter(({ name, value }) => {
    room -= name.length + value.length;
    return room >= 0;
  });
  const list = (name: string): string[] | undefined => {
    const value = header(headers, name);
    return value === undefined ? undefined : [value];
  };
  return {
    timestamp: new Date(time).toISOString(),
    source,
    messageId,
    destination: addressees(all),
    headersTruncated: headers.length < all.length,
    headers,
    commonHeaders: {
      returnPath: source,
      from: list("from"),
      to: list("to"),
      date: header(headers, "date") ?? mailDate(time),
      messageId: header(headers, "message-id") ?? messageId,
      subject: header(headers, "subject"),
    },
  };
}

/** What SES makes of a mail that it receives: the object for the bucket, its key, and the event for `receive`. */
export function takeIn(
  raw: Buffer,
  recipients: readonly string[],
  arrival: Arrival,
  time: number,
): { key: string; object: Buffer; event: SESEvent } {
  const key = randomBytes(20).toString("hex");
  const headers = readHeaders(raw);
  const source = arrival.source ?? addressesIn(header(headers, "return-path") ?? header(headers, "from"))[0] ?? "";
  const trace = [
    { name: "Return-Path", value: `<${source}>` },
    { name: "Received", value: `by inbound-smtp.${REGION}.amazonaws.com with SMTP id ${key}; ${mailDate(time)}` },
  ];
  const mail = describeMail([...trace, ...headers], key, source, time);
  const verdict = (check: (typeof CHECKS)[number]): SESReceiptStatus => ({ status: arrival[check] ?? "PASS" });
  const ses = {
    mail,
    receipt: {
      timestamp: mail.timestamp,
      processingTimeMillis: 0,
      recipients: [...recipients],
      spamVerdict: verdict("spam"),
      virusVerdict: verdict("virus"),
      spfVerdict: verdict("spf"),
      dkimVerdict: verdict("dkim"),
      dmarcVerdict: verdict("dmarc"),
      ...(arrival.dmarc === "FAIL" && { dmarcPolicy: "reject" as const }),
      action: { type: "Lambda" as const, functionArn: functionArn("receive"), invocationType: "Event" },
    },
  };
  const traceLines = trace.map(({ name, value }) => `${name}: ${value}\r\n`).join("");
  return {
    key,
    object: Buffer.concat([Buffer.from(traceLines), raw]),
    event: { Records: [{ eventSource: "aws:ses", eventVersion: "1.0", ses }] },
  };
}
