import { present } from "../../domain/game/arrays.ts";
import type { ChannelId, Link } from "../../domain/game/channel-id.ts";
import { plain } from "../../domain/game/words.ts";
import type { View } from "../../domain/view.ts";
import type { Moment } from "../../domain/wording/catalogue.ts";
import { link } from "../../domain/wording/links.ts";
import type { WordedBulletin, WordedCount, WordedPost } from "../../domain/wording/news.ts";
import { listOf } from "../../domain/wording/prose.ts";
import { describeMoment, describeZone } from "../../domain/wording/time.ts";
import { type Block, heading, list, small, text } from "./letter/letter.ts";

// The pieces that several kinds of mail share.

export const CONDUCT =
  "Talk about this game only through these mails. No talk elsewhere, no forwarding and no screenshots, and that holds for the dead too.";

const moment = ({ label, at }: Moment, { reader }: View): string =>
  `${label} ${describeMoment(at, reader.zone)} (${describeZone(reader.zone)}).`;

function deadlineLine(view: View): string | null {
  if (view.paused) return "The game is paused, and no clock runs.";
  return view.deadline === null ? null : moment({ label: `${view.phaseName} ends`, at: view.deadline }, view);
}

export function countBox(count: WordedCount | null | undefined, view: View): Block[] {
  return count
    ? [
        {
          type: "box",
          label: "The count",
          lines: [...count.lines, ...(count.until ? [moment(count.until, view)] : [])],
        },
      ]
    : [];
}

/** The author's name, with the list unless it is the table. */
export const signedOn = (channel: ChannelId, post: WordedPost): WordedPost =>
  channel === "table" ? post : { ...post, name: `${post.name}, in the ${channel}` };

export function postBlocks(post: WordedPost, view: View): Block[] {
  const note = [
    ...(post.serial === null ? [] : [`#${post.serial}`]),
    describeMoment(post.at, view.reader.zone),
    ...(post.byProxy
      ? [post.byProxy === "gm" ? "entered by the GM" : "sent privately, and posted by the service"]
      : []),
  ].join(", ");
  const marks = [
    ...(post.counted.length > 0
      ? [`${post.takenBack ? "Taken back by the GM" : "Counted"}: ${post.counted.join(" ")}`]
      : []),
    ...(post.uncounted.length > 0 ? [`Not counted: ${post.uncounted.map((typed) => `“${typed}”`).join(", ")}`] : []),
  ];
  return [{ type: "words", by: post.name, note, words: post.words, marks }];
}

export function bulletinBlocks({ lines, advice = [], quote, when, count }: WordedBulletin, view: View): Block[] {
  return [
    ...(quote ? [{ type: "words", by: quote.by, note: "", words: plain(quote.text) } as const] : []),
    ...(lines.length > 4 ? list(lines) : lines.map(text)),
    ...(when ? [text(moment(when, view))] : []),
    ...advice.map(text),
    ...countBox(count, view),
  ];
}

/** The view without anything that depends on the reader's role. */
export const roleless = (view: View): View => ({
  ...view,
  open: view.open.filter((id) => id === "table"),
  options: view.options.filter(({ secret }) => !secret),
});

export const findingCard = (facts: readonly string[], lines: readonly string[]): Block => ({
  type: "card",
  lead: (facts.length > 0 ? facts : ["nothing new"]).map((fact) => `You learn: ${fact}.`),
  lines,
});

function playerLines({ players }: View): string[] {
  const dead = players.filter(({ alive }) => !alive).map(({ name, role }) => (role ? `${name} (${role})` : name));
  const living = listOf(players.filter(({ alive }) => alive).map(({ name }) => name));
  if (players.length === 0) return [];
  return dead.length > 0 ? [`Alive: ${living}.`, `Dead: ${listOf(dead)}.`] : [`Players: ${living}.`];
}

export function gameBlocks(view: View): Block[] {
  const [deck = "", ...notes] = view.deck;
  const { plays, others } = view.gm;
  const gm = present(
    plays && "The GM plays too, and sees only what a player sees.",
    others.length > 0 && `Also GM, and free to see everything: ${listOf(others)}.`,
  );
  return [
    heading(`This game of ${view.variant.name}`),
    ...list([
      ...playerLines(view),
      `The deck: ${deck}`,
      ...notes,
      ...present(view.reader.isGm && view.balance),
      ...gm,
      view.schedule.join(" "),
    ]),
  ];
}

export const castBlocks = ({ cast, nightOrder }: View): Block[] =>
  cast.length > 0
    ? [
        heading("What the cards do"),
        { type: "terms", entries: cast },
        ...present(nightOrder.length > 1 && text(`The night's order: ${nightOrder.join(", ")}.`)),
      ]
    : [];

export const introBlocks = ({ intro }: View): Block[] =>
  intro === "" ? [] : [{ type: "words", by: "The GM", note: "", words: plain(intro) }];

export const commitmentBlocks = ({ commitment }: View): Block[] =>
  commitment
    ? [small(`The deal is sealed with this hash, which anyone can check against the result: ${commitment}`)]
    : [];

function generalLinks(view: View, channel: ChannelId): Link[] {
  const { part } = view.reader;
  if (part === "out" || view.phase === "over") return [];
  const reads = view.phase === "day" && part !== "invited" && part !== "substitute";
  return [
    ...view.open
      .filter((id) => id !== channel && (id === "table" || channel === "private"))
      .map((id) => link(`Write to the ${id}`, "", id)),
    link("status"),
    ...(reads ? [link("catch up")] : []),
    link("help"),
  ];
}

/** What the reader can do now, and by when. A mail that replies to the table shows nothing that depends on a role. */
export function closing(view: View, channel: ChannelId, quiet: boolean, extra: readonly Link[] = []): Block[] {
  const { options } = channel === "table" ? roleless(view) : view;
  const offered = new Set(options.flatMap(({ links }) => links.map(({ command }) => command)));
  const own = extra.filter(({ command }) => !offered.has(command));
  const deadline = view.reader.part === "out" || view.reader.part === "invited" ? null : deadlineLine(view);
  const general = generalLinks(view, channel).filter(({ command }) => !own.some((each) => each.command === command));
  return [
    ...(own.length > 0 ? [{ type: "links", label: "One tap", links: own } as const] : []),
    ...options.map(({ label, links }): Block => ({ type: "links", label, links, quiet })),
    ...(deadline ? [quiet ? small(deadline) : ({ type: "box", label: "Deadline", lines: [deadline] } as const)] : []),
    ...(general.length > 0 ? [{ type: "links", label: "Also", links: general, quiet: true } as const] : []),
  ];
}
