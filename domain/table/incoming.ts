import { TABLE } from "../game/channel.ts";
import type { ListId } from "../game/channel-id.ts";
import type { Rules } from "../game/contract.ts";
import type { Mail } from "../game/input.ts";
import type { Kept } from "../game/kept.ts";
import type { Person, PersonId } from "../game/person.ts";

/** A mail, with who wrote it. */
export interface Incoming extends Mail {
  readonly id: PersonId;
  readonly person: Person;
  /** It waited for `allow`. */
  readonly released: boolean;
  /** It was held back, and its writer has said `post it`. */
  readonly asItIs: boolean;
  /** How its words were kept, if they are now being sent on. */
  readonly sentOn?: Kept;
  /** An earlier mail said `quit`, and the writer has not played on since. */
  readonly askedToQuit: boolean;
  /** Every game, to know a set-up or a setting that was meant for another. */
  readonly games: readonly Rules[];
}

/** The list for which a mail was written. Talk in a private mail is for the table. */
export const listMeantBy = ({ route }: Incoming): ListId => ("round" in route ? route.channel : TABLE.id);
