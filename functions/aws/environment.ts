/** The variables by which the stack configures a Lambda function. */
export const ENV = {
  table: "HOWLPOST_TABLE",
  bucket: "HOWLPOST_BUCKET",
  domain: "HOWLPOST_DOMAIN",
  /** The front desk's local part. */
  desk: "HOWLPOST_DESK",
  /** Comma-separated: addresses, `*@example.com` for a whole domain, or `*` for anyone. */
  gms: "HOWLPOST_GMS",
  invitationsPerDay: "HOWLPOST_INVITATIONS_PER_DAY",
  retentionDays: "HOWLPOST_RETENTION_DAYS",
  /** Set only if the games' pages are served. */
  site: "HOWLPOST_PAGE_URL",
  configurationSet: "HOWLPOST_CONFIGURATION_SET",
  scheduleGroup: "HOWLPOST_SCHEDULE_GROUP",
  schedulerRoleArn: "HOWLPOST_SCHEDULER_ROLE_ARN",
  /** Not set on `wake` itself, which takes its ARN from its context. */
  wakeArn: "HOWLPOST_WAKE_ARN",
} as const;
