import { CloudFormationClient, DescribeStacksCommand, type Stack } from "@aws-sdk/client-cloudformation";
import { OUTPUTS, type Outputs, STACK_NAME } from "../../infra/outputs.ts";

/** The flags of every command that works on a deployment, for `parseArgs`. */
export const DEPLOYMENT_FLAGS = {
  stack: { type: "string", default: STACK_NAME },
  region: { type: "string" },
  profile: { type: "string" },
  endpoint: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

export const DEPLOYMENT_HELP = `  --stack NAME     The CloudFormation stack (default: ${STACK_NAME})
  --region REGION  Its region (default: AWS_REGION, or the profile's)
  --profile NAME   The AWS profile (default: the usual credentials)
  --endpoint URL   Send every AWS request here instead`;

export interface Whereabouts {
  readonly stack: string;
  readonly region?: string;
  readonly profile?: string;
  readonly endpoint?: string;
}

/** Fits the constructor of any SDK client. */
export interface AwsOptions {
  readonly region: string;
  readonly profile?: string;
  readonly endpoint?: string;
  readonly forcePathStyle?: boolean;
}

export interface Deployment extends Outputs {
  readonly aws: AwsOptions;
}

export class NoDeployment extends Error {
  override readonly name = "NoDeployment";
}

export async function awsOptions({ region, profile, endpoint }: Whereabouts): Promise<AwsOptions> {
  try {
    const resolved = await new CloudFormationClient({ region, profile }).config.region();
    return { region: resolved, profile, endpoint, forcePathStyle: endpoint !== undefined };
  } catch (cause) {
    throw new Error("No usable AWS region is set. Pass --region, or set AWS_REGION.", { cause });
  }
}

async function describeStack(name: string, aws: AwsOptions): Promise<Stack | undefined> {
  try {
    const { Stacks } = await new CloudFormationClient(aws).send(new DescribeStacksCommand({ StackName: name }));
    return Stacks?.[0];
  } catch (error) {
    // CloudFormation has no error code of its own for a missing stack.
    if (error instanceof Error && error.message.includes("does not exist")) return undefined;
    throw error;
  }
}

export async function findDeployment(where: Whereabouts): Promise<Deployment> {
  const aws = await awsOptions(where);
  const stack = await describeStack(where.stack, aws);
  if (!stack) throw new NoDeployment(`There is no stack ${where.stack} in ${aws.region}.`);
  const outputs = Object.entries(OUTPUTS).map(([name, key]) => {
    const value = stack.Outputs?.find((output) => output.OutputKey === key)?.OutputValue;
    if (!value) throw new NoDeployment(`The stack ${where.stack} (${stack.StackStatus}) has no output ${key}.`);
    return [name, value];
  });
  return { ...(Object.fromEntries(outputs) as Outputs), aws };
}
