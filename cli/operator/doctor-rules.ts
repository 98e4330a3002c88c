import { DescribeActiveReceiptRuleSetCommand, type ReceiptRule, type SESClient } from "@aws-sdk/client-ses";
import { type Diagnosis, fail, ok, warn } from "../common/diagnosis.ts";
import type { Deployment } from "./deployment.ts";

function takes({ Recipients = [] }: ReceiptRule, { frontDesk, domain }: Deployment): boolean {
  const covers = (entry: string): boolean =>
    entry === frontDesk || entry === domain || (entry.startsWith(".") && domain.endsWith(entry));
  return Recipients.length === 0 || Recipients.some((entry) => covers(entry.toLowerCase()));
}

const stops = ({ Actions = [] }: ReceiptRule): boolean =>
  Actions.some((action) => action.StopAction || action.BounceAction);

function checkRules(rules: readonly ReceiptRule[], deployment: Deployment): Diagnosis {
  const { ruleSet, bucket, frontDesk } = deployment;
  const ours = rules.find((rule) => rule.Actions?.some((action) => action.S3Action?.BucketName === bucket));
  if (!ours || !takes(ours, deployment)) {
    return fail(
      `${ruleSet} is active, but has no rule that gives Howlpost the mail for ${frontDesk}.`,
      "The rule was changed outside CloudFormation. Restore it in the SES console, as the stack's template has it.",
    );
  }
  if (!ours.Enabled) return fail(`The rule ${ours.Name} is disabled.`, "Enable it in the SES console.");
  const earlier = rules.slice(0, rules.indexOf(ours));
  const blocker = earlier.find((rule) => rule.Enabled && takes(rule, deployment) && stops(rule));
  if (blocker) {
    return fail(
      `The earlier rule ${blocker.Name} stops or bounces the mail for ${frontDesk}.`,
      `Run: aws ses set-receipt-rule-position --rule-set-name ${ruleSet} --rule-name ${ours.Name} --region ${deployment.aws.region}`,
    );
  }
  if (!ours.ScanEnabled) {
    return warn(`The rule ${ours.Name} does not scan for spam and viruses.`, "Turn scanning on in the SES console.");
  }
  return ok(`${ruleSet} is active and takes the mail for ${frontDesk}.`);
}

export async function checkRuleSet(ses: SESClient, deployment: Deployment | undefined): Promise<Diagnosis> {
  const { Metadata, Rules = [] } = await ses.send(new DescribeActiveReceiptRuleSetCommand({}));
  const active = Metadata?.Name;
  const join = `Deploy with the setting ruleSet=${active}. Activating another set would turn that one off.`;
  if (!deployment) {
    return active ? warn(`${active} is already active.`, join) : ok("None is active, so Howlpost's can be.");
  }
  if (!active) {
    return fail(
      "No rule set is active, so SES refuses all mail.",
      `Run: aws ses set-active-receipt-rule-set --rule-set-name ${deployment.ruleSet} --region ${deployment.aws.region}`,
    );
  }
  if (active !== deployment.ruleSet) {
    return fail(`${active} is active, but Howlpost's rule is in ${deployment.ruleSet}.`, join);
  }
  return checkRules(Rules, deployment);
}
