import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { MEMORY_MB } from "../../../functions/world/deployment.ts";
import { beside, scratch } from "../bundled.ts";
import { figure, type Row, times } from "../measure.ts";

const POSTS = 3;
const megabytes = (bytes: number) => `${figure(bytes / 2 ** 20, 1)} MB`;

export function heap(): Row {
  const flags = ["--expose-gc", `--max-old-space-size=${MEMORY_MB}`, "--import", "tsx"];
  const program = [beside("programs/office-heap.ts"), join(scratch, "office"), String(POSTS)];
  const { few, many } = JSON.parse(execFileSync(process.execPath, [...flags, ...program], { encoding: "utf8" }));
  return {
    figure: times(many.heap / few.heap),
    holds: many.heap <= 1.5 * few.heap,
    details: [few, many].map(
      ({ mails, heap, bytes }) => `${megabytes(heap)} after ${figure(mails)} mails, read back as ${megabytes(bytes)}`,
    ),
  };
}
