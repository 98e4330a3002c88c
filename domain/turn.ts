import type { Game, PersonId, Play } from "./game.ts";
import type { Bar } from "./input.ts";
import type { Bulletin, Channel, Errand, Link, News, Notice, Shelf } from "./notice.ts";
import { holdersOf, personOf, roundOf, tableReaders } from "./people.ts";
import type { Deed } from "./record/deed.ts";
import type { Rules } from "./rules.ts";

/** What became of one command. A report needs no receipt, so `done` may be null. */
export type Reply =
  | { readonly done: string | null; readonly links?: readonly Link[] }
  | { readonly refused: string; readonly links?: readonly Link[] };

export const done = (text: string | null): Reply => ({ done: text });
export const refuse = (text: string): Reply => ({ refused: text });

export type Details = Omit<Bulletin, "type" | "kind" | "title" | "lines">;

export const bulletin = (
  kind: Bulletin["kind"],
  title: string,
  lines: readonly string[],
  details?: Details,
): Bulletin => ({
  type: "bulletin",
  kind,
  title,
  lines,
  ...details,
});

const isUrgent = (news: News): boolean =>
  news.type === "finding" ||
  news.type === "result" ||
  (news.type === "bulletin" && (news.kind === "announcement" || news.kind === "reminder"));

/** One decision in the making: a private copy of the game to change, and what comes of it. */
export class Turn<P extends Play | null = Play | null> {
  readonly game: Game<P>;
  readonly rules: Rules;
  readonly now: number;
  readonly notices: Notice[] = [];
  readonly deeds: Deed[] = [];
  readonly errands: Errand[] = [];
  /** How many people this turn invites, and what forbids it to. */
  invitations = 0;
  bar: Bar | null = null;

  constructor(game: Game<P>, rules: Rules, now: number) {
    this.game = game;
    this.rules = rules;
    this.now = now;
  }

  /** What needs a reader comes after the talk that led to it, so it first sends their digest. */
  tell(to: readonly PersonId[], news: News, channel: Channel = "private", shelf: Shelf | null = null): void {
    if (isUrgent(news)) for (const id of to) this.sendDigest(id);
    if (to.length > 0 || shelf !== null) this.notices.push({ to, channel, round: roundOf(this.game), shelf, news });
  }

  /** A substitute who takes the seat is shown it too. */
  tellSeat(seat: number, news: News): void {
    this.tell(holdersOf(this.game, [seat]), news, "private", seat);
  }

  /** To everyone. By day a reply goes to the table. */
  announce(title: string, lines: readonly string[], details?: Details): void {
    const channel = this.game.phase.name === "day" ? "table" : "private";
    this.tell(tableReaders(this.game), bulletin("announcement", title, lines, details), channel, "table");
  }

  report(to: readonly PersonId[], title: string, lines: readonly string[], details?: Details): void {
    this.tell(to, bulletin("report", title, lines, details));
  }

  sendDigest(id: PersonId): void {
    const person = personOf(this.game, id);
    if (!person.gathered) return;
    const { turn: fromTurn, round, first, last } = person.gathered;
    const news: News = { type: "recap", recap: { of: "digest", fromTurn, first, last } };
    this.notices.push({ to: [id], channel: "table", round, shelf: null, news });
    person.gathered = null;
  }
}

export const isDealt = (turn: Turn): turn is Turn<Play> => turn.game.play !== null;
