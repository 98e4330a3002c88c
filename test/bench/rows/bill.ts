import assert from "node:assert/strict";
import { feedback } from "../../../functions/feedback.ts";
import { receive } from "../../../functions/receive.ts";
import { sweep } from "../../../functions/sweep.ts";
import { wake } from "../../../functions/wake.ts";
import { SWEEP_MINUTES } from "../../../functions/world/deployment.ts";
import { HOUR, linksIn, MailGame, MINUTE } from "../../support/mail-game.ts";
import { figure, type Row, sum, times } from "../measure.ts";
import { metered } from "../meter.ts";
import { lambdaSeconds, otherCharges, sesCharge } from "../prices.ts";
import { Table, withOffices } from "../table.ts";
import { NAMES } from "../talk.ts";

const POSTS = 150;
const DAY = 24 * HOUR;

/** Counts invocations, their processor time and their log lines. That time includes the stand-ins' and the meter's. */
function watchedHandlers() {
  const ran = { invocations: {}, cpuMs: 0, logLines: 0 };
  const handlers = {};
  for (const [name, handlerIn] of Object.entries({ receive, wake, sweep, feedback })) {
    ran.invocations[name] = 0;
    handlers[name] = (world) => {
      const handler = handlerIn(world);
      return async (event, context) => {
        const start = process.cpuUsage();
        await handler(event, context);
        ran.cpuMs += sum(Object.values(process.cpuUsage(start))) / 1000;
        ran.invocations[name]++;
      };
    };
  }
  const log = () => ran.logLines++;
  return { ran, options: { handlers, monitor: { log, count: log } } };
}

/** From the set-up mail to the result, with a sweep at each of its times. Both phases run to their deadlines. */
async function play(office) {
  const game = new MailGame(office, NAMES.slice(0, 10), 1);
  const step = () => game.wait(SWEEP_MINUTES * MINUTE);
  const until = async (kind: string) => {
    const end = office.now() + 7 * DAY;
    while (game.inbox("Ann", kind).length === 0 && office.now() < end) await step();
    game.last("Ann", kind);
  };
  await game.create("one-night");
  await game.joinAll();
  for (const name of game.names.slice(1)) {
    const choice = linksIn(game.last(name, "role")).find(({ body }) => /^(?:ready|pass|take \w|copy \w+)$/.test(body));
    await game.ok(name, choice.body);
  }
  await until("finding");

  const table = new Table(game);
  while (table.posts < POSTS) {
    await table.post();
    for (let steps = 0; steps < 2; steps++) await step();
  }
  for (const name of game.names) await game.ok(name, name === "Ann" ? "vote Bob" : "vote Ann");
  await until("result");
}

export async function bill(): Promise<Row> {
  const { ran, options } = watchedHandlers();
  const { counted, days } = await withOffices(
    1,
    async ([office]) => {
      const start = office.now();
      const counted = await metered(office, async () => {
        await play(office);
        await office.moveClock(office.now() + (office.world.config.retentionDays + 1) * DAY);
      });
      return { counted, days: (office.now() - start) / DAY };
    },
    options,
  );
  const usage = { ...counted, ...ran };
  assert(usage.bytesStored < usage.mostBytesStored / 10, "The game was not deleted");

  const [ses, others] = [sesCharge(usage), otherCharges(usage, days)];
  const total = ses + sum(Object.values(others));
  const dollars = (amount: number) => `$${amount.toFixed(5)}`;
  const listed = (counts, show = figure) =>
    Object.entries(counts)
      .map(([name, n]) => `${name} ${show(n)}`)
      .join(", ");
  return {
    figure: times(total / ses),
    holds: total / ses <= 1.1,
    details: [
      `${dollars(total)} in all: ${listed({ SES: ses, ...others }, dollars)}`,
      `calls: ${listed(usage.calls)}`,
      `invocations: ${listed(usage.invocations)}; ${figure(lambdaSeconds(usage))} s`,
      `DynamoDB: ${figure(usage.writeUnits)} write units, ${figure(usage.readUnits)} read units`,
      `bytes: ${listed({ sent: usage.bytesSent, received: usage.bytesReceived, stored: usage.mostBytesStored })}`,
    ],
  };
}
