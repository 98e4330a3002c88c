import { Problem } from "../../common/problem.ts";

/** The data folder takes no more writes. Unlike other problems, it is no fault of the request that meets it. */
export class DiskProblem extends Problem {}

const FULL = /no space left|quota exceeded|EDQUOT|file too large/i;

export function diskProblem(folder: string, error: unknown): DiskProblem {
  const { message } = ((error as Error).cause ?? error) as Error;
  const [state, cure] = FULL.test(message) ? ["is full", "Make room"] : ["cannot be written", "Put that right"];
  return new DiskProblem(
    `The disk of the data folder ${folder} ${state} (${message}). ${cure}, then start Howlpost again.`,
  );
}

/**
 * Every write to a data folder passes through here, and the first that fails is the last. That leaves the folder as a
 * kill would, whereas LevelDB loses what is written after a torn record.
 */
export class Disk {
  readonly #folder: string;
  readonly #report: (problem: DiskProblem) => void;
  #problem: DiskProblem | undefined;

  constructor(folder: string, report: (problem: DiskProblem) => void = () => {}) {
    this.#folder = folder;
    this.#report = report;
  }

  /** Throws if a write has failed. Call it before acknowledging work whose errors a handler may have swallowed. */
  check(): void {
    if (this.#problem) throw this.#problem;
  }

  write(change: () => void): void {
    this.check();
    try {
      change();
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown): never {
    if (!this.#problem) {
      this.#problem = diskProblem(this.#folder, error);
      this.#report(this.#problem);
    }
    throw this.#problem;
  }
}
