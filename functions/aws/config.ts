import * as z from "zod/mini";
import { configSchema } from "../world/config.ts";
import { ENV } from "./environment.ts";

const name = z.string().check(z.minLength(1));

const schema = z.extend(configSchema, {
  bucket: name,
  configurationSet: name,
  scheduleGroup: name,
  schedulerRoleArn: name,
  wakeArn: name,
});

/** A deployment's config, with the names of its resources. */
export type AwsConfig = z.output<typeof schema>;

/** `ownArn` stands in for the ARN of `wake`, which the stack cannot tell `wake` itself. */
export function readConfig(given: Readonly<Record<string, string | undefined>>, ownArn?: string): AwsConfig {
  const env: typeof given = { [ENV.wakeArn]: ownArn, ...given };
  const parsed = schema.safeParse(
    Object.fromEntries(Object.entries(ENV).map(([key, variable]) => [key, env[variable]])),
  );
  if (parsed.success) return parsed.data;
  const variables = parsed.error.issues.map((issue) => ENV[issue.path[0] as keyof typeof ENV]);
  throw new Error(`Missing or bad in the environment: ${variables.join(", ")}`);
}
