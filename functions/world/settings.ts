import * as z from "zod/mini";
import { DEFAULTS, DESK_PATTERN, ENV } from "./deployment.ts";

const text = z.string().check(z.minLength(1));
const count = (fallback: number) => z._default(z.coerce.number().check(z.gte(1)), fallback);

const schema = z.object({
  table: text,
  bucket: text,
  domain: text.check(z.toLowerCase()),
  desk: z._default(z.string().check(z.regex(DESK_PATTERN)), DEFAULTS.desk),
  gms: z.pipe(
    text.check(z.toLowerCase()),
    z.transform((list) => list.split(",").map((entry) => entry.trim())),
  ),
  invitationsPerDay: count(DEFAULTS.invitationsPerDay),
  retentionDays: count(DEFAULTS.retentionDays),
  configurationSet: text,
  scheduleGroup: text,
  schedulerRoleArn: text,
  wakeArn: z.optional(text),
});

export type Settings = z.output<typeof schema>;

export function readSettings(env: Readonly<Record<string, string | undefined>>): Settings {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(ENV).map(([key, name]) => [key, env[name]])));
  if (parsed.success) return parsed.data;
  const names = parsed.error.issues.map((issue) => ENV[issue.path[0] as keyof typeof ENV]);
  throw new Error(`Missing or bad in the environment: ${names.join(", ")}`);
}

export const mayHost = ({ gms }: Settings, address: string): boolean =>
  gms.some(
    (entry) => entry === "*" || entry === address || (entry.startsWith("*@") && address.endsWith(entry.slice(1))),
  );
