import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CreateScheduleCommand } from "@aws-sdk/client-scheduler";
import { SendRawEmailCommand } from "@aws-sdk/client-ses";
import { onTestFinished } from "vitest";
import { openOffice } from "../../cli/office/office.ts";
import { serve } from "../../cli/office/server/serve.ts";
import { HANDLERS } from "../../functions/world/deployment.ts";

export const START = Date.parse("2030-03-04T12:00:00Z");
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

export function seeded(seed) {
  let draws = 0;
  return () => createHash("sha256").update(`${seed} ${draws++}`).digest("hex");
}

export function folder() {
  const path = mkdtempSync(join(tmpdir(), "howlpost-test-"));
  onTestFinished(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
  return path;
}

export async function office(options = {}) {
  const opened = await openOffice({ start: START, ...options });
  onTestFinished(() => opened.close());
  return opened;
}

/** An office whose functions record their invocations and then run `work`, to try the platform without a game. */
export async function platform(work = {}, options = {}) {
  const invocations = [];
  const probe = (name) => (world) => async (event, context) => {
    invocations.push({ name, event, context, at: world().now() });
    await work[name]?.(world(), event);
  };
  const handlers = Object.fromEntries(HANDLERS.map((name) => [name, probe(name)]));
  const opened = await office({ handlers, maxAttempts: 1, ...options });
  return { office: opened, invoked: (name) => invocations.filter((each) => each.name === name) };
}

export const letter = (from, to, text, subject = "Re: game") =>
  [
    `From: ${from}`,
    `To: ${to}`,
    `Subject: ${subject}`,
    `Message-ID: <${crypto.randomUUID()}@example.com>`,
    "",
    text,
  ].join("\r\n");

export function send(world, { head = [], body = "Hello", ...input } = {}) {
  const raw = ["From: Howlpost <play@howlpost.test>", "To: ann@example.com", ...head, "", body].join("\r\n");
  return world.ses.send(
    new SendRawEmailCommand({
      Source: "play@howlpost.test",
      Destinations: ["ann@example.com"],
      ConfigurationSetName: world.config.configurationSet,
      RawMessage: { Data: Buffer.from(raw) },
      ...input,
    }),
  );
}

export function schedule(world, name, at, input = {}) {
  return world.scheduler.send(
    new CreateScheduleCommand({
      Name: name,
      GroupName: world.config.scheduleGroup,
      ScheduleExpression: `at(${new Date(at).toISOString().slice(0, 19)})`,
      FlexibleTimeWindow: { Mode: "OFF" },
      ActionAfterCompletion: "DELETE",
      Target: {
        Arn: "arn:aws:lambda:us-east-1:000000000000:function:howlpost-wake",
        RoleArn: world.config.schedulerRoleArn,
        Input: JSON.stringify({ game: name }),
      },
      ...input,
    }),
  );
}

export function client(url) {
  const request = async (path, init) => {
    const response = await fetch(url + path, init);
    return { status: response.status, body: await response.json() };
  };
  const post = (path, body = {}) =>
    request(path, { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) });
  return { url, request, post, get: async (path) => (await request(path)).body };
}

export async function counter(opened) {
  const served = await serve(opened);
  onTestFinished(() => served.close());
  return { ...served, ...client(served.url) };
}
