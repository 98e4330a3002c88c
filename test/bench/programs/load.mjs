import { pathToFileURL } from "node:url";

const [entry, ...deferred] = process.argv.slice(2).map((file) => pathToFileURL(file));
const start = performance.now();
const { handler } = await import(entry);
const loaded = performance.now();
if (typeof handler !== "function") throw new Error("The bundle exports no handler");
for (const chunk of deferred) await import(chunk);
const [allMs, megabytes] = [performance.now() - start, process.memoryUsage.rss() / 2 ** 20];
console.log(JSON.stringify({ ms: loaded - start, processMs: loaded, allMs, megabytes }));
