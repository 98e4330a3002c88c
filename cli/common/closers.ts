interface Closable {
  close(): unknown;
}

/** What has been opened so far, to be closed in the opposite order. */
export class Closers {
  readonly #opened: Closable[] = [];
  #closing: Promise<void> | undefined;

  /** If `open` fails half way, closes what it had opened. */
  static async guard<T>(open: (closers: Closers) => Promise<T>): Promise<T> {
    const closers = new Closers();
    try {
      return await open(closers);
    } catch (error) {
      await closers.close();
      throw error;
    }
  }

  add<T extends Closable>(opened: T): T {
    this.#opened.push(opened);
    return opened;
  }

  close(): Promise<void> {
    this.#closing ??= (async () => {
      for (const opened of this.#opened.toReversed()) await opened.close();
    })();
    return this.#closing;
  }
}
