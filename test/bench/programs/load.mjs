import { pathToFileURL } from "node:url";

const entry = pathToFileURL(process.argv[2]);
const start = performance.now();
const { handler } = await import(entry);
const loaded = performance.now();
if (typeof handler !== "function") throw new Error("The bundle exports no handler");
console.log(JSON.stringify({ ms: loaded - start, processMs: loaded, megabytes: process.memoryUsage.rss() / 2 ** 20 }));
