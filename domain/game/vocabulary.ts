import type { Card } from "./card.ts";
import type { ListId } from "./channel-id.ts";
import type { Command, Condition, Invitee } from "./command.ts";
import type { PersonId } from "./person.ts";
import type { Reason } from "./reason.ts";
import type { Game } from "./state.ts";

export interface Named {
  readonly name: string;
  readonly key: string;
  /** The key of a second name, where the writer may know it: the real one behind an alias. */
  readonly alsoKey?: string;
}

/** Anyone whom the GM can name. */
export interface Someone extends Named {
  readonly person: PersonId;
  readonly seat: number | null;
}

/**
 * Why some words are no command. `slip`: they were surely meant as one. `unknown`: they may have been.
 * `talk`: they only begin like one, as "see you soon" does.
 */
export interface Problem {
  readonly problem: Reason;
  readonly doubt: "slip" | "unknown" | "talk";
}

export const isCommand = (meaning: Command | Problem | null | undefined): meaning is Command =>
  !!meaning && !("problem" in meaning);

/** What filled the slots of a pattern. `language/slots.ts` says which slot gives what. */
export interface Parts {
  readonly players: readonly number[];
  readonly spares: readonly number[];
  readonly people: readonly Someone[];
  readonly invitees?: readonly Invitee[];
  readonly length?: number;
  readonly moment?: number;
  readonly number?: number;
  /** A name, a zone, a role's id, an address or free words, as its slot gives it. */
  readonly text?: string;
}

/** Who asks for `help`, and when. */
export interface HelpReader {
  readonly phase: Game["phase"]["name"];
  readonly isPaused: boolean;
  /** They have joined and not left, they play a living seat, they may read the table, they run the game, and they only run it. */
  readonly isIn: boolean;
  readonly plays: boolean;
  readonly readsTable: boolean;
  readonly isGm: boolean;
  readonly watches: boolean;
  readonly hasDigest: boolean;
  readonly hasHadDay: boolean;
  readonly hasPublicVotes: boolean;
  readonly settings: Game["settings"];
  /** A player and a role of this game, for the examples. */
  readonly someone: string;
  readonly role: string;
}

/** What decides whether a command is carried out, offered or held back. */
export interface Traits {
  readonly who: "anyone" | "player" | "gm";
  /** The list on which it is given, in bold. Without one it goes by private mail. */
  readonly list?: ListId;
  /**
   * A `report` changes nothing. What is `changeable` is private, is read back and can be put right, so a likely reading
   * is carried out. What is `binding` is public, final or the GM's, so a likely reading is only offered.
   */
  readonly stakes: "report" | "changeable" | "binding";
  /** Why a post that holds it must not be relayed. */
  readonly secret?: "night-choice" | "secret-vote" | "standing-order" | "for-gm" | "for-one" | "address";
  /** Of two commands with the same topic in one mail, only the later stands. */
  readonly topic?: string;
  /** The GM's commands below it in a mail wait, since it only asks a question. */
  readonly asksFirst?: true;
  /** It ends the phase, so it waits if anything above it in its mail has failed. */
  readonly endsPhase?: true;
  /** It is an ordinary thing to say at a table, so a post of nothing else is relayed. */
  readonly isTableTalk?: true;
  /** A pattern for words that show, anywhere in a short private mail, that its writer wants something else. */
  unless?(vocabulary: Vocabulary): string | null;
  /** Cues are looked for only in a short private mail in which nothing else was found, and lead to an offer. */
  readonly cues?: Cues;
}

export const CUED_SLOTS = ["person", "newcomer", "length"] as const;

/** How a command is known from words that stand apart, as in "Forgot Zed! Please add him: zed@example.com". */
export interface Cues {
  /** A pattern for the words that point to it. */
  readonly words: string;
  /** The mail must name one of each of these, in the order of `CUED_SLOTS`, and none of the others. */
  readonly slots: readonly (typeof CUED_SLOTS)[number][];
  /** Its words are so general that any other command's go first. */
  readonly givesWay?: true;
}

/**
 * One command in the table of commands. Its phrases are patterns, as `language/pattern.ts` describes them. A name
 * counts only in a slot, so a phrase says what part each name plays.
 */
export interface Entry extends Traits {
  /** The manual's spellings and a forum's. They are sure, and are read as this command even if it cannot be given now. */
  readonly spellings: readonly string[];
  /** Other words that name the deed. They are likely, while the entry is open. */
  readonly wordings?: readonly string[];
  /** The same, but so common in talk that on a list they count only with "tonight". */
  readonly loosely?: readonly string[];
  /** Words that only hint at it. They are read in private, and only a night choice is carried out on them. */
  readonly hints?: readonly string[];
  /** What is a clause of its own in answer to a question, such as "aye" or a mere name. They count while it is asked. */
  readonly answers?: readonly string[];
  /** How its targets are named alone, as in the correction "no wait, Dan". */
  readonly targets?: string;

  /** Its answers are verdicts, which can mean nothing else in bold on the first line of a post. There they are sure. */
  readonly isVerdict?: true;
  /** It proves or disproves a claim to a role. Other words for it may be a bluff, so even in bold they are only offered. */
  readonly testsAClaim?: true;
  /** Its answers are also how a polite no begins, so they do not count before a "but". */
  readonly isCourtesy?: true;
  /** Its word is also an everyday one, so without a name it must stand alone. */
  readonly isEveryday?: true;
  /** Its text takes in the lines below it: all of them, or those up to the next command. */
  readonly runsOn?: "to the end" | "to a command";

  /** Whether the writer could give it now. On a list this must not depend on their role. */
  isOpen?(vocabulary: Vocabulary): boolean;
  /** Whether it is what the writer has been asked for. */
  isAsked?(vocabulary: Vocabulary): boolean;
  /** Null if these parts make no command. `isSpelled` says that a spelling matched. */
  make(parts: Parts, vocabulary: Vocabulary, isSpelled: boolean): Command | Problem | null;
  /** Its lines in `help`: an example, and what that does. */
  help?(reader: HelpReader): readonly (readonly [example: string, meaning: string] | false)[];
}

/** What a standing order can wait for. `who` holds a seat for each name in the pattern, and null for "anyone". */
export interface ConditionEntry {
  readonly pattern: string;
  make(who: readonly (number | null)[]): Condition;
}

/** All that reading a mail depends on. */
export interface Vocabulary {
  readonly game: Game;
  /** The table of commands: those of every game, and this game's own. */
  readonly entries: readonly Entry[];
  readonly conditions: readonly ConditionEntry[];
  readonly cards: readonly Card[];
  /** How many spares lie out. */
  readonly spares: number;
  /** By seat. */
  readonly names: readonly Named[];
  /** Empty unless the writer is a GM. The seats' holders come first. */
  readonly people: readonly Someone[];
  /** Those whose posts can be asked for. */
  readonly authors: readonly Named[];
  readonly writer: {
    readonly id: PersonId;
    readonly seat: number | null;
    readonly isGm: boolean;
    readonly zone: string;
    /** The names with which they may sign. */
    readonly keys: readonly string[];
  };
  /** Null in private. */
  readonly list: ListId | null;
  /** The question that a plain "yes" or "no" would answer. */
  readonly asked: "join" | "quit" | "agree" | null;
  readonly now: number;
  /** The words are the steps of a standing order, so they are for a time that has not come. */
  readonly isAhead?: true;
  /** Reads a line of the GM's as a set-up line. */
  settingIn(line: string): Command | Problem | null;
  /** What a move that the GM enters for a seat is read against. Null for a GM who may not know its role. */
  forSeat(seat: number): Vocabulary | null;
}
