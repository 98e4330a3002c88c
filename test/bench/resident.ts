import { existsSync, readFileSync } from "node:fs";

const STATUS = "/proc/self/status";

/** This process's peak. On Linux `maxRSS` starts at what the parent process held. */
export const peakMegabytes = () =>
  (existsSync(STATUS)
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))[1])
    : process.resourceUsage().maxRSS) / 1024;
