import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { run } from "../../../cli/operator/redrive.ts";
import { printed, STACK, startAws } from "./loopback.ts";

const arn = (name) => `arn:aws:lambda:eu-west-1:000000000000:function:${name}`;

const lambdaFailure = (name, requestPayload) => ({
  Body: JSON.stringify({
    version: "1.0",
    requestContext: { functionArn: `${arn(name)}:$LATEST`, condition: "RetriesExhausted", approximateInvokeCount: 3 },
    requestPayload,
    responseContext: { statusCode: 200, functionError: "Unhandled" },
    responsePayload: { errorType: "Error" },
  }),
});

const deadLetter = (name, Body) => ({
  Body,
  MessageAttributes: { TARGET_ARN: { DataType: "String", StringValue: arn(name) } },
});

/** Runs redrive on queues that hand out their newest messages first, two at a time. */
async function redrive({ failed = [], missed = [], lambda = () => ({}), deleting = {}, args = [] }) {
  const queue = (messages, name) =>
    messages.map((message, i) => ({
      ...message,
      MessageId: `${name}-${i}`,
      ReceiptHandle: `handle-${name}-${i}`,
      MD5OfBody: createHash("md5").update(message.Body).digest("hex"),
      Attributes: { SentTimestamp: String(i * 1000) },
    }));
  const queues = { [STACK.failedEvents]: queue(failed, "failed"), [STACK.missedSchedules]: queue(missed, "missed") };
  const hidden = new Set();
  const invoked = [];
  const aws = await startAws(({ action, path, headers, body }) => {
    const target = path.match(/functions\/(.*)\/invocations/)?.[1];
    if (target) {
      invoked.push([target, JSON.parse(body)]);
      return headers["x-amz-invocation-type"] === "Event" ? { status: 202 } : lambda(JSON.parse(body));
    }
    const { QueueUrl, ReceiptHandle, VisibilityTimeout, MessageAttributeNames } = JSON.parse(body);
    if (action === "ReceiveMessage") {
      const batch = queues[QueueUrl].filter((message) => !hidden.has(message.ReceiptHandle)).slice(-2);
      for (const message of batch) hidden.add(message.ReceiptHandle);
      const Messages = batch.reverse().map((m) => (MessageAttributeNames ? m : { ...m, MessageAttributes: undefined }));
      return { json: { Messages } };
    }
    if (action === "DeleteMessage") {
      if (deleting.status) return deleting;
      queues[QueueUrl] = queues[QueueUrl].filter((message) => message.ReceiptHandle !== ReceiptHandle);
    }
    if (action === "DeleteMessage" || VisibilityTimeout === 0) hidden.delete(ReceiptHandle);
    return {};
  });
  const outcome = await printed(run, [...aws, ...args]);
  const left = Object.values(queues).flatMap((messages) => messages.map(({ MessageId }) => MessageId));
  return { ...outcome, invoked, left, hidden: [...hidden] };
}

test("empty queues are no trouble", async () => {
  expect(await redrive({})).toMatchObject({ code: 0, output: "The failure queues are empty.", invoked: [] });
});

test("failed events go back to their own functions, oldest first, and are deleted", async () => {
  const events = [1, 2, 3, 4, 5].map((n) => [n % 2 ? "receive" : "feedback", { Records: [{ n }] }]);
  const { code, invoked, left, output } = await redrive({ failed: events.map((event) => lambdaFailure(...event)) });
  expect(invoked).toEqual(events.map(([name, event]) => [`${arn(name)}:$LATEST`, event]));
  expect({ code, left }).toEqual({ code: 0, left: [] });
  expect(output).toContain("5 replayed, 0 left.");
});

test("Scheduler's dead letters are replayed, whether they hold its request or the bare input", async () => {
  const request = JSON.stringify({ FunctionName: arn("wake"), InvocationType: "Event", Payload: '{"game":"g1"}' });
  const { code, invoked, left } = await redrive({ missed: [deadLetter("wake", request), deadLetter("sweep", "{}")] });
  expect(invoked).toEqual([
    [arn("wake"), { game: "g1" }],
    [arn("sweep"), {}],
  ]);
  expect({ code, left }).toEqual({ code: 0, left: [] });
});

test("what fails again, cannot be invoked or cannot be read stays in its queue, and the rest is replayed", async () => {
  const answers = {
    throws: { headers: { "x-amz-function-error": "Unhandled", "x-amzn-requestid": "r-7" } },
    gone: { status: 404, headers: { "x-amzn-errortype": "ResourceNotFoundException" }, json: { Message: "No such" } },
    works: {},
  };
  const outcome = await redrive({
    failed: [...Object.keys(answers).map((game) => lambdaFailure("wake", { game })), { Body: "hello" }],
    missed: [deadLetter("wake", '{"FunctionName":"cut off')],
    lambda: ({ game }) => answers[game],
  });
  expect(outcome).toMatchObject({ code: 1, left: ["failed-0", "failed-1", "failed-3", "missed-0"], hidden: [] });
  expect(outcome.invoked).toHaveLength(3);
  expect(outcome.output).toMatch(/wake {2}failed again: see request r-7.*could not be invoked.*1 replayed, 4 left/s);
});

test("a run that breaks off gives back the messages that it held", async () => {
  const outcome = await redrive({
    failed: [lambdaFailure("sweep", {}), lambdaFailure("sweep", {})],
    deleting: { status: 403, json: { __type: "AccessDenied", message: "Not allowed" } },
  });
  expect(outcome).toMatchObject({ code: 1, output: "howlpost redrive: Not allowed", hidden: [] });
  expect(outcome.left).toHaveLength(2);
});

test("a dry run lists the events without their content, and changes nothing", async () => {
  const outcome = await redrive({
    failed: [lambdaFailure("receive", { from: "ann@example.com" })],
    args: ["--dry-run"],
  });
  expect(outcome).toMatchObject({ code: 0, invoked: [], left: ["failed-0"], hidden: [] });
  expect(outcome.output).toBe("1970-01-01T00:00:00.000Z  receive  waiting\n0 replayed, 1 left.");
});

test("a missing stack gets one line, and --help the options", async () => {
  expect(await redrive({ args: ["--stack", "Other"] })).toMatchObject({
    code: 1,
    output: "howlpost redrive: There is no stack Other in eu-west-1.",
  });
  expect(await redrive({ args: ["--help"] })).toMatchObject({ code: 0, output: expect.stringContaining("--dry-run") });
});
