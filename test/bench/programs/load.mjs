import { pathToFileURL } from "node:url";

const start = performance.now();
const { handler } = await import(pathToFileURL(process.argv[2]));
const ms = performance.now() - start;
if (typeof handler !== "function") throw new Error("The bundle exports no handler");
console.log(JSON.stringify({ ms, processMs: performance.now(), megabytes: process.memoryUsage.rss() / 2 ** 20 }));
