import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";
import { listen } from "../../../cli/common/listen.ts";
import { type HostSettings, readSettings } from "../../../cli/host/settings.ts";

export interface Smtp {
  readonly settings: HostSettings;
  readonly taken: { readonly to: string; readonly raw: string }[];
}

/** A server on loopback that refuses `<code>@example.com` with that code. */
export async function openSmtp(env: Record<string, string> = {}): Promise<Smtp> {
  const taken: Smtp["taken"] = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    closeTimeout: 1,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onAuth: ({ password }, _session, done) =>
      password === "moonlight" ? done(null, { user: "play" }) : done(new Error("No")),
    onRcptTo({ address }, _session, done) {
      const responseCode = Number.parseInt(address, 10);
      done(responseCode ? Object.assign(new Error(`Not ${address}`), { responseCode }) : null);
    },
    async onData(stream, { envelope }, done) {
      taken.push({ to: envelope.rcptTo[0]?.address ?? "", raw: Buffer.concat(await stream.toArray()).toString() });
      done();
    },
  });
  const port = await listen(server.server, 0);
  onTestFinished(() => new Promise<void>((closed) => server.close(closed)));
  const settings = readSettings({
    HOWLPOST_ADDRESS: "play@howlpost.test",
    HOWLPOST_IMAP: `imap://play:moonlight@127.0.0.1:${port}`,
    HOWLPOST_SMTP: `smtp://play:moonlight@127.0.0.1:${port}`,
    HOWLPOST_GMS: "gm@example.com",
    ...env,
  });
  return { settings, taken };
}
