import { present } from "../game/arrays.ts";
import type { Link } from "../game/channel-id.ts";
import type { GuestPart } from "../game/fact.ts";
import type { Shown } from "../game/kept.ts";
import type { Bulletin, Count, News, Notice, Post } from "../game/notice.ts";
import { GM } from "../game/person.ts";
import type { Pile } from "../game/pile.ts";
import type { Citation, Quote } from "../game/quote.ts";
import type { Reason } from "../game/reason.ts";
import type { Is } from "../game/variant.ts";
import type { Voice } from "../game/voice.ts";
import type { Words } from "../game/words.ts";
import type { Article, Moment } from "./catalogue.ts";
import type { Speaker } from "./speaker.ts";

export interface WordedCount {
  readonly lines: readonly string[];
  readonly until: Moment | null;
}

export interface WordedBulletin extends Article, Omit<Bulletin, "headline" | "quote" | "count" | "own"> {
  /** Where its reader stands, and then the offer that it repeats. */
  readonly own?: readonly string[];
  readonly quote?: { readonly by: string; readonly text: string };
  readonly count?: WordedCount;
  /** An undo has taken back what it told. */
  readonly takenBack?: true;
}

export const titleOf = ({ title, takenBack }: WordedBulletin): string =>
  takenBack ? `Taken back by the GM: ${title}` : title;

/** `name` says whose words they are, and `by` adds the number of their post, as in "Cat (#12)". */
export type Cited<C extends Citation> = C & { readonly name: string; readonly by: string };

export interface WordedPost extends Omit<Post, "words" | "counted" | "count" | "quotes" | "inReplyTo"> {
  readonly quotes?: readonly Cited<Quote>[];
  readonly inReplyTo?: Cited<Citation>;
  readonly name: string;
  readonly words: Words;
  /** An undo has taken back what it counted for. */
  readonly takenBack?: true;
  readonly counted: readonly string[];
  readonly count: WordedCount | null;
}

export type WordedAnswer = Is<
  "answer",
  { done: readonly string[]; refused: readonly string[]; links: readonly Link[]; offer?: number; kept?: Shown }
>;

/** News in sentences. It is made on the way out, and never stored. */
export type WordedNews =
  | WordedBulletin
  | WordedPost
  | WordedAnswer
  | Is<"invitation", { as: GuestPart; seatOf: string | null }>
  | Is<"opening", { lines: readonly string[] }>
  | Is<"role", { role: string; brief: readonly string[]; lines: readonly string[] }>
  | Is<"finding", { learned: readonly string[]; lines: readonly string[] }>
  | Is<"status", { lines: readonly string[] }>
  | Extract<News, { type: "recap" | "confirmation" | "preview" | "standings" | "help" | "export" | "result" }>;

export type WordedNotice = Notice<WordedNews>;

/** What a post shows of earlier ones, each with the paragraph that it stands above. */
export const quotesOf = ({ inReplyTo, quotes = [] }: WordedPost): Cited<Quote>[] => [
  ...(inReplyTo ? [{ ...inReplyTo, paragraph: 0 }] : []),
  ...quotes,
];

export const wordCount = ({ facts, until }: Count, voice: Voice): WordedCount => ({
  lines: voice.lines(facts),
  until: until && { label: voice.fact(until.what), at: until.at },
});

function cited<C extends Citation>(citation: C, speaker: Speaker, lead = ""): Cited<C> {
  const name = `${lead} ${speaker.author(citation.author)}`.trim();
  return { ...citation, name, by: citation.serial === null ? name : `${name} (#${citation.serial})` };
}

function wordNews(news: News, speaker: Speaker): WordedNews {
  const { lines } = speaker;
  switch (news.type) {
    case "bulletin": {
      const { headline, quote, count, own, ...rest } = news;
      const offer: Reason | null = own?.offer ? { type: "offer", ...own.offer } : null;
      return {
        ...rest,
        ...speaker.headline(headline),
        ...(own && { own: present(...lines(own.facts), offer && speaker.reason(offer)) }),
        ...(offer && { links: speaker.reasonLinks(offer) }),
        quote: quote && { by: quote.by === GM ? "The GM" : speaker.person(quote.by), text: quote.text },
        count: count && wordCount(count, speaker),
      };
    }
    case "post":
      return {
        ...news,
        name: speaker.author(news.author),
        words: news.words.map((span) => ("type" in span ? { text: speaker.fact(span), bold: true } : span)),
        quotes: news.quotes?.map((quote) => cited(quote, speaker)),
        inReplyTo: news.inReplyTo && cited(news.inReplyTo, speaker, "In reply to"),
        counted: lines(news.counted),
        count: news.count && wordCount(news.count, speaker),
      };
    case "answer":
      return {
        type: "answer",
        offer: news.offer,
        kept: news.kept,
        done: [...new Set(news.done.map(speaker.fact).filter(Boolean))],
        refused: [...new Set(news.refused.map(speaker.reason))],
        links: [
          ...news.refused
            .toSorted((a, b) => Number(b.type === "offer") - Number(a.type === "offer"))
            .flatMap(speaker.reasonLinks),
          ...news.done.flatMap(speaker.factLinks),
        ],
      };
    case "invitation":
      return { type: "invitation", as: news.as, seatOf: news.former === null ? null : speaker.person(news.former) };
    case "opening":
      return { type: "opening", lines: lines(news.deal) };
    case "role":
      return {
        type: "role",
        role: speaker.title(news.role),
        brief: speaker.brief(news.role),
        lines: lines(news.facts),
      };
    case "finding":
      return { type: "finding", learned: lines(news.learned), lines: lines(news.notes) };
    case "status":
      return { type: "status", lines: lines(news.facts) };
    default:
      return news;
  }
}

export const wordNotice = (notice: Notice, speaker: Speaker): WordedNotice => ({
  ...notice,
  news: wordNews(notice.news, speaker),
});

export interface WordedPile {
  /** The same for as long as the votes are aimed at the same seat, whoever holds it. */
  readonly key: string;
  readonly label: string;
  readonly spares: boolean;
  readonly voters: string;
  readonly votes: number;
}

export const wordPile = ({ target, spares, voters, votes }: Pile, { name, names }: Voice): WordedPile => ({
  key: `${target} ${spares}`,
  label: target === null ? "No lynch" : `${spares ? "To spare" : "Against"} ${name(target)}`,
  spares: spares === true || target === null,
  voters: names(voters),
  votes,
});
