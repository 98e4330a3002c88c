import { connect, type World } from "../../functions/world/world.ts";
import { type Caller, credentialsOf, REGION, settingsOf } from "./account.ts";

export interface Worlds {
  of(caller: Caller): World;
  close(): void;
}

type Shared = Pick<World, "settings" | "monitor" | "now" | "sleep" | "entropy">;

/** Each caller gets SDK clients of its own, as each Lambda function would. */
export function openWorlds(shared: Shared, endpoint: string, maxAttempts: number | undefined): Worlds {
  process.env.AWS_EC2_METADATA_DISABLED = "true";
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  const worlds = new Map<Caller, World>();
  return {
    of(caller) {
      const world = worlds.get(caller) ?? {
        ...shared,
        ...connect(() => ({ endpoint, region: REGION, credentials: credentialsOf(caller), maxAttempts })),
        settings: settingsOf(caller, shared.settings),
      };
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
