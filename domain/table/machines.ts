// An auto-responder that sets no header can only be known by what it does: it says the same again and again.

import { TABLE } from "../game/channel.ts";
import type { Turn } from "../game/contract.ts";
import { bulletin } from "../game/notice.ts";
import { gms, isPlayingGm } from "../game/parts.ts";
import { running } from "../game/phase.ts";
import { MINUTE } from "../game/time.ts";
import { fingerprintOf, textOf } from "../game/words.ts";
import { holdsCommand } from "./holds-command.ts";
import type { Incoming } from "./incoming.ts";

const LEAST_WORDS = 6;
const TIMES = 3;
const WITHIN = 10 * MINUTE;

/** Bounds what the state keeps of one person's texts. */
const MOST_KEPT = 6;

/** Returns true if a mail is a machine's, and must not be read. The first time, its sender and the GMs are told. */
export function dropIfMachine(turn: Turn, mail: Incoming): boolean {
  const { game } = turn;
  const { id, person, words, at, released } = mail;
  for (const each of game.people) {
    const live = each.texts?.filter((text) => (text.silencedIn ?? -1) === game.change.turn || at - text.at <= WITHIN);
    if (live?.length) each.texts = live;
    else delete each.texts;
  }
  const text = textOf(words);
  // Scripts that are written without spaces have about one word to two letters.
  const count = text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}|[\p{L}\p{N}]\S*/gu)?.length ?? 0;
  if (released || count < LEAST_WORDS) return false;
  const [key, texts] = [fingerprintOf(text), person.texts ?? []];
  const same = texts.filter((each) => each.key === key);
  if (same.some(({ silencedIn }) => silencedIn === game.change.turn)) return true;
  const isMachine =
    same.filter((each) => at - each.at <= WITHIN).length >= TIMES - 1 && !holdsCommand(turn, mail, words);
  const silenced = texts.filter(({ silencedIn }) => silencedIn !== undefined).slice(-MOST_KEPT);
  const others = texts.filter(({ silencedIn }) => silencedIn === undefined).slice(1 - MOST_KEPT);
  person.texts = [...silenced, ...others, { key, at, ...(isMachine && { silencedIn: game.change.turn }) }];
  if (!isMachine) return false;
  turn.tell([id], bulletin("warning", { type: "machine-silenced" }));
  // A loop that began on a den's mail would show a GM who plays who reads the den.
  for (const gm of gms(game).filter((each) => each !== id)) {
    const isNamed = mail.route.channel === TABLE.id || !isPlayingGm(game, gm) || !running(game);
    turn.report([gm], { type: "machine-found", person: isNamed ? id : null });
  }
  return true;
}
