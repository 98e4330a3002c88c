import type { Ledger } from "./data/ledger.ts";

export type ClockKind = "manual" | "real";

export interface Clock {
  readonly kind: ClockKind;
  now(): number;
  /** Never goes back. */
  advanceTo(time: number): void;
}

/** A manual clock is kept as its time, a real one as its lead over the machine's. */
export type ClockState = { readonly time: number } | { readonly offset: number };

const KEY = "clock";

const read = (state: ClockState): number => ("time" in state ? state.time : Date.now() + state.offset);

/** The time in a data folder, whose clock is left as it is. */
export const storedTime = (ledger: Ledger<ClockState>): number => read(ledger.get(KEY) ?? { offset: 0 });

/** `start` counts only for a manual clock in a new data folder. */
export function openClock(kind: ClockKind, ledger: Ledger<ClockState>, start?: number): Clock {
  const stored = ledger.get(KEY);
  let state: ClockState;
  if (kind === "manual") state = { time: stored ? read(stored) : (start ?? Math.floor(Date.now() / 1000) * 1000) };
  else if (stored && "offset" in stored) state = stored;
  else state = { offset: stored ? Math.max(0, stored.time - Date.now()) : 0 };
  ledger.set(KEY, state);

  return {
    kind,
    now: () => read(state),
    advanceTo(time) {
      if (time <= read(state)) return;
      const next = kind === "manual" ? { time } : { offset: time - Date.now() };
      ledger.set(KEY, next);
      state = next;
    },
  };
}
