// Plays Lambda's runtime for one bundle, in a worker with its own environment.
import { parentPort, workerData } from "node:worker_threads";

const loaded = await import(workerData.entry);

parentPort.on("message", async ({ event, context, now, remaining }) => {
  Date.now = () => now;
  try {
    const answer = await loaded[workerData.handler](event, { ...context, getRemainingTimeInMillis: () => remaining });
    parentPort.postMessage({ answer });
  } catch (error) {
    parentPort.postMessage({ error });
  }
});
