import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";

export const LOOPBACK = "127.0.0.1";

/** Resolves to the port taken, which the system picks if `port` is 0. */
export async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, LOOPBACK), "listening");
  return (server.address() as AddressInfo).port;
}
