import type { Rules, Setting, SettingReader } from "../../game/contract.ts";
import type { Settings } from "../../game/settings.ts";
import { THEMES, type ThemeId } from "../../game/themes.ts";
import { parseTimeOfDay } from "../dates.ts";
import { lengthProblem, parseLength } from "../lengths.ts";
import { tidyName } from "../names.ts";
import { withDigits } from "../spelling.ts";
import { keyOf } from "../tokens.ts";
import { parseZone } from "../zones.ts";
import { isStart } from "./start.ts";

// The table of the settings that every game has. Labelled lines, prose, hints for typos and the front desk's help all
// come from it and from each game's own table, so a new setting is one entry.

const LONGEST_INTRO = 2_000;
const LONGEST_CLUB_NAME = 60;

export const isNo = (value: string): boolean => /^(?:no|n|off|false|none|0)$/i.test(value);

export const lengthSetting =
  <S>(set: (length: number) => Partial<S>): SettingReader<S> =>
  (value) => {
    const length = parseLength(value);
    if (length === null) return { problem: { type: "no-length", typed: value } };
    const problem = lengthProblem(length);
    return problem ? { problem } : set(length);
  };

/** A setting that is on or off, with the phrases for that. */
export const flag = <S>(
  set: (on: boolean) => Partial<S>,
  phrases: { readonly yes: string; readonly no?: string },
): Omit<Setting<S>, "key" | "help"> => ({
  read: (value) => {
    if (/^(?:yes|y|on|true)$/i.test(value)) return set(true);
    return isNo(value) ? set(false) : { problem: { type: "no-flag", typed: value } };
  },
  phrases,
  opposites: { yes: "no", no: "yes" },
});

const LASTS = "(last|lasts|lasting|take|takes|run|runs|length|duration|open)";

/** How prose speaks of the length of something, given a pattern for its name. Any length can change in a running game. */
export const lasting = (name: string): Pick<Setting, "phrase" | "topic" | "changesInPlay"> => ({
  phrase: `<value> [long] [per] ${name} [phase|phases|period]|${name} [phase|phases|period] [${LASTS}] <value> [long]`,
  topic:
    `${name} <any> (${LASTS}|be|long) <any> <value>|${name} (length|lengths|phase|phases)|<start> ${name} <number> <end>|` +
    `<number> (hour|hours|hr|minute) <any> ${name}|(short|shorter|longer|quick|fast) ${name}|${name} (short|shorter|longer|quick)`,
  changesInPlay: true,
});

export const seatsIn = (value: string): number => Number(/^\d+(?=\D*$)/.exec(withDigits(value))?.[0]);

export const readClub: SettingReader<Settings> = (value) => {
  if (isNo(value)) return { club: null };
  const club = tidyName(value.replace(/^["“](.*)["”]$/, "$1"));
  const isFit = /[\p{L}\p{N}]/u.test(keyOf(club)) && !/[@＠]/.test(club) && club.length <= LONGEST_CLUB_NAME;
  return isFit ? { club } : { problem: { type: "bad-club-name", most: LONGEST_CLUB_NAME } };
};

const BOTH_PHASES = "(day|days) and (night|nights)|(night|nights) and (day|days)|phase|phases";
const ZONE = "(timezone|time zone|tz)";
const DEADLINE = "(deadline|deadlines|cutoff|cut off|(day|days|phase|phases) (end|ends)|end (day|days|phases))";
const WEEKENDS = "[over|during|through] (weekend|weekends)";

const COMMON_SETTINGS: readonly Setting[] = [
  {
    key: "name",
    labels: ["title", "game name"],
    phrase: "((call|name) (it|this|[this] game|village)|called|named|titled|name [game]) <title>",
    isEveryday: true,
    help: [["Foggy Hollow", "names the game"]],
  },
  {
    key: "seats",
    read: (value): ReturnType<SettingReader<Settings>> =>
      Number.isNaN(seatsIn(value)) ? { problem: { type: "no-number", typed: value } } : {},
    phrase:
      "[room|up|max|maximum] <number> [open] (seat|seats|places|spots|slots|(player|players|people|of us) (<end>|game|max|total))|" +
      "([number|max|maximum] (seats|players)|[open] (sign up|signup|signups) [up]) <number> [players|people]",
    topic: "<number> (seats|spots|slots)|open (sign up|signup|signups)",
    isEveryday: true,
    help: [["8", "opens a sign-up, in place of a list of players"]],
  },
  {
    key: "players",
    labels: ["player", "player list", "playerlist", "roster", "participants"],
    holds: "people",
    command: "invite",
    help: [],
  },
  {
    key: "spectators",
    labels: ["spectator"],
    holds: "people",
    command: "spectator",
    help: [["Zed <zed@example.com>", "invites someone to read the table"]],
  },
  {
    key: "substitutes",
    labels: ["substitute", "subs"],
    holds: "people",
    command: "substitute",
    help: [["Yan <yan@example.com>", "invites someone to wait for an open seat"]],
  },
  {
    key: "co-gm",
    labels: ["co gm", "co gms", "cogm", "second gm", "co host", "cohost", "co mod", "co moderator"],
    holds: "people",
    command: "co-gm",
    help: [["Sam <sam@example.com>", "adds a second GM"]],
  },
  {
    key: "roles",
    labels: ["deck", "cards", "role list"],
    holds: "cards",
    command: "roles",
    phrase: "<deck> (deck|roles|setup)",
    topic:
      "((include|including|add|no|without) [a|an|the]|(with|use|want|have|in) (a|an|the)|<number>) (<card>|wolves) (<end>|in|or|role|too|now)",
    help: [
      ["lively", "takes a ready deck for any number of players"],
      ["werewolf x2, seer, …", "lists the deck"],
    ],
  },
  { key: "deal", holds: "cards", command: "deal", help: [] },
  {
    key: "night",
    read: lengthSetting((night) => ({ night })),
    ...lasting(`(night|nights|nighttime|${BOTH_PHASES})`),
    help: [["24h", "sets the length of a night"]],
  },
  {
    key: "day",
    read: lengthSetting((day) => ({ day })),
    ...lasting(`(day|days|daytime|discussion|${BOTH_PHASES})`),
    help: [["2 days", "sets the length of a day"]],
  },
  {
    key: "timezone",
    labels: ["time zone", "tz"],
    read: (value) => {
      const zone = parseZone(value);
      return typeof zone === "string" ? { zone } : zone;
    },
    phrase:
      `<value> (time|${ZONE})|[my] (${ZONE}|zone|times) <value> [time]|` +
      "((we|everyone) [based] (in|on)|based in|use|<after-hour>) <value> [time]",
    topic: `<start> [my|our|the] ${ZONE}|${ZONE} [is] <value>|(use|run|game|times|we|us|everyone) <any> <value> time`,
    isEveryday: true,
    changesInPlay: true,
    help: [["Europe/London", "sets the game's zone"]],
  },
  {
    key: "deadlines at",
    labels: ["deadline at", "deadlines"],
    read: (value) => {
      if (/^(?:no|none|off)$/i.test(value)) return { deadlinesAt: null };
      const deadlinesAt = parseTimeOfDay(value);
      return deadlinesAt === null ? { problem: { type: "no-hour", typed: value } } : { deadlinesAt };
    },
    phrase: `[daily] ${DEADLINE} [always|daily|day] [fall|time] <value> [daily|day|evening|night]|<value> [daily] (deadline|deadlines|cutoff)`,
    topic: `${DEADLINE} <any> (<number>|<value>|evening|evenings|morning)|(<number>|evening|morning) <any> ${DEADLINE}`,
    changesInPlay: true,
    help: [["20:00", "ends each phase at that hour"]],
  },
  {
    key: "skip weekends",
    ...flag((skipWeekends) => ({ skipWeekends }), {
      yes:
        `(no|without|skip|skipping|exclude|excluding|(pause|paused|stop|stops) [game|clock|clocks]) ${WEEKENDS}|` +
        `${WEEKENDS} (off|no|skipped|paused|excluded|do not count)|only weekdays|weekdays only|[only] monday to friday [only]`,
      no: `(play|playing|run|include|including|with) ${WEEKENDS}|${WEEKENDS} (on|yes|included|count|too)`,
    }),
    topic: "weekends|weekdays|saturdays|sundays|(pause|skip|stop|clock|clocks|break) <any> (weekend|saturday|sunday)",
    help: [["yes", "stops the clocks on Saturday and Sunday"]],
  },
  {
    key: "digest",
    ...flag((digest) => ({ digest }), {
      yes: "[daily] (digest|digests) [mode|mail|mails|emails]",
    }),
    topic: "digests|(a|as|daily) digest",
    isEveryday: true,
    help: [["yes", "gathers the talk into a few mails a day"]],
  },
  {
    key: "aliases",
    labels: ["alias"],
    ...flag((aliases) => ({ aliases }), {
      yes:
        "[everyone|players] (anonymous|anon|anonymously|anonymity) [players|names|mode]|alias|aliases|pseudonyms|" +
        "codenames|(fake|secret|code|hidden|hide) [real] (names|identities)|incognito|[real] names (hidden|secret)",
      no: "[their|our] (real|own) names",
    }),
    topic: "anonymous|anonymously|anonymity|anonymised|anonymized|aliases|pseudonyms|who is who",
    help: [["yes", "hides who is who until the result"]],
  },
  {
    key: "starts",
    labels: ["start", "starts at", "start at", "starts on", "start time", "start date", "starting", "begins"],
    read: (value): ReturnType<SettingReader<Settings>> =>
      isStart(value) ? {} : { problem: { type: "no-start", typed: value } },
    phrase: "(start|starts|starting|begin|begins|beginning|kick off|kicks off) [it|game] <value> <end>",
    help: [["Friday 20:00", "starts the game then, with those who have joined"]],
  },
  {
    key: "preview",
    ...flag(() => ({}), { yes: "[(send|show) me] preview [first]" }),
    topic:
      "(not|before) <any> invite <any> (anyone|yet)|(not|before) <any> (send|sending) <any> (invitations|invites)|see <any> (invitation|invite) <any> (before|first)",
    help: [["yes", "shows you the invitation before anyone gets it"]],
  },
  {
    key: "prod",
    labels: ["prods", "prod after"],
    read: (value) => (isNo(value) ? { prod: null } : lengthSetting<Settings>((prod) => ({ prod }))(value)),
    phrase:
      "(prod|prods|nudge) [silent|quiet|inactive] [players|people|anyone] [after] <value> [silence]|<value> (prod|prods)",
    topic: "prods|prod (players|people|anyone|silent|quiet|inactive)",
    changesInPlay: true,
    help: [["24h", "reminds a player who has not posted for that long"]],
  },
  {
    key: "club",
    labels: ["club name", "league"],
    read: readClub,
    help: [["Thursday Wolves", "keeps the players and the standings from game to game"]],
  },
  {
    key: "theme",
    read: (value): ReturnType<SettingReader<Settings>> => {
      if (isNo(value)) return { theme: undefined };
      const options = Object.keys(THEMES) as ThemeId[];
      const theme = options.find((id) => id === keyOf(value).replace(/^the | theme$/g, ""));
      return theme ? { theme } : { problem: { type: "no-option", typed: value, options: [...options, "none"] } };
    },
    phrases: { mafia: "mafia (theme|themed|flavour|flavor|names)|theme mafia" },
    help: [["mafia", "has Mafiosi, Townies, a Cop and a Doctor"]],
  },
  {
    key: "rename",
    labels: ["renames", "role names"],
    holds: "cards",
    topic: "rename <any> (<card>|role|roles)",
    help: [["Werewolf=Vampire, Seer=Oracle", "gives roles other names"]],
  },
  {
    key: "intro",
    labels: ["story", "introduction"],
    holds: "story",
    read: (intro) =>
      intro.length > LONGEST_INTRO ? { problem: { type: "intro-too-long", most: LONGEST_INTRO } } : { intro },
    help: [["The mill has burned down.", "opens the story"]],
  },
];

/** What other tables have as ways to play, and no setting here gives. A GM who asks for one must hear that. */
export const OTHER_WAYS =
  "(secret|anonymous|hidden|private) (vote|votes|voting|ballot|ballots)|day start|" +
  "night (0|zero)|last (will|wills)|self (vote|votes|voting)|(no|allow) (pms|dms|whispers|private messages)|" +
  "no <any> (kill|kills) <any> (first night|night (1|one))";

/** The settings of every game, and those of these games. */
export const settingsOf = (...games: readonly Rules[]): Setting[] => [
  ...COMMON_SETTINGS,
  ...games.flatMap(({ settings }) => settings.own),
];

export const settingFor = (key: string, ...games: readonly Rules[]): Setting | undefined =>
  settingsOf(...games).find((setting) => setting.key === key);

/** The game that has a setting of its own by this key. */
export const ownerOf = (key: string, games: readonly Rules[]): Rules | undefined =>
  games.find(({ settings }) => settings.own.some((setting) => setting.key === key));

export const takes = ({ read }: Setting, value: string): boolean => !read || !("problem" in read(value));
