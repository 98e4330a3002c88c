import { Resolver } from "node:dns/promises";
import { parseArgs } from "node:util";
import { SESClient } from "@aws-sdk/client-ses";
import { GetAccountCommand, SESv2Client } from "@aws-sdk/client-sesv2";
import { type Diagnosis, fail, ok, printDiagnosis } from "../common/diagnosis.ts";
import {
  awsOptions,
  DEPLOYMENT_FLAGS,
  DEPLOYMENT_HELP,
  findDeployment,
  NoDeployment,
  type Whereabouts,
} from "./deployment.ts";
import { checkMx, checkRegion } from "./doctor-dns.ts";
import { checkRuleSet } from "./doctor-rules.ts";
import { checkIdentity, checkQuota, checkSandbox } from "./doctor-sending.ts";
import { exitCodeOf, reasonOf } from "./failure.ts";

const HELP = `Usage: howlpost doctor [options]

Checks the region, the SES identity, the MX record, the active rule set, the sandbox and the quota,
and says what to do about each. It changes nothing, and exits with 1 if a check fails.

${DEPLOYMENT_HELP}
  --dns IP[:PORT]  Ask this DNS server instead of the system's`;

async function examine(where: Whereabouts, dns: Resolver): Promise<[string, Diagnosis][]> {
  const aws = await awsOptions(where);
  const found = await findDeployment(where).catch((error: unknown) => {
    if (error instanceof NoDeployment) return error;
    throw error;
  });
  const deployment = found instanceof NoDeployment ? undefined : found;
  const sesV2 = new SESv2Client(aws);
  const account = sesV2.send(new GetAccountCommand({}));
  const checks: Record<string, Diagnosis | Promise<Diagnosis>> = {
    region: checkRegion(dns, aws.region),
    stack:
      found instanceof NoDeployment
        ? fail(found.message, "Deploy it, or say where it is with --stack and --region.")
        : ok(`${where.stack} serves ${found.frontDesk}.`),
    ...(deployment && {
      identity: checkIdentity(sesV2, deployment.domain),
      "MX record": checkMx(dns, aws.region, deployment.domain),
    }),
    "rule set": checkRuleSet(new SESClient(aws), deployment),
    sandbox: account.then(checkSandbox),
    quota: account.then(checkQuota),
  };
  const unchecked = (error: unknown): Diagnosis =>
    fail(`Could not check: ${reasonOf(error)}`, "See to the network or to your permissions, and run this again.");
  return Promise.all(
    Object.entries(checks).map(async ([name, check]) => [name, await Promise.resolve(check).catch(unchecked)]),
  );
}

export function run(args: string[]): Promise<number> {
  return exitCodeOf("doctor", async () => {
    const { values } = parseArgs({ args, options: { ...DEPLOYMENT_FLAGS, dns: { type: "string" } } });
    if (values.help) {
      console.log(HELP);
      return 0;
    }
    const dns = new Resolver({ timeout: 3_000, tries: 2 });
    if (values.dns) dns.setServers([values.dns]);
    const diagnoses = await examine(values, dns);
    for (const [name, diagnosis] of diagnoses) printDiagnosis(name, diagnosis);
    return diagnoses.some(([, { level }]) => level === "fail") ? 1 : 0;
  });
}
