import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { type Edge, onCircles } from "./support/circles.ts";

const sources = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.[jt]s$/.test(file))
    .map((file) => ({ path: join(folder, file), text: readFileSync(join(folder, file), "utf8") }));

const imports = (folder: string) =>
  sources(folder).flatMap(({ path, text }) =>
    [...text.matchAll(/(?:^(?:import|export|\})[^"=\n]* from |\bimport\(|^import )"([^"]+)"/gm)].map(([, name]) => ({
      path,
      name,
      ours: name.startsWith(".") ? join(dirname(path), name) : null,
    })),
  );

test.each([
  ["domain", /^domain\//],
  ["functions", /^(?:functions|domain)\//],
  ["infra", /^(?:infra\/|(?:functions\/(?:world\/deployment|aws\/environment)|domain\/game\/late-libraries)\.ts$)/],
  ["cli", /^(?!test\/)/],
])("%s imports only what lies below it", (folder, allowed) => {
  expect(imports(folder).length).toBeGreaterThan(0);
  expect(imports(folder).filter(({ ours }) => ours !== null && !allowed.test(ours))).toEqual([]);
});

const between = (folder: string): Edge[] => imports(folder).flatMap(({ path, ours }) => (ours ? [[path, ours]] : []));

/** A folder stands for the files directly in it. */
const asFolders = ([from, to]: Edge): Edge => [dirname(from), dirname(to)];

/** The two folders, side by side, that hold an import's ends at any depth. Nothing if one end is in their parent. */
function asSubtrees(edge: Edge): Edge[] {
  const [from, to] = asFolders(edge).map((folder) => folder.split("/"));
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  return depth > 0 && depth <= to.length ? [[from.slice(0, depth).join("/"), to.slice(0, depth).join("/")]] : [];
}

describe.each(["domain", "functions", "infra", "cli"])("%s has no import circle, types included,", (folder) => {
  test("among files", () => expect(onCircles(between(folder))).toEqual([]));
  test("among folders", () => expect(onCircles(between(folder).map(asFolders))).toEqual([]));
  test("among subtrees", () => expect(onCircles(between(folder).flatMap(asSubtrees))).toEqual([]));
});

test("a circle is found however long it is, also between subtrees whose folders have none", () => {
  const edges: Edge[] = [
    ["a/x/1.ts", "b/2.ts"],
    ["b/2.ts", "c/3.ts"],
    ["c/3.ts", "a/y/4.ts"],
    ["a/5.ts", "a/y/4.ts"],
  ];
  expect(onCircles(edges.map(asFolders))).toEqual([]);
  expect(onCircles(edges.flatMap(asSubtrees))).toEqual(["a -> b", "b -> c", "c -> a"]);
});

test("only the adapters and the handlers know of AWS", () => {
  const behindPorts = imports("functions").filter(({ path }) => !/^functions\/(?:aws\/|[^/]+$)/.test(path));
  const ofAws = /^(?:functions\/aws\/|@aws-)/;
  expect(behindPorts.filter(({ name, ours }) => ofAws.test(ours ?? name))).toEqual([]);
});

test("the domain has no I/O, no clock and no chance of its own", () => {
  const pure =
    /^(?:node:(?:crypto|url)|luxon|indefinite|pluralize|openskill|chrono-node\/en|csv-parse\/sync|jschardet|fastest-levenshtein|klona\/json|zod\/mini)$/;
  expect(imports("domain").filter(({ name, ours }) => ours === null && !pure.test(name))).toEqual([
    { path: "domain/game/late-libraries.ts", name: "node:module", ours: null },
  ]);
  const impure = /Date\.now|new Date\(\)|DateTime\.now|Math\.random|random(?:Bytes|Int|UUID)|process\./;
  expect(
    sources("domain")
      .filter(({ text }) => impure.test(text))
      .map(({ path }) => path),
  ).toEqual([]);
});
