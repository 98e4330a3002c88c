import type { Rules } from "../game/contract.ts";
import type { Mail } from "../game/input.ts";
import type { Person, PersonId } from "../game/person.ts";

/** A mail, with who wrote it. */
export interface Incoming extends Mail {
  readonly id: PersonId;
  readonly person: Person;
  /** It waited for `allow`. */
  readonly released: boolean;
  /** Its writer has said `post it`. */
  readonly asItIs: boolean;
  /** An earlier mail said `quit`, and the writer has not played on since. */
  readonly askedToQuit: boolean;
  /** Every game, to know a set-up or a setting that was meant for another. */
  readonly games: readonly Rules[];
}
