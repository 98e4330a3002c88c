import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { OUTPUTS } from "../../../infra/outputs.ts";

export const STACK = {
  domain: "wolves.example.com",
  frontDesk: "play@wolves.example.com",
  table: "games",
  bucket: "raw-mail",
  ruleSet: "howlpost-rules",
  failedEvents: "http://127.0.0.1/000000000000/failed",
  missedSchedules: "http://127.0.0.1/000000000000/missed",
};

/** XML as AWS's query protocol writes it. */
function xml(value) {
  if (Array.isArray(value)) return value.map((member) => xml({ member })).join("");
  if (typeof value !== "object") return String(value);
  return Object.entries(value)
    .map(([tag, inner]) => `<${tag}>${xml(inner)}</${tag}>`)
    .join("");
}

export const result = (action, value) => ({ body: xml({ [`${action}Response`]: { [`${action}Result`]: value } }) });

function describeStacks(name, outputs) {
  if (name !== "Howlpost") {
    const error = { Code: "ValidationError", Message: `Stack with id ${name} does not exist` };
    return { status: 400, body: xml({ ErrorResponse: { Error: error } }) };
  }
  const Outputs = Object.entries(outputs).map(([key, OutputValue]) => ({ OutputKey: OUTPUTS[key], OutputValue }));
  return result("DescribeStacks", { Stacks: [{ StackStatus: "CREATE_COMPLETE", Outputs }] });
}

/** Plays CloudFormation for one test, leaves other requests to `answer`, and gives the flags that lead there. */
export async function startAws(answer, outputs = STACK) {
  vi.stubEnv("AWS_ACCESS_KEY_ID", "dummy");
  vi.stubEnv("AWS_SECRET_ACCESS_KEY", "dummy");
  vi.stubEnv("AWS_PROFILE", undefined);
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const form = new URLSearchParams(body);
    const action = request.headers["x-amz-target"]?.split(".")[1] ?? form.get("Action");
    const reply =
      action === "DescribeStacks"
        ? describeStacks(form.get("StackName"), outputs)
        : answer({ action, path: decodeURIComponent(request.url), headers: request.headers, body });
    response.writeHead(reply.status ?? 200, reply.headers).end(reply.body ?? JSON.stringify(reply.json ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  return ["--endpoint", `http://127.0.0.1:${server.address().port}`, "--region", "eu-west-1"];
}

const uint16 = (...numbers) => Buffer.from(numbers.flatMap((n) => [n >> 8, n & 255]));
const labels = (name) => Buffer.from([...name.split("."), ""].flatMap((part) => [part.length, ...Buffer.from(part)]));

/** A DNS server for one test. `zone` maps a name to A records ("192.0.2.1") or MX records ([10, "host"]). */
export async function startDns(zone) {
  const socket = createSocket("udp4");
  socket.on("message", (query, { port, address }) => {
    const question = query.subarray(12, query.indexOf(0, 12) + 5);
    const asked = question.subarray(0, -4).toString("latin1").toLowerCase();
    const records = Object.entries(zone).find(([name]) => labels(name).toString("latin1") === asked)?.[1];
    const answers = (records ?? []).map((record) => {
      const [type, data] = Array.isArray(record)
        ? [15, Buffer.concat([uint16(record[0]), labels(record[1])])]
        : [1, Buffer.from(record.split(".").map(Number))];
      return Buffer.concat([uint16(0xc00c, type, 1, 0, 0, data.length), data]);
    });
    const header = uint16(query.readUInt16BE(0), records ? 0x8180 : 0x8183, 1, answers.length, 0, 0);
    socket.send(Buffer.concat([header, question, ...answers]), port, address);
  });
  await once(socket.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => void socket.close());
  return ["--dns", `127.0.0.1:${socket.address().port}`];
}

/** Runs a command, and gives its exit code and all that it printed. */
export async function printed(run, args) {
  const lines = [];
  const spies = ["log", "error"].map((name) => vi.spyOn(console, name).mockImplementation((line) => lines.push(line)));
  try {
    return { code: await run(args), output: lines.join("\n") };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
