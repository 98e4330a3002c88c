import type { Monitor } from "../../functions/world/world.ts";

/** One plain line for each event. */
export const lineMonitor = (print: (line: string) => void): Monitor => ({
  log(level, message, fields) {
    const details = Object.entries(fields)
      .filter(([, value]) => value !== "")
      .map(([name, value]) => `${name}=${value}`);
    print([new Date().toISOString(), level, message, ...details].join(" ").replace(/\s+/g, " "));
  },
  count() {},
});
