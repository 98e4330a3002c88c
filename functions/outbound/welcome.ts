import type { Invitee } from "../../domain/game/command.ts";
import type { ReadBack } from "../../domain/game/setup.ts";
import type { View } from "../../domain/view.ts";
import type { WordedNews } from "../../domain/wording/news.ts";
import { type Block, heading, list, small, text, title } from "./letter/letter.ts";
import { INNER_MARKS } from "./letter/marks.ts";
import { CONDUCT, castBlocks, closing, commitmentBlocks, gameBlocks, introBlocks } from "./parts.ts";

type Of<T extends WordedNews["type"]> = Extract<WordedNews, { type: T }>;

/** Puts the general links, which end `closing`, after the small print. */
function around(view: View, top: readonly Block[], bottom: readonly Block[]): Block[] {
  const actions = closing(view, "private", false);
  return [...top, ...actions.slice(0, -1), ...bottom, ...actions.slice(-1)];
}

export function invitation({ as, seatOf }: Of<"invitation">, view: View): Block[] {
  const host = view.gm.name === "" ? "You are invited" : `${view.gm.name} invites you`;
  const asked = {
    player: `${host} to a game of Werewolf, played by email over a few days. You need nothing but Reply.`,
    spectator: `${host} to watch a game of Werewolf, played by email. You will read the table, and cannot post.`,
    substitute: `${host} to stand by for a game of Werewolf, played by email. If a seat opens, you will be asked to take it.`,
    "co-GM": `${host} to help run a game of Werewolf, played by email. You will get the GM's mail and commands, and see every role.`,
  }[as];
  const name = view.reader.name;
  const top =
    seatOf !== null && as === "player"
      ? [
          title(`A new address in ${view.title}`),
          text(`${host} to go on as ${seatOf} from this address, in a game of Werewolf played by email.`),
          text("If that is you, reply “join”. Your old address then no longer counts."),
        ]
      : [
          title(seatOf === null ? `You are invited to ${view.title}` : `A seat is free in ${view.title}`),
          text(
            seatOf === null
              ? asked
              : `${host} to take over ${seatOf}'s seat in a game of Werewolf, played by email. You get its role and the story so far.`,
          ),
          text(
            `Reply “join” to take part as ${name}, or “join as” and another name. The others never see your address.`,
          ),
        ];
  const quiet =
    view.reader.part === "invited" ? [small("If you do not answer, you will get one reminder at most.")] : [];
  return around(view, top, [
    ...introBlocks(view),
    heading("How it goes"),
    ...view.variant.summary.map(text),
    ...gameBlocks(view),
    text(CONDUCT),
    ...quiet,
  ]);
}

function addressBlocks({ players, spectators, substitutes, coGms = [] }: ReadBack): Block[] {
  const shown = (people: readonly Invitee[], part: string): string[] =>
    people.map(({ name, address }) => `${name} <${address}>${part}`);
  const lines = [
    ...shown(players, ""),
    ...shown(spectators, ", to watch"),
    ...shown(substitutes, ", as a substitute"),
    ...shown(coGms, ", as a co-GM"),
  ];
  return lines.length > 0 ? [heading("The addresses, for you alone"), ...list(lines)] : [];
}

const passedOverBlocks = ({ passedOver }: ReadBack): Block[] =>
  passedOver.length > 0
    ? [
        heading("Passed over"),
        text("These words of your mail set nothing:"),
        ...list(passedOver.map((line) => `“${line.text}”`)),
      ]
    : [];

const footerBlocks = ({ footer }: ReadBack): Block[] =>
  footer
    ? [text(`Your signature or footer was left out, from “${footer.text}” on. No address in it was invited.`)]
    : [];

export function confirmation({ readBack }: Of<"confirmation">, view: View, signUp: string): Block[] {
  const open: Block[] = [
    text("Pass this address around. Whoever mails “join” to it gets a seat, and later comers wait as substitutes."),
    { type: "sample", lines: [signUp] },
  ];
  const starts = view.signUp ? "it is full" : "everyone has joined";
  const top = [
    title(`${view.title} is set up`),
    text(
      view.players.length > 0 || view.signUp
        ? `${view.players.length > 0 ? "The invitations are on their way. " : ""}The game starts by itself once ${starts}.`
        : "Nobody is invited yet.",
    ),
    ...(view.signUp ? open : []),
    ...gameBlocks(view),
    ...(readBack ? [...addressBlocks(readBack), ...passedOverBlocks(readBack), ...footerBlocks(readBack)] : []),
    heading("You are the GM"),
    text("Keep this mail. Your commands are replies to it, or to any later private mail:"),
    ...list([
      "“start” begins with those who have joined.",
      "“invite Zed <zed@example.com>” adds someone.",
      "“status” shows where things stand, and “help” lists the rest.",
    ]),
  ];
  return around(view, top, []);
}

export function opening({ lines }: Of<"opening">, view: View): Block[] {
  const deal = lines.length > 0 ? [heading("The deal, for you alone"), ...list(lines)] : [];
  const top = [
    title("Night falls"),
    ...introBlocks(view),
    text("The roles are dealt. The table opens at dawn."),
    ...deal,
  ];
  return around(view, top, [...gameBlocks(view), ...castBlocks(view), ...commitmentBlocks(view)]);
}

export function role(news: Of<"role">, view: View): Block[] {
  const alias = view.aliases
    ? [text(`Your alias is ${view.reader.name}. The other players know you by no other name.`)]
    : [];
  const card: Block = { type: "card", lead: [`You are ${news.role}.`], lines: news.brief };
  const bottom = [
    ...introBlocks(view),
    heading("How it goes"),
    ...view.variant.summary.map(text),
    ...gameBlocks(view),
    ...castBlocks(view),
    heading("Fair play"),
    text(`${CONDUCT} ${INNER_MARKS.claim}`),
    ...commitmentBlocks(view),
  ];
  return around(view, [title(`Your role, ${view.reader.name}`), card, ...alias, ...news.lines.map(text)], bottom);
}
