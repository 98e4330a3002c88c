import { type Ending, endingOf } from "../../domain/ending.ts";
import { nth } from "../../domain/game/arrays.ts";
import type { ChannelId } from "../../domain/game/channel-id.ts";
import type { Route } from "../../domain/game/input.ts";
import type { Notice } from "../../domain/game/notice.ts";
import { addressOf, type PersonId } from "../../domain/game/person.ts";
import { personOf } from "../../domain/game/seats.ts";
import type { Deed } from "../../domain/game/variant.ts";
import { isInRecap, isInTranscript } from "../../domain/record/recap.ts";
import { recordOf } from "../../domain/record/record.ts";
import { rulesOf, speakerFor } from "../../domain/variants.ts";
import { type View, viewFor } from "../../domain/view.ts";
import { type WordedNotice, wordNotice } from "../../domain/wording/news.ts";
import type { Speaker } from "../../domain/wording/speaker.ts";
import type { GameTurn, StoredTurn } from "../store/stored-turn.ts";
import type { Config } from "../world/config.ts";
import { DESK_OFFER, deskAddress, replyAddress, signed } from "../world/secrets.ts";
import { calendarOf } from "./calendar.ts";
import { compose, type Extras } from "./compose.ts";
import { deskLetter } from "./desk.ts";
import type { Addresses, Attachment, Letter } from "./letter/letter.ts";
import { transcriptOf } from "./result.ts";

/** A notice, with the names of the turn that told it. */
export interface Told {
  readonly notice: Notice;
  readonly speaker: Speaker;
}

export function toldIn({ game, notices }: GameTurn): Told[] {
  const speaker = speakerFor(game);
  return notices.map((notice) => ({ notice, speaker }));
}

/** What a game's earlier turns have kept. */
export interface History {
  readonly told: readonly Told[];
  readonly deeds: readonly Deed[];
}

export interface Envelope {
  readonly to: string;
  readonly at: number;
  readonly letter: Letter;
  readonly replyTo: string;
  readonly addresses: Addresses;
  readonly unsubscribe: string | null;
  /** For a list's mail. `id` is the same in all of the thread's mails. */
  readonly thread: { readonly name: string; readonly id: string; readonly reader: PersonId } | null;
}

function extrasFor(
  config: Config,
  turn: GameTurn,
  history: History,
): (index: number, reader: PersonId, view: View) => Extras {
  const { game } = turn;
  const before = (index: number, wanted: (notice: Notice) => boolean): WordedNotice[] =>
    [...history.told, ...toldIn(turn).slice(0, index)]
      .filter(({ notice }) => wanted(notice))
      .map(({ notice, speaker }) => wordNotice(notice, speaker));
  const deeds = (): Deed[] => [...history.deeds, ...turn.deeds];
  let record: Attachment | undefined;
  let result: { ending: Ending; talk: WordedNotice[]; transcript: Attachment } | undefined;
  return (index, reader, view) => ({
    signUp: () => replyAddress(config, turn, { channel: "sign-up" }),
    calendar: () => calendarOf(view, `${signed(turn, `calendar ${view.round}`)}@${config.domain}`, turn.at),
    recap: () => {
      const { news } = nth(turn.notices, index);
      return news.type === "recap" ? before(index, (notice) => isInRecap(news.recap, notice)) : [];
    },
    record: () => {
      record ??= {
        filename: "game.json",
        contentType: "application/json",
        content: `${JSON.stringify(recordOf(game, rulesOf(game), deeds()), null, 2)}\n`,
      };
      return record;
    },
    result: () => {
      if (!result) {
        const [ending, talk] = [endingOf(game, deeds()), before(index, isInTranscript)];
        result = {
          ending,
          talk,
          transcript: transcriptOf(ending, talk, { ...view, reader: { ...view.reader, zone: game.settings.zone } }),
        };
      }
      return { ...result, seat: result.ending.seatOf(reader) };
    },
  });
}

function replyRoute({ channel, round }: WordedNotice, { answerTo, offer, question }: Letter, person: PersonId): Route {
  if (answerTo !== undefined) return { channel: "answer", person, to: answerTo };
  if (offer !== undefined) return { channel: "offer", person, number: offer };
  if (question !== undefined) return { channel: "question", person, number: question };
  return channel === "private" ? { channel, person } : { channel, person, round };
}

function gameEnvelopes(config: Config, turn: GameTurn, history: History): Envelope[] {
  const extras = extrasFor(config, turn, history);
  const notices = toldIn(turn).map(({ notice, speaker }) => wordNotice(notice, speaker));
  return notices.flatMap((notice, index) =>
    notice.to.flatMap((person) => {
      const view = viewFor(turn.game, person);
      const address = (route: Route): string => replyAddress(config, turn, route);
      const on = (channel: ChannelId, round: number): string =>
        address(channel === "private" ? { channel, person } : { channel, person, round });
      const known: Partial<Record<ChannelId, string>> = {};
      const name = `${notice.channel} ${notice.round}`;
      return compose(notice, view, extras(index, person, view)).map((letter) => ({
        to: addressOf(personOf(turn.game, person)),
        at: turn.at,
        letter,
        replyTo: address(replyRoute(notice, letter, person)),
        addresses: (channel: ChannelId) => {
          if (channel === "private" && (letter.offer ?? letter.question) !== undefined)
            return address(replyRoute(notice, letter, person));
          known[channel] ??= on(channel, view.round);
          return known[channel];
        },
        unsubscribe: address({ channel: "unsubscribe", person }),
        thread: notice.channel === "private" ? null : { name, id: signed(turn, `thread ${name}`), reader: person },
      }));
    }),
  );
}

/** Every mail of a turn, always in the same order, since the outbox counts them. */
export function envelopesOf(config: Config, turn: StoredTurn, history: History): Envelope[] {
  if (turn.type === "game") return gameEnvelopes(config, turn, history);
  const desk = turn.key ? replyAddress(config, { id: turn.id, key: turn.key }, DESK_OFFER) : deskAddress(config);
  return [
    {
      to: turn.to,
      at: turn.at,
      letter: deskLetter(turn.answer),
      replyTo: desk,
      addresses: () => desk,
      unsubscribe: null,
      thread: null,
    },
  ];
}
