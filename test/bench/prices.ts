import { MEMORY_MB, RAW_MAIL_DAYS } from "../../functions/world/deployment.ts";
import { sum } from "./measure.ts";

const [MILLION, GB] = [1e6, 2 ** 30];

/** Dollars, with no free tier. The lowest price for sending is the hardest on the ratio. */
const PRICES = {
  mailOut: 0.1 / 1000,
  mailIn: 0.1 / 1000,
  chunkIn: 0.09 / 1000,
  byteOut: 0.12 / GB,
  writeUnit: 0.625 / MILLION,
  readUnit: 0.125 / MILLION,
  tableByteMonth: (0.25 + 0.2) / GB,
  invocation: 0.2 / MILLION,
  gbSecond: 0.0000133,
  s3Put: 0.005 / 1000,
  s3Get: 0.0004 / 1000,
  s3ByteMonth: 0.023 / GB,
  schedule: 1 / MILLION,
  logByte: (0.5 + 0.03) / GB,
};

/** What cannot be counted without AWS. */
const ASSUMED = {
  latencyMs: { dynamodb: 10, ses: 100, s3: 50, scheduler: 100 },
  coldStartMs: 1000,
  /** Lambda gives a whole core at this much memory, and a share of one below it. */
  megabytesPerCore: 1769,
  logBytesPerInvocation: 400,
  logBytesPerLine: 400,
};

const CHUNK_BYTES = 256 * 1024;

/** Each call is waited for in turn, and every invocation but the sweep's starts cold. */
export function lambdaSeconds({ calls, cpuMs, invocations }) {
  const waiting = sum(Object.entries(calls).map(([service, count]) => count * ASSUMED.latencyMs[service]));
  const starting = (sum(Object.values(invocations)) - invocations.sweep) * ASSUMED.coldStartMs;
  return (waiting + starting + cpuMs * Math.max(1, ASSUMED.megabytesPerCore / MEMORY_MB)) / 1000;
}

/** Chunks are counted over all mail together. A chunk for each mail would raise this side, and lower the ratio. */
export const sesCharge = ({ calls, invocations, bytesReceived }) =>
  calls.ses * PRICES.mailOut +
  invocations.receive * PRICES.mailIn +
  Math.floor(bytesReceived / CHUNK_BYTES) * PRICES.chunkIn;

export function otherCharges(usage, daysStored: number) {
  const { calls, readUnits, writeUnits, mostBytesStored, bytesSent, bytesReceived, logLines } = usage;
  const invocations = sum(Object.values(usage.invocations));
  return {
    Lambda: invocations * PRICES.invocation + lambdaSeconds(usage) * (MEMORY_MB / 1024) * PRICES.gbSecond,
    DynamoDB:
      writeUnits * PRICES.writeUnit +
      readUnits * PRICES.readUnit +
      mostBytesStored * (daysStored / 30) * PRICES.tableByteMonth,
    "data out": bytesSent * PRICES.byteOut,
    S3:
      usage.invocations.receive * PRICES.s3Put +
      calls.s3 * PRICES.s3Get +
      bytesReceived * (RAW_MAIL_DAYS / 30) * PRICES.s3ByteMonth,
    logs: (invocations * ASSUMED.logBytesPerInvocation + logLines * ASSUMED.logBytesPerLine) * PRICES.logByte,
    Scheduler: calls.scheduler * PRICES.schedule,
  };
}
