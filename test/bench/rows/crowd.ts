import { fillGames } from "../fill.ts";
import { against, compared, interleaved, type Row, times } from "../measure.ts";
import { metered } from "../meter.ts";
import { Table, withOffices } from "../table.ts";

const ROUNDS = 100;

export const crowd = (): Promise<Row> =>
  withOffices(2, async (offices) => {
    const [many, few] = await Promise.all(offices.map((office) => Table.open(office, "one-night", 10)));
    await fillGames(offices[0], 10_000 - 1);
    await fillGames(offices[1], 10 - 1);

    const time = compared(
      await interleaved(
        ROUNDS,
        () => many.post(),
        () => few.post(),
      ),
    );
    const counted = [[await metered(offices[0], () => many.post()), await metered(offices[1], () => few.post())]];
    const calls = compared(counted, (usage) => usage.calls.dynamodb);
    const units = compared(counted, (usage) => usage.readUnits);
    return {
      figure: times(time.ratio),
      holds: Math.max(time.ratio, calls.ratio, units.ratio) <= 1.2,
      details: [`${against(time, "ms")}; ${against(calls, "DynamoDB calls")}; ${against(units, "read units")}`],
    };
  });
