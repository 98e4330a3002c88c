/** Runs jobs one after another. A job that fails does not stop the next. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => {});
    return result;
  }

  /** Resolves once the jobs added so far have ended. */
  async settle(): Promise<void> {
    await this.#last;
  }
}
