/** Why a mail's text cannot be used. `our-mail`: a piece of our own mail cannot be told from the author's words. */
export type Fault = "too-long" | "too-deep" | "unreadable" | "our-mail";

/** Thrown inside the reader; `readMail` turns it into the reading's fault. */
export class ReadingError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault);
    this.fault = fault;
  }
}
