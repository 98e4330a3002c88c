import { readFileSync } from "node:fs";
import { App } from "aws-cdk-lib";
import { BadSettings } from "./settings.ts";
import { type Given, givenSettings, howlpostStack } from "./stack.ts";

const EXAMPLE: Given = { domain: "wolves.example.com", gms: "gm@example.com", alarmAddress: "alarms@example.com" };
/** The CDK deploys a stack only to the account that it names, and nobody has this one. */
const NO_ACCOUNT = { account: "000000000000", region: "us-east-1" };

// `npm run synth` runs this file without the `cdk` command, which would pass on the context and the folder.
const { context } = JSON.parse(readFileSync(new URL("../cdk.json", import.meta.url), "utf8"));
const app = new App({ context, outdir: process.env.CDK_OUTDIR ?? "cdk.out", autoSynth: false });
const given = givenSettings(app, process.env);

try {
  if (process.argv.includes("--or-example") && Object.keys(given).length === 0) {
    console.error("No settings are given, so this is an example that cannot be deployed. See docs/deploying.md.");
    howlpostStack(app, EXAMPLE, NO_ACCOUNT);
  } else {
    howlpostStack(app, given);
  }
  console.error(`Synthesized to ${app.synth().directory}`);
} catch (error) {
  if (!(error instanceof BadSettings)) throw error;
  console.error(`${error.message}\nSet them under "context" in cdk.json. See docs/deploying.md.`);
  process.exitCode = 1;
}
