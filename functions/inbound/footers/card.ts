// A signature with no dashes is a visiting card: a name, and short lines that say where its owner is found.

import { addressesIn, isSetting } from "../quoting/clues.ts";
import { fitsSender, hasPhone, isContact, isFarewell, isSentence, nameIn, namesWork, type Sender } from "./details.ts";
import { type Footer, isPersonal, type TailLine } from "./tail.ts";

const MOST_TITLE_LINES = 4;
const LONGEST_DETAIL = 200;

const isDetail = ({ text }: TailLine): boolean =>
  text.length <= LONGEST_DETAIL && !isSetting(text) && !isSentence(text) && !isPersonal(text) && !/^\*\*|:$/.test(text);

const isEvidence = ({ text, faint }: TailLine): boolean => faint || isContact(text) || namesWork(text);

/** Someone else's address, alone or after a name, as a roster has it. */
function listsPerson({ text }: TailLine, sender: Sender | null): boolean {
  const others = [...addressesIn(text)].filter((address) => address !== sender?.address);
  return (
    others.length > 0 && !/^(?:\p{L}|e-?mail|mail)[:.]? /iu.test(text) && !hasPhone(text) && !/^[^@]+: /.test(text)
  );
}

function isOthersName(text: string, sender: Sender | null): boolean {
  const name = nameIn(text);
  return name.length > 0 && !namesWork(text) && !fitsSender(name, sender);
}

/** The lines under the name at `start`, down to the last that a card would have. */
function detailsUnder(tail: readonly TailLine[], start: number): TailLine[] {
  const below = tail.slice(start + 1);
  const stop = below.findIndex((each) => !isDetail(each));
  const run = stop < 0 ? below : below.slice(0, stop);
  let end = run.findLastIndex(isEvidence) + 1;
  while (run[end]?.parted === false && /^[^\p{Ll}*]/u.test(run[end]?.text ?? "")) end++;
  return run.slice(0, end);
}

function cardAt(tail: readonly TailLine[], start: number, sender: Sender | null): Footer | null {
  const [above, here] = [tail[start - 1], tail[start]];
  if (!here || here.text.length > LONGEST_DETAIL || above?.text.endsWith(":") || isFarewell(here.text)) return null;
  const name = nameIn(here.text);
  if (name.length === 0 || isSentence(here.text) || isPersonal(here.text)) return null;
  const details = detailsUnder(tail, start);
  const card = [here, ...details];
  const bidden = above !== undefined && isFarewell(above.text);
  const named = fitsSender(name, sender);
  const [phone, work] = [card.some(({ text }) => hasPhone(text)), card.some(({ text }) => namesWork(text))];

  const listed = details.filter((each) => listsPerson(each, sender));
  if (listed.length > (phone || work ? 2 : 0) || listed.some(({ text }) => /^[^@]+\s<?\S+@/.test(text))) return null;
  // A roster may give each person a few lines, the GM among them.
  const nextPerson = details.some(
    ({ text, parted }, index) => parted && isOthersName(text, sender) && details[index + 1]?.text.includes("@"),
  );
  if (nextPerson || (above?.text.includes("@") && !work && !(phone && here.parted))) return null;
  if (here.opens && !(named && phone && name.length > 1)) return null;
  const evidence = card.findIndex(isEvidence);
  if (evidence > MOST_TITLE_LINES) return null;
  const titles = details.slice(0, Math.max(0, evidence - 1));
  const end = start + card.length;

  if (named || bidden) {
    const dressed = details.length > 0 && card.some(({ designed }) => designed);
    const titled =
      named && name.length > 1 && (bidden || here.parted) && details.some(({ text }) => text.includes(" "));
    if (evidence < 0 && !dressed && !titled) return null;
    // A line of its own between a name and a card may be the author's last word.
    const loose = titles.some(
      ({ text, parted }) => (parted || /^\p{Ll}/u.test(text)) && !fitsSender(nameIn(text), sender),
    );
    const sure = (evidence >= 0 || dressed || bidden) && (!loose || (name.length > 1 && work));
    return { start: bidden && !above.opens ? start - 1 : start, end, sure };
  }
  // With neither the sender's name nor a farewell, the card must stand apart, and have no other name to begin at.
  const later = details.some(({ text }) => isFarewell(text) || fitsSender(nameIn(text), sender));
  const reachable = phone || (work && card.some(({ text }) => isContact(text)));
  if (
    later ||
    (above?.text.match(/\d{3}|@/) && !work) ||
    !here.parted ||
    name.length < 2 ||
    !reachable ||
    details[0]?.parted
  )
    return null;
  return { start, end, sure: card.slice(0, 2).some(({ text }) => namesWork(text)) };
}

export function cardIn(tail: readonly TailLine[], sender: Sender | null): Footer | null {
  for (const start of tail.keys()) {
    const card = cardAt(tail, start, sender);
    if (card) return card;
  }
  return null;
}
