import { spawn } from "node:child_process";
import { once } from "node:events";
import { createTransport } from "nodemailer";
import { expect, onTestFinished, test } from "vitest";
import { client, folder, letter, office, served } from "../cli/fixtures.ts";

const FULL = /The disk of the data folder .* is full .* Make room/;

/** The real command, for which no file can grow past so many blocks of 512 bytes. */
async function cramped(data, blocks) {
  const command = [process.execPath, "--import", "tsx", "cli/cli.ts", "--port=0", "--smtp-port=0", "--clock=manual"];
  const child = spawn("sh", ["-c", `ulimit -f ${blocks} && exec "$@"`, "sh", ...command, "--data", data]);
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const ended = once(child, "close").then(() => stderr);
  const stop = () => child.kill("SIGKILL") && ended;
  onTestFinished(stop);
  const [greeting] = await Promise.race([once(child.stdout, "data"), ended.then((why) => Promise.reject(why))]);
  return { ...client(/http:\S+/.exec(greeting)[0]), smtpPort: Number(/SMTP .*:(\d+)/.exec(greeting)[1]), stop };
}

const hand = (api, { to, raw }) => api.post(`/api/mail?to=${encodeURIComponent(to)}`, raw);

test.for([6000, 7000])(
  "when the disk is full after %i blocks, callers are told, and the game goes on afterwards",
  async (blocks) => {
    const data = folder();
    const full = await cramped(data, blocks);
    const { guest } = (await full.post("/api/sample", { variant: "one-night" })).body;
    const inbox = (api) => api.get(`/api/mail?to=${guest.address}`);
    const [{ replyTo: to }] = await inbox(full);
    const mail = (text) => ({ to, raw: letter(guest.address, to, text) });

    let [refused, answer, acknowledged] = [undefined, { status: 200 }, 0];
    for (let count = 0; answer.status === 200 && count < 100; count++) {
      refused = mail("status");
      answer = await hand(full, refused);
      if (answer.status === 200) acknowledged++;
    }
    expect(answer).toEqual({ status: 507, body: { error: expect.stringMatching(FULL) } });
    expect(await full.post("/api/skip")).toEqual(answer);
    const smtp = createTransport({ host: "127.0.0.1", port: full.smtpPort });
    await expect(smtp.sendMail({ from: guest.address, to, text: "status" })).rejects.toMatchObject({
      responseCode: 452,
      response: expect.stringMatching(FULL),
    });
    const sent = await full.get("/api/mail");
    expect(await full.stop()).toMatch(FULL);

    const reopened = await office({ data });
    const after = await served(reopened);
    expect((await after.get("/api/mail")).slice(0, sent.length)).toEqual(sent);
    expect((await hand(after, refused)).status).toBe(200);
    // The invitation and an answer to each. As after a kill, the last mail sent may go out twice.
    expect([0, 1]).toContain((await inbox(after)).length - (1 + acknowledged + 1));
    await hand(after, mail("join"));
    for (let count = 0; count < 3; count++) await after.post("/api/skip");
    expect((await inbox(after)).map(({ kind }) => kind)).toContain("result");
  },
);
