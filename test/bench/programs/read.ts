import { existsSync, readFileSync } from "node:fs";
import { textOf } from "../../../domain/game/words.ts";
import { readMail } from "../../../functions/inbound/read.ts";

const STATUS = "/proc/self/status";

/** On Linux `maxRSS` starts at what the parent process held. */
const peakKilobytes = () =>
  existsSync(STATUS) ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))[1]) : process.resourceUsage().maxRSS;

const raw = readFileSync(process.argv[2]);
const start = performance.now();
const { content } = await readMail(raw);
const [ms, megabytes] = [performance.now() - start, peakKilobytes() / 1024];
console.log(JSON.stringify({ ms, megabytes, text: content.fault ?? textOf(content.words) }));
