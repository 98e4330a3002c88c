import type { PersonId } from "../../domain/game.ts";
import type { Route } from "../../domain/input.ts";
import type { Channel, Notice } from "../../domain/notice.ts";
import { addressOf, nth, personOf } from "../../domain/people.ts";
import type { Deed } from "../../domain/record/deed.ts";
import { type Ending, endingOf } from "../../domain/record/ending.ts";
import { selectRecap, selectTranscript } from "../../domain/record/recap.ts";
import { recordOf } from "../../domain/record/record.ts";
import { type View, viewFor } from "../../domain/view.ts";
import type { GameTurn, StoredTurn } from "../store/turns.ts";
import type { Config as Settings } from "../world/config.ts";
import { deskAddress, replyAddress, signed } from "../world/secrets.ts";
import { calendarOf } from "./calendar.ts";
import { compose, type Extras } from "./compose.ts";
import { deskLetter } from "./desk.ts";
import type { Addresses, Attachment, Letter } from "./letter/letter.ts";
import { transcriptOf } from "./result.ts";

/** What a game's earlier turns have kept. */
export interface History {
  readonly notices: readonly Notice[];
  readonly deeds: readonly Deed[];
}

export interface Envelope {
  readonly to: string;
  readonly at: number;
  readonly letter: Letter;
  readonly replyTo: string;
  readonly addresses: Addresses;
  readonly unsubscribe: string | null;
  /** For a table or den mail. `id` is the same in all of the thread's mails. */
  readonly thread: { readonly name: string; readonly id: string; readonly reader: PersonId } | null;
}

function extrasFor(
  settings: Settings,
  turn: GameTurn,
  history: History,
): (index: number, reader: PersonId, view: View) => Extras {
  const { game } = turn;
  const before = (index: number): Notice[] => [...history.notices, ...turn.notices.slice(0, index)];
  const deeds = (): Deed[] => [...history.deeds, ...turn.deeds];
  let record: Attachment | undefined;
  let result: { ending: Ending; talk: Notice[]; transcript: Attachment } | undefined;
  return (index, reader, view) => ({
    signUp: () => replyAddress(settings, turn, { channel: "sign-up" }),
    calendar: () => calendarOf(view, `${signed(turn, `calendar ${view.round}`)}@${settings.domain}`, turn.at),
    recap: () => {
      const { news } = nth(turn.notices, index);
      return news.type === "recap" ? selectRecap(news.recap, before(index)) : [];
    },
    record: () => {
      record ??= {
        filename: "game.json",
        contentType: "application/json",
        content: `${JSON.stringify(recordOf(game, deeds()), null, 2)}\n`,
      };
      return record;
    },
    result: () => {
      if (!result) {
        const [ending, talk] = [endingOf(game, deeds()), selectTranscript(before(index))];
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

function gameEnvelopes(settings: Settings, turn: GameTurn, history: History): Envelope[] {
  const extras = extrasFor(settings, turn, history);
  return turn.notices.flatMap((notice, index) =>
    notice.to.flatMap((person) => {
      const view = viewFor(turn.game, person);
      const address = (route: Route): string => replyAddress(settings, turn, route);
      const on = (channel: Channel, round: number): string =>
        address(channel === "private" ? { channel, person } : { channel, person, round });
      const known: Partial<Record<Channel, string>> = {};
      const name = `${notice.channel} ${notice.round}`;
      return compose(notice, view, extras(index, person, view)).map((letter) => ({
        to: addressOf(personOf(turn.game, person)),
        at: turn.at,
        letter,
        replyTo:
          letter.answerTo === undefined
            ? on(notice.channel, notice.round)
            : address({ channel: "answer", person, to: letter.answerTo }),
        addresses: (channel: Channel) => {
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
export function envelopesOf(settings: Settings, turn: StoredTurn, history: History): Envelope[] {
  if (turn.type === "game") return gameEnvelopes(settings, turn, history);
  const desk = deskAddress(settings);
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
