import type { Ledger } from "./data/ledger.ts";

export interface Timer {
  readonly name: string;
  readonly at: number;
  /** The event that `wake` gets. */
  readonly input: unknown;
}

export interface KeptTimer extends Timer {
  readonly deleteAfter: boolean;
  /** It has fired and was not to be deleted, so its name is still in use. */
  readonly spent: boolean;
}

/** Timers by name, which outlive the process. Firing them is up to whoever watches the clock. */
export class TimerList<T extends KeptTimer = KeptTimer> {
  readonly #timers: Ledger<T>;

  constructor(timers: Ledger<T>) {
    this.#timers = timers;
  }

  get(name: string): T | undefined {
    return this.#timers.get(name);
  }

  add(timer: T): void {
    this.#timers.set(timer.name, timer);
  }

  /** Those yet to fire, earliest first. */
  pending(): Timer[] {
    return [...this.#timers.values()]
      .filter(({ spent }) => !spent)
      .sort((one, other) => one.at - other.at)
      .map(({ name, at, input }) => ({ name, at, input }));
  }

  next(): Timer | undefined {
    let first: T | undefined;
    for (const each of this.#timers.values()) if (!each.spent && (!first || each.at < first.at)) first = each;
    return first;
  }

  /** Ends a timer's life, as firing does. */
  complete(name: string): void {
    const timer = this.#timers.get(name);
    if (timer?.deleteAfter) this.#timers.delete(name);
    else if (timer) this.#timers.set(name, { ...timer, spent: true });
  }
}
