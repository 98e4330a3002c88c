import { handle } from "hono/aws-lambda";
import { connect } from "./aws/clients.ts";
import { cloudWatch } from "./aws/cloudwatch.ts";
import { readPageConfig } from "./aws/config.ts";
import { type PageWorld, site } from "./page/site.ts";

let world: PageWorld | undefined;

function deployed(): PageWorld {
  world ??= {
    config: readPageConfig(process.env),
    dynamo: connect().dynamo,
    monitor: cloudWatch(),
    now: () => Date.now(),
  };
  return world;
}

export const handler: ReturnType<typeof handle> = handle(site(deployed));
