import { present } from "../../game/arrays.ts";
import type { Rules } from "../../game/contract.ts";
import type { DeskAction, DeskAnswer } from "../../game/desk.ts";
import type { Reason } from "../../game/reason.ts";
import type { Setup } from "../../game/setup.ts";
import type { Is } from "../../game/variant.ts";
import { findCard } from "../cards.ts";
import { isFiller } from "../lexicon.ts";
import { isSignOff } from "../manners.ts";
import { type Filling, matchesOf } from "../pattern.ts";
import { addressesIn } from "../roster.ts";
import { endsClause, wordsIn } from "../words.ts";
import { isSetting, mailLines, type Numbered } from "./lines.ts";
import { settingsOf } from "./settings.ts";
import { readSetup, type SetupMail } from "./setup.ts";
import { type GameLine, namesGame, variantIn } from "./variant.ts";

export type DeskRequest =
  DeskAction | Extract<DeskAnswer, { type: "bad-setup" | "role-help" }> | Is<"games"> | Is<"help" | "unclear">;

const OPENING = "[howlpost|there|all] [i [want|will|wish] [to]]";
const A_ROLE = "[the|a|an] <role> [role|card]";

/** What the front desk does beside starting games. "Help with Werewolf" is about the game, and "help werewolf" the role. */
const REQUESTS = [
  [
    "help",
    "help [(with|on|for|about) (werewolf|mafia)]|(what is|how does|explain|tell me about) (werewolf|mafia) [work]",
  ],
  ["games", "[my] games"],
  ["resubscribe", "resubscribe"],
  [
    "role-help",
    `help [with|on|for|about] ${A_ROLE}|` +
      `(what (is|are|does|do|can)|how (does|do)|explain|tell me about) ${A_ROLE} [do|work|mean]`,
  ],
] as const;

const MOST_ROLE_WORDS = 3;

/** The request that a line is, manners aside. */
function requestIn(line: string, games: readonly Rules[]): DeskRequest | undefined {
  const words = wordsIn(line.slice(0, 100)).filter((word) => !endsClause(word) && !isFiller(word.key));
  const cards = games.flatMap((rules) => rules.cards);
  const fill = (_: string, at: number): Filling<string>[] =>
    words.slice(at, at + MOST_ROLE_WORDS).flatMap(({ end }, more) => {
      const card = findCard(line.slice(words[at]?.start, end), cards);
      return "id" in card ? { to: at + more + 1, value: card.id } : [];
    });
  for (const [type, pattern] of REQUESTS) {
    const [match] = matchesOf(`${OPENING} (${pattern})`, 0, { words, fill });
    if (match?.to === words.length) return type === "role-help" ? { type, role: match.values[0] ?? "" } : { type };
  }
  return undefined;
}

type Asking = GameLine & Numbered;

/** The line that stands for the subject. */
const SUBJECT = 0;

/** The lines that speak of starting a game, the subject last. A setting's value and a story do not. */
function askingsIn(lines: readonly Numbered[], subject: string, { games }: SetupMail): Asking[] {
  const settings = settingsOf(...games);
  const form = lines.findIndex(({ text }) => isSetting(text, settings));
  return [...lines, { line: SUBJECT, text: subject }].flatMap((each, index) => {
    const found = isSetting(each.text, settings) ? null : variantIn(each.text, games);
    if (!found) return [];
    const isBare = found.before === "" && found.rest === "";
    const opens = each.line === SUBJECT || form < 0 || index < form;
    // "One night we played until dawn" and "Mafia Mike <mike@…>" only begin like a game's name.
    if (
      found.how === "named" &&
      !isBare &&
      !/\b(?:game|werewolf)\b/i.test(each.text) &&
      !/^(?:for|with|\d)/i.test(found.rest)
    )
      return [];
    const isAfterthought =
      found.how !== "unclear" && found.before === "" && each.parted === true && (isBare || isSignOff(found.rest));
    return opens || isAfterthought || (isBare && /^(?:new|game)\b/i.test(each.text)) ? { ...each, ...found } : [];
  });
}

/** In "for my team. Ann <ann@…>, Bob <bob@…>" the words before the first name are no part of it. */
const LEADS_TO_PEOPLE = /^((?:[^@]*\p{Ll}{3}[.!]|\p{Ll}[\p{Ll}/ ]*(?= \p{Lu})|[Ww]ith|[Ff]or)) (?=[^@]{1,80}@)(.*)$/u;

/** What else the line of a request says, before the request and after it. */
function besideRequest({ line, text, before, rest }: Asking): Numbered[] {
  const [, leading = "", after = rest] = LEADS_TO_PEOPLE.exec(rest) ?? [];
  const opening = rest === "" ? text : text.slice(0, text.lastIndexOf(rest.slice(0, 20))).trim();
  return present<Numbered>(
    before !== "" && { line, text: opening, prose: before },
    !/^(?:with|for)?$/i.test(leading) && { line, text: leading },
    after !== "" && !isSignOff(after) && { line, text: after },
  );
}

/** Reads the mail without the words that asked for the game. */
function setupIn(rules: Rules, askings: readonly Asking[], mail: SetupMail, subject: string): Setup | Reason[] {
  const byLine = new Map(askings.map((asking) => [asking.line, besideRequest(asking)]));
  const lines = mailLines(mail.text).flatMap((each) => byLine.get(each.line) ?? each);
  return readSetup(rules, mail, [...(byLine.get(SUBJECT) ?? []), ...lines], byLine.has(SUBJECT) ? "" : subject);
}

/** A line that is nearly right is read as the likely game, to list the set-up's other problems too. */
function misnamed(asking: Asking, mail: SetupMail, subject: string): DeskRequest {
  const { rules, text } = asking;
  const rest = rules && setupIn(rules, [asking], mail, subject);
  return {
    type: "bad-setup",
    problems: [{ type: "no-game", typed: text, likely: rules?.id ?? null }, ...(Array.isArray(rest) ? rest : [])],
    ...(rules && { variant: rules.id }),
  };
}

const isQuestion = (text: string): boolean => /\?|^\s*(?:how|what|who|where|when|why|can|could)\b/im.test(text);

/** What a mail to the front desk asks for. Its text wins over its subject. */
export function readDeskMail(mail: SetupMail, subject: string): DeskRequest {
  const lines = mailLines(mail.text);
  const askings = askingsIn(lines, subject, mail);
  const hasPeople =
    mail.sheets.length > 0 ||
    lines.some(
      ({ text }) =>
        /^(?:players|seats|club) ?:|\d (?:seats|players)/i.test(text) ||
        addressesIn(text).some((each) => each !== mail.gm.address),
    );
  // Amid other words, or without a word like "start", it takes people to make a game's name a set-up.
  const isOutright = ({ how, before }: Asking): boolean => how === "asked" && before === "";
  const isSure = (asking: Asking): boolean =>
    asking.how !== "unclear" && (hasPeople || (isOutright(asking) && !asking.rest.includes("?")));
  const written = askings.filter(({ line, rules }) => line !== SUBJECT && rules);
  const sure = (written.length > 0 ? written : askings).filter(isSure);
  const chosen = sure.find(isOutright) ?? sure[0];

  const isAbove = ({ line }: Numbered): boolean => !chosen || chosen.line === SUBJECT || line < chosen.line;
  const words = [
    ...lines
      .slice(0, 3)
      .filter(isAbove)
      .map(({ text }) => text),
    ...(askings.length > 0 ? [] : [subject]),
  ];
  const [request] = words.flatMap((text) => requestIn(text, mail.games) ?? []);
  if (request) return request;

  if (chosen?.rules) {
    // Beside an outright request, "my friends usually play Mafia" is only a remark.
    const isFirm = isOutright(chosen) && chosen.line !== SUBJECT;
    const rivals = askings.filter((each) => each.line !== SUBJECT && (each.before === "" || !isFirm));
    const torn = rivals.some(({ rules, how, text }) =>
      rules ? rules !== chosen.rules && how !== "unclear" : chosen.line === SUBJECT && namesGame(text, mail.games),
    );
    if (torn) return misnamed({ ...chosen, rules: undefined }, mail, subject);
    const spent = askings.filter(({ rules, how, before }) =>
      how === "unclear" ? before === "" && !rules : rules === chosen.rules,
    );
    const setup = setupIn(chosen.rules, spent, mail, subject);
    return Array.isArray(setup)
      ? { type: "bad-setup", problems: setup, variant: chosen.rules.id }
      : { type: "new", setup };
  }
  const attempt = askings.find(({ rules }) => rules) ?? askings[0];
  // "A new game" above "How does it work?" is no failed set-up.
  if (attempt?.line === SUBJECT && !attempt.rules && !hasPeople && isQuestion(mail.text)) return { type: "help" };
  if (attempt) return misnamed(attempt, mail, subject);
  return hasPeople ? { type: "bad-setup", problems: [{ type: "game-unnamed" }] } : { type: "unclear" };
}
