import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const sources = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => ({ path: join(folder, file), text: readFileSync(join(folder, file), "utf8") }));

const imports = (folder: string) =>
  sources(folder).flatMap(({ path, text }) =>
    [...text.matchAll(/(?:\bfrom |\bimport\(|^import )"([^"]+)"/gm)].map(([, name]) => ({
      path,
      name,
      ours: name.startsWith(".") ? join(dirname(path), name) : null,
    })),
  );

test.each([
  ["domain", /^domain\//],
  ["functions", /^(?:functions|domain)\//],
  ["infra", /^(?:infra\/|functions\/(?:world\/deployment|aws\/environment)\.ts$)/],
  ["cli", /^(?!test\/)/],
])("%s imports only what lies below it", (folder, allowed) => {
  expect(imports(folder).length).toBeGreaterThan(0);
  expect(imports(folder).filter(({ ours }) => ours !== null && !allowed.test(ours))).toEqual([]);
});

test("the domain has no I/O, no clock and no chance of its own", () => {
  const pure = /^(?:node:(?:crypto|url)|luxon|chrono-node\/en|csv-parse\/sync|fastest-levenshtein|zod\/mini)$/;
  expect(imports("domain").filter(({ name, ours }) => ours === null && !pure.test(name))).toEqual([]);
  const impure = /Date\.now|new Date\(\)|DateTime\.now|Math\.random|random(?:Bytes|Int|UUID)|process\./;
  expect(
    sources("domain")
      .filter(({ text }) => impure.test(text))
      .map(({ path }) => path),
  ).toEqual([]);
});
