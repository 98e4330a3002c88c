import { createRequire } from "node:module";

// Few mails need these libraries, so each is loaded on its first use and no cold start pays for it. `infra/bundle.ts`
// puts each beside a function's code, as a file of its own.

interface LateLibraries {
  /** Dates in plain words. */
  "chrono-node/en": typeof import("chrono-node/en");
  /** A roster from a spreadsheet, and the charset of an attached one. */
  "csv-parse/sync": typeof import("csv-parse/sync");
  jschardet: typeof import("jschardet");
  /** A club's ratings. */
  openskill: typeof import("openskill");
  /** For each sign, what it can be taken for in a new name. */
  "unhomoglyph/data.json": Readonly<Record<string, string>>;
}

export const LATE_LIBRARIES: readonly (keyof LateLibraries)[] = [
  "chrono-node/en",
  "csv-parse/sync",
  "jschardet",
  "openskill",
  "unhomoglyph/data.json",
];

export const library: <Name extends keyof LateLibraries>(name: Name) => LateLibraries[Name] = createRequire(
  import.meta.url,
);
