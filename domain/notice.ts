import type { PersonId, Setup } from "./game.ts";
import type { Words } from "./language/words.ts";

export type Channel = "private" | "table" | "den";

/** A time, to be shown in each reader's own zone. */
export interface Moment {
  readonly label: string;
  readonly at: number;
}

/** The state of a lynch, or of the pack's choice. */
export interface Count {
  readonly lines: readonly string[];
  readonly until: Moment | null;
}

/** Someone's own words, inside a mail of the service. */
export interface Quote {
  readonly by: string;
  readonly text: string;
}

export interface Bulletin {
  readonly type: "bulletin";
  readonly kind: "announcement" | "reminder" | "report" | "warning";
  readonly title: string;
  readonly lines: readonly string[];
  /** What to do about it now. It is left out when the notice is shown again. */
  readonly advice?: readonly string[];
  /** Everyone gets the very same mail, so it has no links that depend on a role. */
  readonly uniform?: true;
  readonly quote?: Quote;
  readonly count?: Count;
  readonly when?: Moment;
  /** It sets or moves the day's deadline. */
  readonly calendar?: true;
  /** Commands to offer as links, beside those that are open anyway. */
  readonly links?: readonly Link[];
  /** For the subject, which a reply brings back. */
  readonly topic?: string;
  /** A plain Reply from the GM goes to this person. */
  readonly answerTo?: PersonId;
}

export interface Post {
  readonly type: "post";
  readonly author: PersonId;
  readonly name: string;
  readonly at: number;
  /** Counts the table's posts. Null in the den. */
  readonly serial: number | null;
  readonly words: Words;
  /** Posted by the service, on a standing order or a private choice. */
  readonly byProxy: boolean;
  readonly counted: readonly string[];
  readonly uncounted: readonly string[];
  readonly count: Count | null;
}

export interface Link {
  readonly label: string;
  readonly channel: Channel;
  readonly command: string;
  readonly subject?: string;
}

export interface Answer {
  readonly type: "answer";
  readonly done: readonly string[];
  readonly refused: readonly string[];
  readonly links: readonly Link[];
}

/** A slice of the game's past, to be read from its turns. */
export type Recap =
  | { readonly of: "day"; readonly round: number; readonly fromTurn: number }
  | { readonly of: "votes" }
  | { readonly of: "seat"; readonly seat: number; readonly den: boolean }
  | { readonly of: "digest"; readonly fromTurn: number; readonly first: number; readonly last: number };

export type News =
  | Bulletin
  | Post
  | Answer
  | { readonly type: "invitation"; readonly as: "player" | "spectator" | "substitute"; readonly seatOf: string | null }
  | { readonly type: "confirmation" }
  | { readonly type: "opening"; readonly lines: readonly string[] }
  | {
      readonly type: "role";
      readonly role: string;
      readonly brief: readonly string[];
      readonly lines: readonly string[];
    }
  | { readonly type: "finding"; readonly facts: readonly string[]; readonly lines: readonly string[] }
  | { readonly type: "status"; readonly lines: readonly string[] }
  | { readonly type: "help" }
  | { readonly type: "recap"; readonly recap: Recap }
  | { readonly type: "export" }
  | { readonly type: "result" };

/** Who may be shown it again later: anyone in the game, the den, or whoever holds that seat. */
export type Shelf = "table" | "den" | number;

export interface Notice {
  readonly to: readonly PersonId[];
  /** Where a reply goes. */
  readonly channel: Channel;
  readonly round: number;
  readonly shelf: Shelf | null;
  readonly news: News;
}

/** Work outside the game that a turn asks for. Each can be done twice without harm. */
export type Errand =
  /** A clock started at `since`. If this turn's mail leaves much later, the game must hear of it. */
  | { readonly type: "clock-started"; readonly since: number }
  | { readonly type: "release"; readonly turn: number }
  | { readonly type: "enrol" | "stop-mail"; readonly address: string }
  | { readonly type: "rematch"; readonly setup: Setup };
