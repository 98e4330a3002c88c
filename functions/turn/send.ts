import { randomInt } from "node:crypto";
import type { LostTouch } from "../../domain/game/input.ts";
import { listNamed } from "../../domain/variants.ts";
import { type Envelope, envelopesOf } from "../outbound/envelopes.ts";
import { mimeOf } from "../outbound/mime.ts";
import type { Cursor } from "../store/outbox.ts";
import { stoppedAmong } from "../store/people.ts";
import type { StoredTurn } from "../store/stored-turn.ts";
import { METRICS } from "../world/deployment.ts";
import type { Handover } from "../world/ports.ts";
import type { World } from "../world/world.ts";
import { historyFor } from "./history.ts";
import { reportLostTouch } from "./lost-touch.ts";
import { missedEnvelopes, refOf, reportMissed } from "./missed.ts";

const WIDEST_WAVE = 12;
const MOST_IDLE_WAVES = 4;

export interface Sending {
  readonly world: World;
  readonly cursor: Cursor;
  /** Records the cursor. False if sending must stop here. */
  checkpoint(): Promise<boolean>;
}

/** Each reader's oldest unsent mail, so that a wave can go at once and every reader's order holds. */
function nextWave(envelopes: readonly Envelope[], sent: readonly number[], width: number): number[] {
  const [done, readers, wave] = [new Set(sent), new Set<string>(), [] as number[]];
  for (const [index, { to }] of envelopes.entries()) {
    if (done.has(index) || readers.has(to)) continue;
    readers.add(to);
    if (wave.push(index) === width) break;
  }
  return wave;
}

async function sendOne({ world, cursor }: Sending, turn: StoredTurn, envelope: Envelope): Promise<Handover> {
  const { thread, to, letter, dispatch } = envelope;
  const root = thread?.name === cursor.thread.name ? cursor.thread.roots[thread.reader] : undefined;
  const raw = await mimeOf(envelope, world.config, root ? await world.mailer.messageIds(root) : []);
  const handover = await world.mailer.send({ to, raw, game: turn.id, channel: letter.channel, ref: refOf(dispatch) });
  // A mail that is sent again may be of a thread that has closed.
  if (handover.outcome === "sent" && thread && !root && dispatch.attempt === 1) {
    if (cursor.thread.name !== thread.name) cursor.thread = { name: thread.name, roots: {} };
    cursor.thread.roots[thread.reader] = handover.id;
  }
  return handover;
}

/** Hands a turn's unsent mail to the mailer. False if some is left for later. */
export async function sendTurn(sending: Sending, turn: StoredTurn): Promise<boolean> {
  const { world, cursor } = sending;
  const envelopes = [
    ...(await missedEnvelopes(world, turn)),
    ...envelopesOf(world.config, turn, await historyFor(world, turn)),
  ];
  const stopped = await stoppedAmong(
    world,
    envelopes.map(({ to }) => to),
  );

  // News that follows only a covert list's mail would show a playing GM who is on it. The next mail brings it out anyway.
  const skip = async ({ to, letter }: Envelope, cause: LostTouch): Promise<void> => {
    if (!listNamed(letter.channel)?.covert) await reportLostTouch(world, turn.id, to, cause);
  };
  const attempt = async (index: number): Promise<Handover | null> => {
    const envelope = envelopes[index] as Envelope;
    const cause = stopped.get(envelope.to);
    const handover = cause ? null : await sendOne(sending, turn, envelope);
    if (handover?.outcome === "rejected")
      world.monitor.log("warn", "A mail was rejected", { game: turn.id, turn: turn.number, error: handover.error });
    if (handover?.outcome === "faulty") {
      world.monitor.log("error", "A mail was refused as faulty", {
        game: turn.id,
        turn: turn.number,
        error: handover.error,
      });
      const { to: address, letter, dispatch } = envelope;
      await reportMissed(world, {
        game: turn.id,
        address,
        cause: "faulty",
        channel: letter.channel,
        ref: refOf(dispatch),
      });
    }
    if (cause || handover?.outcome === "rejected") await skip(envelope, cause ?? "rejected");
    if (handover?.outcome !== "throttled" && handover?.outcome !== "held") cursor.sent.push(index);
    return handover;
  };

  let [width, idle] = [WIDEST_WAVE, 0];
  while (cursor.sent.length < envelopes.length) {
    const before = cursor.sent.length;
    const results = await Promise.allSettled(nextWave(envelopes, cursor.sent, width).map(attempt));
    const handovers = results.map((result) => {
      if (result.status === "rejected") throw result.reason;
      return result.value;
    });
    const gone = cursor.sent.length - before;
    idle = gone > 0 ? 0 : idle + 1;
    const stop = handovers.find(
      (each) => each?.outcome === "held" || (each?.outcome === "throttled" && idle >= MOST_IDLE_WAVES),
    );
    if (stop && "error" in stop) {
      world.monitor.count(METRICS.outboxHeld);
      world.monitor.log("warn", "The outbox is held", { game: turn.id, turn: turn.number, error: stop.error });
      return false;
    }
    if (cursor.sent.length < envelopes.length && !(await sending.checkpoint())) return false;
    if (handovers.some((each) => each?.outcome === "throttled")) {
      width = Math.max(1, gone);
      await world.sleep(500 + randomInt(700));
    }
  }
  return true;
}
