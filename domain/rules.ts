import type { Timer } from "./clock/timer.ts";
import type { Game, PersonId, Play, VariantId } from "./game.ts";
import type { Ask, Move } from "./language/command.ts";
import type { Lot } from "./lot.ts";
import type { Channel, Count, Link } from "./notice.ts";
import type { Deed } from "./record/deed.ts";
import type { Fate, Story } from "./record/story.ts";
import type { Reply, Turn } from "./turn.ts";

export interface Card {
  /** In lower case with hyphens, as `game.json` has it. */
  readonly id: string;
  readonly name: string;
  /** "the" for a card of which a deck usually has one. */
  readonly article: "a" | "the";
  /** One line for the other players, who are told what each card of the deck does. */
  readonly gist: string;
  /** The role mail's wording. */
  readonly brief: readonly string[];
}

/** Commands of one kind that a reader could give now. */
export interface Option {
  readonly label: string;
  readonly links: readonly Link[];
  /** It depends on the reader's role, so it never stands in table mail. */
  readonly secret: boolean;
}

/** What became of an action in a post: the words under the post, and for a failure the reason for its author. */
export type Effect = { readonly counted: string } | { readonly refused: string };

/** What one kind of game adds to the shared lobby, seats, clock and table. */
export interface Rules<P extends Play = Play> {
  readonly id: VariantId;
  readonly name: string;
  /** How it is played and won, for the invitation and the role mail. */
  readonly summary: readonly string[];
  readonly players: { readonly min: number; readonly max: number };
  readonly spares: number;
  readonly trials: boolean;
  readonly cards: readonly Card[];
  readonly asks: readonly Ask[];

  defaultDeck(players: number): string[];
  /** What is wrong with a deck of the right size. */
  deckProblems(deck: readonly string[]): string[];
  /** For a default deck that the lot may alter before the shuffle. */
  readonly variation?: {
    /** The cards that it may bring in. */
    readonly cards: readonly string[];
    odds(deck: readonly string[]): string | null;
    draw(deck: readonly string[], lot: Lot): string[];
  };

  newPlay(cards: readonly string[]): P;
  /** Sends a seat's holder the role mail, at the deal or as a substitute. */
  brief(turn: Turn<P>, seat: number): void;
  /** The first night has opened. */
  begin?(turn: Turn<P>): void;
  /** A private move by a living player, in a game that is not paused. `at` is when it was received. */
  move(turn: Turn<P>, seat: number, move: Move, at: number): Reply;
  acknowledge(game: Game<P>, seat: number): void;
  /** A bold move in a post. Null if it does not belong on that channel. */
  postMove?(turn: Turn<P>, seat: number, move: Move, at: number, channel: Channel): Effect[] | null;
  /** A player's own words reached the table. It may answer with what the post should have done. */
  hear?(turn: Turn<P>, seat: number, text: string, at: number): Reply | null;
  /** Carries out whatever the last change has set off. */
  settle(turn: Turn<P>): void;
  remind(turn: Turn<P>): void;
  /** `forced`: by the GM, not by the deadline. */
  closePhase(turn: Turn<P>, at: number, forced: boolean): void;
  remove(turn: Turn<P>, seat: number): void;
  /** The seat's holder is leaving it. */
  unseat(game: Game<P>, seat: number): void;

  /** A clock beside the phase's own, with what to do at its reminder and its end. */
  readonly second?: {
    timer(game: Game<P>): Timer | null;
    /** Null unless the phase now waits for it alone. Then how long its later stages can take. */
    rest(game: Game<P>): number | null;
    remind(turn: Turn<P>): void;
    expire(turn: Turn<P>, at: number): void;
  };

  denReaders?(game: Game<P>): PersonId[];
  count?(game: Game<P>, channel: Channel): Count | undefined;
  options(game: Game<P>, seat: number): Option[];
  /** What a seat may know of itself. */
  status(game: Game<P>, seat: number): string[];
  /** For a watching GM: what the night or the day has brought so far, and whom it is waiting for. */
  overview(game: Game<P>): string[];
  awaited(game: Game<P>): number[];

  fates(game: Game<P>): Fate[];
  /** The game's own fields of `game.json`. */
  record(game: Game<P>, deeds: readonly Deed[]): Record<string, unknown>;
  story(game: Game<P>, deeds: readonly Deed[]): Story;
}

export function cardOf<C extends Card>(cards: readonly C[], id: string): C {
  const card = cards.find((each) => each.id === id);
  if (!card) throw new RangeError(`No role ${id}`);
  return card;
}

/** "a Werewolf", "the Seer". */
export const titleOf = ({ article, name }: Card): string => `${article} ${name}`;
