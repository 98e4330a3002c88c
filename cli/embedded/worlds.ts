import { type AwsWorld, awsWorld, type Surroundings } from "../../functions/aws/aws-world.ts";
import { type Clients, connect } from "../../functions/aws/clients.ts";
import { type Caller, credentialsOf, REGION } from "./account.ts";

/** A world that also shows its SDK clients. */
export type LocalWorld = AwsWorld & Clients;

export interface Worlds {
  of(caller: Caller): LocalWorld;
  close(): void;
}

/** Each caller gets SDK clients of its own, as each Lambda function would. */
export function openWorlds(shared: Surroundings, endpoint: string, maxAttempts: number | undefined): Worlds {
  process.env.AWS_EC2_METADATA_DISABLED = "true";
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  const worlds = new Map<Caller, LocalWorld>();
  function open(caller: Caller): LocalWorld {
    const clients = connect({ endpoint, region: REGION, credentials: credentialsOf(caller), maxAttempts });
    return { ...clients, ...awsWorld(clients, shared) };
  }
  return {
    of(caller) {
      const world = worlds.get(caller) ?? open(caller);
      worlds.set(caller, world);
      return world;
    },
    close() {
      for (const { dynamo, ses, s3, scheduler } of worlds.values()) {
        for (const client of [dynamo, ses, s3, scheduler]) client.destroy();
      }
    },
  };
}
