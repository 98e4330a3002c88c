import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const shared = {
  env: { AWS_EC2_METADATA_DISABLED: "true", AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true" },
  testTimeout: 180_000,
  hookTimeout: 180_000,
};

const manyGames = {
  // Loading the SDK and the rules afresh for each file would take a seventh of the run.
  isolate: false,
  // Games make much short-lived data, which Node's small default space would have it collect all the time.
  execArgv: ["--max-semi-space-size=64"],
};

/** Each of these folders has a command of its own, since it is slow or needs more than Node. */
const APART = { faults: manyGames, browser: {}, clients: {}, host: {}, package: {} };

export default defineConfig({
  test: {
    // Some tests wait for a server or a child process, so one worker to a core would leave the cores idle.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          ...shared,
          ...manyGames,
          name: "main",
          include: ["test/**/*.test.ts"],
          exclude: Object.keys(APART).map((folder) => `test/${folder}/**`),
        },
      },
      ...Object.entries(APART).map(([name, options]) => ({
        test: { ...shared, ...options, name, include: [`test/${name}/**/*.test.ts`] },
      })),
    ],
  },
});
