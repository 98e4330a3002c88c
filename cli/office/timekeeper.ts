import { SWEEP_MINUTES } from "../../functions/world/deployment.ts";
import { Problem } from "../common/problem.ts";
import { Queue } from "../common/queue.ts";
import { ACCOUNT, arn, REGION } from "../embedded/account.ts";
import type { Clock } from "../embedded/clock.ts";
import type { Lambda } from "../embedded/lambda.ts";
import type { Timer, TimerList } from "../embedded/timers.ts";
import type { SentMail } from "./mail/sent-mail.ts";

/** Says how many times a timer fires when its time comes: 0 loses it, 2 fires it twice. */
export type Firings = (timer: Timer) => number;

/** Mail of these kinds goes out ahead of a deadline, so a skip does not stop for it. */
const FOREWARNINGS = new Set(["reminder", "report"]);
const MOST_TIMERS_A_SKIP = 500;

/** Fires the timers and runs the sweep as the clock passes. */
export class Timekeeper {
  firings: Firings | undefined;
  readonly #clock: Clock;
  readonly #timers: TimerList;
  readonly #lambda: Lambda;
  readonly #sent: SentMail;
  readonly #moves = new Queue();
  #intervals: NodeJS.Timeout[] = [];

  constructor(clock: Clock, timers: TimerList, lambda: Lambda, sent: SentMail) {
    this.#clock = clock;
    this.#timers = timers;
    this.#lambda = lambda;
    this.#sent = sent;
  }

  async start(): Promise<void> {
    await this.fireDue();
    await this.sweep();
    if (this.#clock.kind === "manual") return;
    this.#intervals = [
      setInterval(() => this.#moves.add(() => this.fireDue()), 1000),
      setInterval(() => this.#moves.add(() => this.sweep()), SWEEP_MINUTES * 60_000),
    ];
  }

  async stop(): Promise<void> {
    for (const interval of this.#intervals) clearInterval(interval);
    await this.settle();
  }

  async settle(): Promise<void> {
    await this.#moves.settle();
    await this.#lambda.settle();
  }

  fireDue(): Promise<void> {
    return this.#fireUpTo(this.#clock.now());
  }

  async sweep(): Promise<void> {
    await this.#lambda.invoke("sweep", {
      version: "0",
      source: "aws.events",
      "detail-type": "Scheduled Event",
      account: ACCOUNT,
      region: REGION,
      time: new Date(this.#clock.now()).toISOString(),
      resources: [arn("events", "rule/howlpost-sweep")],
      detail: {},
    });
  }

  moveTo(time: number): Promise<void> {
    return this.#moves.add(async () => {
      if (!Number.isFinite(time)) throw new Problem("The clock needs a time to move to.");
      if (time < this.#clock.now()) {
        throw new Problem(`The clock only moves forward, and it is ${new Date(this.#clock.now()).toISOString()}.`);
      }
      await this.#fireUpTo(time);
      this.#clock.advanceTo(time);
      await this.sweep();
      await this.#lambda.settle();
    });
  }

  /** A timer does not say what it is for, and may be stale, so a deadline is known by the mail that it causes. */
  skip(): Promise<boolean> {
    return this.#moves.add(async () => {
      const before = this.#sent.lastSeq;
      const reached = (): boolean =>
        [...this.#sent.dispatchesAfter(before)].some(({ kind }) => !FOREWARNINGS.has(kind));
      for (let count = 0; count < MOST_TIMERS_A_SKIP && !reached(); count++) {
        const timer = this.#timers.next();
        if (!timer) break;
        await this.#fireUpTo(timer.at);
      }
      await this.sweep();
      await this.#lambda.settle();
      return reached();
    });
  }

  async #fireUpTo(time: number): Promise<void> {
    for (let timer = this.#timers.next(); timer && timer.at <= time; timer = this.#timers.next()) {
      this.#clock.advanceTo(timer.at);
      this.#timers.complete(timer.name);
      for (let left = this.firings?.(timer) ?? 1; left > 0; left--) await this.#lambda.invoke("wake", timer.input);
    }
  }
}
