import { Logger } from "@aws-lambda-powertools/logger";
import { Metrics } from "@aws-lambda-powertools/metrics";
import { METRICS } from "../world/deployment.ts";
import type { Monitor } from "../world/world.ts";

export function cloudWatch(): Monitor {
  const logger = new Logger({ serviceName: METRICS.service });
  const metrics = new Metrics({ namespace: METRICS.namespace, serviceName: METRICS.service });
  return {
    log: (level, message, fields) => logger[level](message, fields),
    count: (metric) => void metrics.singleMetric().addMetric(metric, "Count", 1),
  };
}
