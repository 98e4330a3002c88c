// Free of CDK imports: the operator's commands read these names too.

export const STACK_NAME = "Howlpost";

/** The stack outputs by which the operator's commands find a deployment. */
export const OUTPUTS = {
  domain: "HowlpostDomain",
  frontDesk: "HowlpostFrontDesk",
  table: "HowlpostTable",
  bucket: "HowlpostBucket",
  ruleSet: "HowlpostRuleSet",
  failedEvents: "HowlpostFailedEvents",
  missedSchedules: "HowlpostMissedSchedules",
} as const;

export type Outputs = { readonly [Name in keyof typeof OUTPUTS]: string };

export const inboundHost = (region: string): string => `inbound-smtp.${region}.amazonaws.com`;
