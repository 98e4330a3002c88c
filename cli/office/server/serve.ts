import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Closers } from "../../common/closers.ts";
import { LOOPBACK, listen } from "../../common/listen.ts";
import { Problem } from "../../common/problem.ts";
import { api } from "../api/routes.ts";
import type { Office } from "../office.ts";
import { Samples } from "../sample/samples.ts";
import { openSmtp } from "./smtp.ts";

export interface Counter {
  readonly url: string;
  readonly smtpPort: number;
  /** Leaves the office open. */
  close(): Promise<void>;
}

/** Opens an office to the public: the page, the HTTP API and SMTP. A port left out is picked by the system. */
export function serve(office: Office, { port = 0, smtpPort = 0 } = {}): Promise<Counter> {
  return Closers.guard(async (closers) => {
    const smtp = closers.add(await openSmtp(office, smtpPort).catch(explain(smtpPort, "--smtp-port")));
    const samples = closers.add(new Samples(office));
    const listener = getRequestListener(api(office, samples, smtp.port).fetch, { overrideGlobalObjects: false });
    const http = createServer({ keepAliveTimeout: 0 }, listener);
    const taken = await listen(http, port).catch(explain(port, "--port"));
    closers.add({ close: () => http.close().closeAllConnections() });
    return { url: `http://${LOOPBACK}:${taken}`, smtpPort: smtp.port, close: () => closers.close() };
  });
}

const explain =
  (port: number, flag: string) =>
  (error: NodeJS.ErrnoException): never => {
    if (error.code === "EADDRINUSE") throw new Problem(`Port ${port} is in use. Pick another with ${flag}.`);
    if (error.code === "EACCES") throw new Problem(`Port ${port} is not open to this user. Pick another with ${flag}.`);
    throw error;
  };
