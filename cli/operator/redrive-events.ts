import type { Message } from "@aws-sdk/client-sqs";
import * as z from "zod/mini";

export interface Invocation {
  readonly functionArn: string;
  readonly payload: string;
}

const lambdaFailure = z.object({
  requestContext: z.object({ functionArn: z.string() }),
  requestPayload: z.looseObject({}),
});
const invokeRequest = z.object({ FunctionName: z.string(), Payload: z.optional(z.string()) });

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The invocation that a message in a failure queue stands for, if it is a whole one. */
export function invocationOf({ Body = "", MessageAttributes = {} }: Message): Invocation | undefined {
  const body = jsonOf(Body);
  const failure = lambdaFailure.safeParse(body).data;
  if (failure) {
    return { functionArn: failure.requestContext.functionArn, payload: JSON.stringify(failure.requestPayload) };
  }
  // Scheduler's dead letter is the request that it tried to make. Its guide shows no Lambda example, so a bare
  // input with the target in an attribute is taken too.
  const request = invokeRequest.safeParse(body).data;
  if (request) return { functionArn: request.FunctionName, payload: request.Payload ?? "{}" };
  const target = MessageAttributes.TARGET_ARN?.StringValue;
  return target && body !== undefined ? { functionArn: target, payload: Body } : undefined;
}
