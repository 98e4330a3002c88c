import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { client } from "./fixtures.ts";

export function howlpost(...args) {
  const child = spawn(process.execPath, ["--import", "tsx", "cli/cli.ts", ...args]);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => (output[name] += chunk));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop("SIGKILL"));
  return { child, ended, stop };
}

export const flags = (data) => ["--port", "0", "--smtp-port", "0", "--data", data, "--clock", "manual"];

export async function started(data) {
  const { child, ended, stop } = howlpost(...flags(data));
  const failure = ended.then(({ stderr }) => Promise.reject(new Error(stderr)));
  const [greeting] = await Promise.race([once(child.stdout, "data"), failure]);
  return { ...client(/http:\S+/.exec(greeting)[0]), stop };
}
