import { feedback } from "../../functions/feedback.ts";
import { receive } from "../../functions/receive.ts";
import { sweep } from "../../functions/sweep.ts";
import { wake } from "../../functions/wake.ts";

const DAY = 24 * 3_600_000;

/** Options for a post office whose mailer has a host's daily allowance, and the most that any 24 hours have used of it. */
export function rationed(most: number) {
  const sentAt: number[] = [];
  const usage = { peak: 0 };
  const limit = (world) => {
    const used = () => sentAt.filter((at) => at > world.now() - DAY).length;
    const send = (mail) => {
      sentAt.push(world.now());
      usage.peak = Math.max(usage.peak, used());
      return world.mailer.send(mail);
    };
    return { ...world, mailer: { ...world.mailer, send, allowance: () => ({ most, used: used() }) } };
  };
  const handlers = Object.entries({ receive, wake, sweep, feedback }).map(([name, handlerIn]) => [
    name,
    (worldOf) => handlerIn(() => limit(worldOf())),
  ]);
  return { usage, options: { handlers: Object.fromEntries(handlers) } };
}
