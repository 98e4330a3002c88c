import { entryOf } from "../../../infra/bundle.ts";
import { beside, bundled, inNewProcess } from "../bundled.ts";
import { against, compared, figure, interleaved, type Row, times } from "../measure.ts";

const ROUNDS = 51;

export async function load(): Promise<Row> {
  const loading = (file: string) => () => inNewProcess(beside("programs/load.mjs"), file);
  const [receive, clients] = [entryOf("receive"), beside("programs/clients-only.ts")].map(bundled);
  const pairs = await interleaved(ROUNDS, loading(receive), loading(clients));
  const time = compared(pairs, ({ ms }) => ms);
  const whole = compared(pairs, ({ processMs }) => processMs);
  const megabytes = Math.max(...pairs.map(([ours]) => ours.megabytes));
  return {
    figure: `${times(time.ratio)}, ${figure(megabytes)} MB`,
    holds: time.ratio <= 2.5 && megabytes <= 128,
    details: [against(time, "ms"), `with Node's own start: ${against(whole, "ms")}, ${times(whole.ratio)}`],
  };
}
