import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../cli/common/listen.ts";
import { flags, howlpost, started } from "./command.ts";
import { folder } from "./fixtures.ts";

async function expectOneLine(args, words) {
  const { code, stdout, stderr } = await howlpost(...args).ended;
  expect({ code, stdout, lines: stderr.trimEnd().split("\n") }).toEqual({
    code: 1,
    stdout: "",
    lines: [expect.stringContaining(words)],
  });
}

test("--help names every flag and command, and --version is the package's", async () => {
  const { stdout } = await howlpost("--help").ended;
  for (const word of [
    "--port",
    "--smtp-port",
    "--data",
    "--clock",
    "backup",
    "restore",
    "verify",
    "doctor",
    "redrive",
    "forget",
  ]) {
    expect(stdout).toContain(word);
  }
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(await howlpost("--version").ended).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
});

test.each([
  ["--prot 80", "Unknown option '--prot'"],
  ["--port", "argument missing"],
  ["--port 99999", "--port takes a number"],
  ["--clock fast", "--clock takes real or manual"],
  ["play", 'Unknown command "play"'],
])("%s is explained in one line", (args, words) => expectOneLine(args.split(" "), words));

test.each(["--port", "--smtp-port"])("a port in use is explained in one line that names %s", async (flag) => {
  const squatter = createServer();
  const port = await listen(squatter, 0);
  onTestFinished(() => squatter.close());
  await expectOneLine([...flags(folder()), flag, String(port)], `Port ${port} is in use. Pick another with ${flag}.`);
});

test("a data folder that is a file is explained in one line", async () => {
  const file = join(folder(), "file");
  writeFileSync(file, "");
  await expectOneLine(flags(file), "Cannot write to the data folder");
});

test("a data folder in use is explained in one line, and its holder closes quietly on Ctrl+C", async () => {
  const data = folder();
  const first = await started(data);
  await expectOneLine(flags(data), "Another post office or host is using the data folder");
  expect(await first.stop("SIGINT")).toMatchObject({ code: 0, stderr: "" });
});

test.each([
  ["the post office", "cli/office/server/start.ts", /\/(?:@aws-|@smithy|@middy|dynalite|classic-level)/],
  ...["receive", "wake", "sweep", "feedback", "page"].map((name) => [
    name,
    `functions/${name}.ts`,
    /libsql|classic-level/,
  ]),
])("%s loads no library that it does not need", async (_, entry, unwanted) => {
  const options = { bundle: true, write: false, metafile: true, platform: "node", format: "esm", packages: "external" };
  const { metafile } = await build({ entryPoints: [entry], ...options });
  const loaded = Object.values(metafile.inputs).flatMap(({ imports }) => imports);
  expect(loaded.filter(({ kind, path }) => kind !== "dynamic-import" && unwanted.test(`/${path}`))).toEqual([]);
});
