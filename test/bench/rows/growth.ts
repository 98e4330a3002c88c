import { MEMORY_MB } from "../../../functions/world/deployment.ts";
import { describeRun, longMails } from "../long-mail.ts";
import { type Row, times } from "../measure.ts";

export async function growth(): Promise<Row> {
  const pairs = longMails().map((send) => [send(1), send(10)]);
  const ratios = pairs.map(([short, long]) => long.seconds / short.seconds);
  return {
    figure: ratios.map(times).join(", and "),
    holds: Math.max(...ratios) <= 12 && pairs.flat().every(({ megabytes }) => megabytes <= MEMORY_MB),
    details: pairs.flat().map(describeRun),
  };
}
