import type { IFunction } from "aws-cdk-lib/aws-lambda";
import type { IBucket } from "aws-cdk-lib/aws-s3";
import { type IReceiptRuleSet, ReceiptRule, ReceiptRuleSet } from "aws-cdk-lib/aws-ses";
import { Lambda, LambdaInvocationType, S3 } from "aws-cdk-lib/aws-ses-actions";
import type { Construct } from "constructs";
import type { CheckedProps } from "./settings.ts";

/** Activates nothing: a region has one active rule set, and activating ours would turn off the account's own. */
export function receiveMail(
  scope: Construct,
  settings: CheckedProps,
  bucket: IBucket,
  receive: IFunction,
): IReceiptRuleSet {
  const ruleSet =
    settings.ruleSet === undefined
      ? new ReceiptRuleSet(scope, "RuleSet")
      : ReceiptRuleSet.fromReceiptRuleSetName(scope, "RuleSet", settings.ruleSet);
  new ReceiptRule(scope, "Rule", {
    ruleSet,
    // SES matches an address with any "+label" too, which covers the reply addresses.
    recipients: [settings.frontDesk],
    scanEnabled: true,
    // The function's event has no body, so the mail must be stored first.
    actions: [new S3({ bucket }), new Lambda({ function: receive, invocationType: LambdaInvocationType.EVENT })],
  });
  return ruleSet;
}
