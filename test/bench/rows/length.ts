import { chanceFrom } from "../chance.ts";
import { fillPosts } from "../fill.ts";
import { against, compared, figure, interleaved, type Row, times } from "../measure.ts";
import { metered } from "../meter.ts";
import { Table, withOffices } from "../table.ts";

const AROUND = 20;

export const length = (): Promise<Row> =>
  withOffices(2, async (offices) => {
    const [late, early] = await Promise.all(offices.map((office) => Table.open(office, "classic", 30)));
    for (const [table, post] of [
      [late, 3000],
      [early, 30],
    ] as const) {
      // The first post by mail opens each reader's thread, which no later one does.
      await table.post();
      await fillPosts(table, post - AROUND - 1);
      // From here on both games get the same texts.
      table.chance = chanceFrom(2);
    }
    const timedPosts = (count: number) =>
      interleaved(
        count,
        () => late.post(),
        () => early.post(),
      );

    const before = await timedPosts(AROUND);
    const counted = [[await metered(offices[0], () => late.post()), await metered(offices[1], () => early.post())]];
    const time = compared([...before, ...(await timedPosts(AROUND))]);
    const [reads, units, bytes] = ["readCalls", "readUnits", "bytesWritten"].map((name) =>
      compared(counted, (usage) => usage[name]),
    );
    const [[{ writeUnits, bytesSent, calls }]] = counted;
    const readRatio = Math.max(reads.ratio, units.ratio);
    return {
      figure: `time ${times(time.ratio)}, reads ${times(readRatio)}, bytes written ${times(bytes.ratio)}`,
      holds: Math.max(time.ratio, readRatio, bytes.ratio) <= 1.2,
      details: [
        `${against(time, "ms")}; ${against(reads, "reads")}; ${against(units, "read units")}; ${against(bytes, "bytes")}`,
        `post 3,000 takes ${writeUnits} write units, and sends ${calls.ses} mails of ${figure(bytesSent / calls.ses)} bytes`,
      ],
    };
  });
