import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { parseAddress } from "../../domain/language/address.ts";
import { counted } from "../../domain/wording/prose.ts";
import { type AwsWorld, awsWorld } from "../../functions/aws/aws-world.ts";
import { connect } from "../../functions/aws/clients.ts";
import { entropy } from "../../functions/world/world.ts";
import { LOCAL_CONFIG } from "../embedded/account.ts";
import { DEPLOYMENT_FLAGS, DEPLOYMENT_HELP, type Deployment, findDeployment } from "./deployment.ts";
import { exitCodeOf } from "./failure.ts";
import { forgetPerson } from "./forget-person.ts";

const HELP = `Usage: howlpost forget <address> [options]

Takes a person out of their running games, erases their addresses, names and own words
from every stored game, and deletes their raw mail. It cannot be undone.

${DEPLOYMENT_HELP}`;

/** It sends no mail and sets no timer, so only the table and the bucket matter. The sweep sends what it commits. */
const worldOf = ({ aws, table, bucket }: Deployment): AwsWorld =>
  awsWorld(connect(aws), {
    config: { ...LOCAL_CONFIG, table, bucket },
    monitor: { log() {}, count() {} },
    now: () => Date.now(),
    sleep: (ms) => sleep(ms),
    entropy,
  });

export function run(args: string[]): Promise<number> {
  return exitCodeOf("forget", async () => {
    const { values, positionals } = parseArgs({ args, allowPositionals: true, options: DEPLOYMENT_FLAGS });
    if (values.help) {
      console.log(HELP);
      return 0;
    }
    const address = positionals.length === 1 ? parseAddress(positionals[0] ?? "") : null;
    if (!address) {
      console.error("howlpost forget: name one address, as in howlpost forget ann@example.com");
      return 2;
    }
    const { games, mails } = await forgetPerson(worldOf(await findDeployment(values)), address);
    console.log(
      games + mails === 0
        ? `Nothing is stored of ${address}.`
        : `Erased ${address} from ${counted(games, "game")}, and deleted ${counted(mails, "raw mail")}.`,
    );
    return 0;
  });
}
