import type { AwsConfig } from "../../functions/aws/config.ts";
import type { HandlerName } from "../../functions/world/deployment.ts";
import type { Monitor } from "../../functions/world/world.ts";
import type { ClockKind } from "../embedded/clock.ts";
import type { HandlerFactory } from "../embedded/handlers.ts";
import type { TableDefinition } from "../embedded/store/table-definition.ts";

/** Milliseconds since 1970, an ISO time, or a date. */
export type Time = number | string | Date;

export interface OfficeOptions {
  /** The data folder. Without one, everything is in memory. */
  readonly data?: string;
  /** Manual unless said otherwise. */
  readonly clock?: ClockKind;
  /** Where a new manual clock starts; the present by default. */
  readonly start?: Time;
  readonly config?: Partial<AwsConfig>;
  readonly entropy?: () => string;
  /** Stands in for the handlers' short back-offs, which otherwise take real time. */
  readonly sleep?: (ms: number) => Promise<void>;
  readonly table?: TableDefinition;
  readonly handlers?: Partial<Record<HandlerName, HandlerFactory>>;
  /** Silent by default. */
  readonly monitor?: Monitor;
  /** Hears once that the data folder takes no more writes. */
  readonly onDiskProblem?: (problem: Error) => void;
  /** How often the SDK tries each call; its own default is 3. */
  readonly maxAttempts?: number;
}
