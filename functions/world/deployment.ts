// The names on which the handlers, the stack and the post office must agree.

export const HANDLERS = ["receive", "wake", "sweep", "feedback"] as const;
export type HandlerName = (typeof HANDLERS)[number];

/** A stack may also serve the games' pages. */
export type FunctionName = HandlerName | "page";

export const DEFAULTS = { desk: "play", invitationsPerDay: 100, retentionDays: 90 } as const;

/** Leaves room for "+" and a reply secret within the 64 characters of a local part. */
export const DESK_PATTERN = /^[a-z0-9](?:[a-z0-9._-]{0,18}[a-z0-9])?$/;

/** Every key is a string but `due`, a number. Both indexes project keys only. */
export const TABLE = {
  partitionKey: "pk",
  sortKey: "sk",
  timeToLive: "expires",
  inputIndex: { name: "by-input", sortKey: "input" },
  dueIndex: { name: "by-due", partitionKey: "dueKey", sortKey: "due" },
} as const;

/** The time-out of every handler. An outbox's lease outlasts it. */
export const TIMEOUT_SECONDS = 120;
export const MEMORY_MB = 512;
export const SWEEP_MINUTES = 5;
export const RAW_MAIL_DAYS = 14;

/** Metrics carry one dimension, `service`. */
export const METRICS = {
  namespace: "Howlpost",
  service: "howlpost",
  outboxHeld: "OutboxHeld",
  mailSetAside: "MailSetAside",
} as const;
