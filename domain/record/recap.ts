import type { Notice, Recap } from "../notice.ts";

/** The first turn that a recap needs. */
export const firstTurnOf = (recap: Recap): number => ("fromTurn" in recap ? recap.fromTurn : 1);

function belongs(recap: Recap, { shelf, news, round }: Notice): boolean {
  const post = shelf === "table" && news.type === "post" ? news : null;
  switch (recap.of) {
    case "day":
      return shelf === "table" && round === recap.round;
    case "votes":
      return post !== null && post.counted.length > 0;
    case "digest":
      return post?.serial != null && post.serial >= recap.first && post.serial <= recap.last;
    case "seat":
      return news.type !== "role" && (shelf === "table" || shelf === recap.seat || (shelf === "den" && recap.den));
  }
}

/** Picks from past notices those that a recap may show. */
export const selectRecap = (recap: Recap, past: readonly Notice[]): Notice[] =>
  past.filter((notice) => belongs(recap, notice));

/** For the end of the game: all that was said at the table and in the den. */
export const selectTranscript = (past: readonly Notice[]): Notice[] =>
  past.filter(({ shelf }) => shelf === "table" || shelf === "den");
