// Builds dist/, which is what the package ships. Types are checked by `npm run typecheck`, not here.
import { execSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
execSync("tsc --project tsconfig.build.json", { stdio: "inherit" });
cpSync("cli/office/page", "dist/cli/office/page", {
  recursive: true,
  filter: (path) => !path.endsWith("tsconfig.json"),
});
chmodSync("dist/cli/cli.js", 0o755);
