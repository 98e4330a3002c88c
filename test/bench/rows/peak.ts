import { describeRun, longMails } from "../long-mail.ts";
import { figure, type Row } from "../measure.ts";

export async function peak(): Promise<Row> {
  const runs = longMails().map((send) => send(1));
  return {
    figure: runs.map(({ megabytes }) => `${figure(megabytes)} MB`).join(", and "),
    holds: runs.every(({ megabytes }) => megabytes <= 256),
    details: runs.map(describeRun),
  };
}
