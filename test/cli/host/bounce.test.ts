import { expect, test } from "vitest";
import { bounceIn } from "../../../cli/host/bounce.ts";

const report = (action: string, status: string): string => `From: MAILER-DAEMON@example.com
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b

It could not be delivered.
--b
Content-Type: message/delivery-status

Reporting-MTA: dns; example.com

Final-Recipient: rfc822; elsewhere@example.com
Action: ${action}
Status: ${status}
--b
Content-Type: text/rfc822-headers

To: Ann@example.com
Message-ID:
 <1@howlpost.test>
--b--
`;

test.each([
  ["5.1.1", "bounced"],
  ["5.2.2", "undelivered"],
  ["5.7.1", "undelivered"],
  ["4.4.1", "undelivered"],
])("a failure with status %s is %s", async (status, cause) => {
  expect(await bounceIn(Buffer.from(report("failed", status)))).toEqual({
    cause,
    messageIds: expect.arrayContaining(["<1@howlpost.test>"]),
    addresses: ["elsewhere@example.com", "ann@example.com"],
  });
});

test.each([
  ["a delay", report("delayed", "4.4.1")],
  ["a forwarded bounce", `From: ann@example.com\nContent-Type: message/rfc822\n\n${report("failed", "5.1.1")}`],
  ["a letter", "From: ann@example.com\n\nAction: failed\nMessage-ID: <1@howlpost.test>"],
])("%s is no bounce", async (_what, raw) => {
  expect(await bounceIn(Buffer.from(raw))).toBeNull();
});
