import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { openDataFolder } from "../../../cli/data/folder.ts";
import { values } from "../../../cli/data/values.ts";
import { DAY } from "../../../domain/game/time.ts";
import { awsOffice } from "../../aws/office.ts";
import { copyOf, office } from "../fixtures.ts";

const MIGRATED = ["howlpost.db", "howlpost.lock", "inboxes.json", "lock"];
const filesIn = (data) => readdirSync(data).filter((name) => !/-(?:wal|shm)$/.test(name));

async function opened(data, look) {
  const folder = await openDataFolder(data);
  try {
    return await look(folder);
  } finally {
    await folder.close();
  }
}

const everything = ({ database }) =>
  database
    .all("SELECT name FROM sqlite_schema WHERE type = 'table'")
    .map(({ name }) => JSON.stringify([name, database.all(`SELECT * FROM ${name}`)]));

/** Takes the folder's lock as an earlier release does. */
async function oldLock(data, name = "lock") {
  const level = new ClassicLevel(join(data, name));
  await level.open();
  return level;
}

test("a host's folder keeps its place in the mailbox and what it has sent, and no old file", async () => {
  const data = copyOf("format-2-host");
  const lines = readFileSync(join(data, "postbook.jsonl"), "utf8").trim().split("\n");
  const [first, second] = lines.map((line) => JSON.parse(line)[1]);
  const changes = [[first.id, { ...first, bounced: true }], [JSON.parse(lines[2])[0]]];
  appendFileSync(join(data, "postbook.jsonl"), changes.map((change) => `${JSON.stringify(change)}\n`).join(""));
  const rowOf = ({ at, ...rest }, state) => ({
    ...{ ...rest, state, address: null, raw: null },
    ...{ queued_at: at, first_sent_at: at, sent_at: at },
  });

  await opened(data, ({ database }) => {
    expect(values(database, "bookmarks").get("INBOX")).toMatchObject({ folder: "INBOX", uid: 11 });
    expect(["first", "last"].map(values(database, "heartbeat").get)).toEqual([expect.any(Number), 1798688458738]);
    const outgoing = database.all("SELECT * FROM outgoing ORDER BY seq");
    expect(outgoing).toHaveLength(lines.length - 1);
    expect(outgoing.slice(0, 2)).toMatchObject([rowOf(first, "failed"), rowOf(second, "sent")]);
  });
  expect(filesIn(data)).toEqual(MIGRATED);
  await expect(oldLock(data)).rejects.toThrow();
});

test.each(["format-1", "format-2"])("the store of %s answers as its table did", async (name) => {
  const data = copyOf(name);
  const idle = Object.fromEntries(["wake", "sweep"].map((handler) => [handler, () => async () => {}]));
  const aws = await awsOffice({ tableFolder: join(data, "table"), handlers: idle });
  const [ann, desk, at] = ["ann.1@example.com", { name: "desk", most: 3, per: DAY }, aws.now()];
  const old = aws.world.store;
  await old.people.stopMail(ann, "bounced");
  await old.people.standOffer(ann, "offer", at);
  await old.people.claimOffer(ann, "offer", "yes");
  await old.spend(desk, { owner: ann, inputId: "spent", amount: 3, at });
  await old.outboxes.beginSweep([...(await old.due(Number.MAX_SAFE_INTEGER)).keys()][0], 7);
  async function answersOf({ turns, outboxes, people, due, spend }) {
    const games = await due(Number.MAX_SAFE_INTEGER);
    const answers = [[...games], await people.gamesOf(ann), await people.stoppedAmong([ann])];
    for (const id of games.keys()) {
      answers.push(await outboxes.cursor(id), await outboxes.unfinishedSweep(id));
      for await (const turn of turns.between(id, 1)) answers.push(turn);
    }
    for (const mail of ["other", "yes"]) answers.push(await people.claimOffer(ann, "offer", mail));
    for (const inputId of ["other", "spent"]) answers.push(await spend(desk, { owner: ann, inputId, amount: 1, at }));
    return answers;
  }
  const before = await answersOf(old);
  await aws.close();
  expect(before[1]).toHaveLength(1);

  // An index entry that a kill had left without its item.
  const table = await oldLock(data, "table");
  const stale = { dueKey: { S: "due" }, due: { N: "1" }, pk: { S: "game#gone" }, sk: { S: "turn#000000001" } };
  await table.put("index-global~howlpost~by-due~stale", JSON.stringify(stale));
  await table.close();

  await opened(data, async ({ store, database }) => {
    expect(await answersOf(store)).toEqual(before);
    expect(database.all("SELECT DISTINCT format FROM turns")).toEqual([{ format: Number(name.at(-1)) }]);
    const { game, input } = database.get("SELECT game, input FROM turns WHERE input IS NOT NULL");
    expect(await store.turns.hasInput(game, input)).toBe(true);
  });
});

test("an office keeps its inboxes, clock, sample and bots, past stumps, deletions and a torn last line", async () => {
  const data = copyOf("format-2");
  for (const name of ["sent", "received"]) mkdirSync(join(data, name));
  const line = (seq) => JSON.stringify([String(seq), { seq, to: "zoe@example.com", kind: "post", time: seq }]);
  writeFileSync(join(data, "sent.jsonl"), `${line(1)}\n["1"]\n["2",{"seq${line(2)}\n${line(3).slice(0, 20)}`);
  for (const seq of [1, 2, 3]) writeFileSync(join(data, "sent", `${seq}.eml`), `Subject: Zoë ${seq}\r\n\r\nHello`);
  writeFileSync(join(data, "received", "a.eml"), "A secret");
  writeFileSync(join(data, "bots.jsonl"), '["Ada",1]\n["Bo",{"x":["y"["Cy",["z"]]\n["Di",4]\n["Di"]\n["Ed",5]');
  writeFileSync(join(data, "sample.jsonl"), '["current",{"since":2}]\n');

  const post = await office({ data });
  expect(await post.mailAfter(0, { to: "zoe@example.com" })).toMatchObject([
    { seq: 1, subject: "Zoë 1", kind: "post", date: new Date(1).toISOString() },
    { seq: 2, subject: "Zoë 2" },
  ]);
  const bots = values(post.database, "bots");
  expect(["Ada", "Bo", "Cy", "Di", "Ed"].map(bots.get)).toEqual([1, undefined, ["z"], undefined, undefined]);
  expect([values(post.database, "sample").get("current"), post.now()]).toEqual([{ since: 2 }, 1799139920000]);
  expect(filesIn(data)).toEqual(MIGRATED);
});

test("damage is named, and the folder is left for the earlier release or another try", async () => {
  const data = copyOf("format-2");
  writeFileSync(join(data, "bots.jsonl"), '["Ada",1]\nnonsense\n');
  await expect(openDataFolder(data)).rejects.toThrow(/bots.jsonl is damaged at line 2/);
  await (await oldLock(data)).close();
  rmSync(join(data, "bots.jsonl"));
  expect(await opened(data, everything)).toEqual(await opened(copyOf("format-2"), everything));

  const torn = copyOf("format-2");
  rmSync(join(torn, "table", "000009.ldb"));
  await expect(openDataFolder(torn)).rejects.toThrow(/could not be migrated \(.*missing/);
  expect(existsSync(join(torn, "timers.jsonl"))).toBe(true);
});

test.each(["lock", "table"])("a folder is not migrated while an earlier release holds its %s", async (name) => {
  const data = copyOf("format-2-host");
  const held = await oldLock(data, name);
  await expect(openDataFolder(data)).rejects.toThrow("Another post office or host is using");
  await held.close();
  expect(await opened(data, everything)).toEqual(await opened(copyOf("format-2-host"), everything));
});

test("old files that are put beside a database neither replace it nor are deleted", async () => {
  const data = copyOf("format-2-host");
  await opened(data, everything);
  cpSync(copyOf("format-2"), data, { recursive: true });
  await expect(openDataFolder(data)).rejects.toThrow("holds both");
  expect(existsSync(join(data, "table", "CURRENT"))).toBe(true);
});

/** The program is started many times, so it is compiled once. It lies where it finds the libraries. */
function compiled(name) {
  const folder = mkdtempSync(join("node_modules", ".howlpost-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [source, outfile] = [join(import.meta.dirname, name), join(folder, "program.mjs")];
  buildSync({ entryPoints: [source], outfile, bundle: true, packages: "external", platform: "node", format: "esm" });
  return outfile;
}

test("a migration that is killed at any step is finished by the next start", async () => {
  const whole = await opened(copyOf("format-2-host"), everything);
  const program = compiled("killed.ts");
  let [step, signal] = [0, "SIGKILL"];
  while (signal) {
    const data = copyOf("format-2-host");
    await (await oldLock(data)).close();
    const child = spawn(process.execPath, [program, data, String(++step)], { stdio: "inherit" });
    const [code, by] = await once(child, "exit");
    signal = by;
    expect(code).toBe(signal ? null : 0);
    expect(await opened(data, everything), `step ${step}`).toEqual(whole);
    expect(filesIn(data)).toEqual(MIGRATED);
  }
  expect(step).toBeGreaterThan(12);
});
