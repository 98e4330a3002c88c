import { once } from "node:events";
import { resolve } from "node:path";
import type { Monitor } from "../../../functions/world/world.ts";
import { openOffice } from "../office.ts";
import type { Flags } from "./flags.ts";
import { serve } from "./serve.ts";

const terminal: Monitor = {
  log(level, message, fields) {
    if (level !== "info") console.error(`${level}: ${message} ${JSON.stringify(fields)}`);
  },
  count() {},
};

/** Runs the post office until the process is told to stop. */
export async function start({ data, clock, port, smtpPort }: Flags): Promise<void> {
  const office = await openOffice({ data, clock, monitor: terminal });
  try {
    const counter = await serve(office, { port, smtpPort });
    const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    console.log(`The post office is open: ${counter.url}

  Front desk  ${office.desk}
  SMTP        127.0.0.1:${counter.smtpPort}
  Data        ${resolve(data)}
  Clock       ${clock}

Open the page to play a sample game. Ctrl+C closes the post office.`);
    await stopped;
    await counter.close();
  } finally {
    await office.close();
  }
}
