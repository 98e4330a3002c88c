import { expect, test } from "vitest";
import { run } from "../../../cli/operator/doctor.ts";
import { printed, result, STACK, startAws, startDns } from "./loopback.ts";

const INBOUND = "inbound-smtp.eu-west-1.amazonaws.com";
const OURS = {
  Name: "howlpost",
  Enabled: true,
  ScanEnabled: true,
  Recipients: [STACK.frontDesk],
  Actions: [{ S3Action: { BucketName: STACK.bucket } }],
};
const STOP = { Name: "stop", Enabled: true, Actions: [{ StopAction: { Scope: "RuleSet" } }] };
const quota = (SentLast24Hours, Max24HourSend = 50_000) => ({
  SendQuota: { SentLast24Hours, Max24HourSend, MaxSendRate: 14 },
});
const refusal = (status, type) => ({ status, headers: { "x-amzn-errortype": type }, json: { message: `No: ${type}` } });

/** Examines a healthy account but for the given changes. */
async function doctor(changes = {}) {
  const { account, identity, refused = {}, active = STACK.ruleSet, rules = [OURS], dns, outputs, args = [] } = changes;
  const aws = await startAws(({ action, path }) => {
    if (action === "DescribeActiveReceiptRuleSet") {
      return result(action, active ? { Metadata: { Name: active }, Rules: rules } : {});
    }
    if (path === "/v2/email/account") {
      return (
        refused.account ?? { json: { SendingEnabled: true, ProductionAccessEnabled: true, ...quota(9), ...account } }
      );
    }
    if (path !== `/v2/email/identities/${STACK.domain}`) return { status: 400 };
    const verified = {
      VerifiedForSendingStatus: true,
      DkimAttributes: { Status: "SUCCESS", SigningEnabled: true },
      MailFromAttributes: { MailFromDomainStatus: "SUCCESS" },
    };
    return refused.identity ?? { json: { ...verified, ...identity } };
  }, outputs);
  const names = await startDns({ [INBOUND]: ["192.0.2.1"], [STACK.domain]: [[10, INBOUND]], ...dns });
  const { code, output } = await printed(run, [...aws, ...names, ...args]);
  const verdicts = [...output.matchAll(/^(ok|warn|fail) +(\S+(?: \S+)?) {2}/gm)].map(
    ([, level, name]) => `${level} ${name}`,
  );
  return { code, output, verdicts, troubles: verdicts.filter((verdict) => !verdict.startsWith("ok")) };
}

const mx = (...records) => ({ dns: { [STACK.domain]: records } });

test.each([
  ["a healthy deployment", {}],
  ["an unlimited quota", { account: quota(9, -1) }],
  ["a stop after our rule", { rules: [OURS, STOP] }],
  ["an earlier stop for another domain", { rules: [{ ...STOP, Recipients: ["example.com"] }, OURS] }],
  ["an earlier stop that is disabled", { rules: [{ ...STOP, Enabled: false }, OURS] }],
])("%s passes every check", async (_, changes) => {
  const { code, verdicts } = await doctor(changes);
  const checks = ["region", "stack", "identity", "MX record", "rule set", "sandbox", "quota"];
  expect(verdicts).toEqual(checks.map((name) => `ok ${name}`));
  expect(code).toBe(0);
});

test.each([
  ["fail region", "Deploy in a region that does", { dns: { [INBOUND]: undefined } }],
  ["fail identity", "SES has no identity", { refused: { identity: refusal(404, "NotFoundException") } }],
  [
    "fail identity",
    "abc._domainkey.wolves.example.com",
    { identity: { VerifiedForSendingStatus: false, DkimAttributes: { Status: "PENDING", Tokens: ["abc"] } } },
  ],
  ["fail identity", "Enable DKIM", { identity: { DkimAttributes: { Status: "SUCCESS", SigningEnabled: false } } }],
  [
    "warn identity",
    "MX and TXT records of bounce.wolves.example.com",
    {
      identity: {
        MailFromAttributes: { MailFromDomain: "bounce.wolves.example.com", MailFromDomainStatus: "PENDING" },
      },
    },
  ],
  ["fail MX record", `Add "wolves.example.com MX 10 ${INBOUND}"`, mx()],
  ["fail MX record", "goes to inbound-smtp.us-east-1", mx([10, "inbound-smtp.us-east-1.amazonaws.com"])],
  ["fail MX record", "goes to mx.example.org", mx([10, INBOUND], [10, "mx.example.org"])],
  ["warn MX record", "fall back to mx.example.org", mx([10, INBOUND], [20, "mx.example.org"])],
  ["fail rule set", "set-active-receipt-rule-set --rule-set-name howlpost-rules --region eu-west-1", { active: null }],
  ["fail rule set", "has no rule that gives Howlpost the mail", { rules: [] }],
  ["fail rule set", "howlpost is disabled", { rules: [{ ...OURS, Enabled: false }] }],
  ["fail rule set", "set-receipt-rule-position", { rules: [STOP, OURS] }],
  ["fail rule set", "stop stops or bounces", { rules: [{ ...STOP, Recipients: [".example.com"] }, OURS] }],
  ["warn rule set", "Turn scanning on", { rules: [{ ...OURS, ScanEnabled: false }] }],
  ["warn sandbox", "Request production access", { account: { ProductionAccessEnabled: false } }],
  ["warn sandbox", "SES is reviewing", { account: { EnforcementStatus: "PROBATION" } }],
  ["fail sandbox", "Sending is paused", { account: { SendingEnabled: false } }],
  ["warn quota", "160 of 200 mails", { account: quota(160, 200) }],
  ["fail quota", "Ask for a higher SES sending quota", { account: quota(200, 200) }],
])("%s: %s", async (trouble, advice, changes) => {
  const { code, output, troubles } = await doctor(changes);
  expect(troubles).toEqual([trouble]);
  expect(output).toContain(advice);
  expect(code).toBe(trouble.startsWith("fail") ? 1 : 0);
});

test("with another rule set active, the advice is to join it and never to activate ours", async () => {
  const { output, troubles } = await doctor({ active: "company-mail" });
  expect(troubles).toEqual(["fail rule set"]);
  expect(output).toContain("ruleSet=company-mail");
  expect(output).not.toContain("set-active-receipt-rule-set");
});

test("before the first deploy, it checks the account and warns of an active rule set", async () => {
  const { code, output, verdicts } = await doctor({ args: ["--stack", "Other"], active: "company-mail" });
  expect(verdicts).toEqual(["ok region", "fail stack", "warn rule set", "ok sandbox", "ok quota"]);
  expect(output).toContain("There is no stack Other in eu-west-1.");
  expect(code).toBe(1);
});

test("a stack without Howlpost's outputs is not taken for a deployment", async () => {
  expect((await doctor({ outputs: {} })).output).toContain("(CREATE_COMPLETE) has no output HowlpostDomain");
});

test("a check that is not permitted fails, and the others still run", async () => {
  const { output, verdicts, troubles } = await doctor({ refused: { account: refusal(403, "AccessDeniedException") } });
  expect(troubles).toEqual(["fail sandbox", "fail quota"]);
  expect(verdicts).toHaveLength(7);
  expect(output).toContain("Could not check: No: AccessDeniedException");
});

test("--help lists the options, and an unknown option points to it", async () => {
  expect(await doctor({ args: ["--help"] })).toMatchObject({ code: 0, output: expect.stringContaining("--profile") });
  expect(await doctor({ args: ["--fix"] })).toMatchObject({
    code: 2,
    output: expect.stringContaining("doctor --help"),
  });
});
