import { describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../../domain/game/settings.ts";
import { HOUR } from "../../domain/game/time.ts";
import { entriesOf } from "../../domain/language/roster.ts";
import { settingIn } from "../../domain/language/setup/changes.ts";
import { readDeskMail } from "../../domain/language/setup/desk.ts";
import { DESK_SPEAKER, GAMES, rulesOf } from "../../domain/variants.ts";
import { deskContent } from "../../functions/outbound/desk.ts";

const read = (text, { subject = "", sheets = [] as string[] } = {}) =>
  readDeskMail(
    {
      gameId: "k3vq7zpa2mxw4bnd",
      games: GAMES,
      gm: { name: "Max Miller", address: "max@x.org" },
      text,
      sheets,
      isOurs: (address) => address.endsWith("@howlpost.test"),
    },
    subject,
  );

function setupOf(text, extra = {}) {
  const request = read(text, extra);
  if (request.type !== "new") throw new Error(JSON.stringify(request));
  return request.setup;
}

function problemsOf(text, extra = {}) {
  const request = read(text, extra);
  return request.type === "bad-setup" ? request.problems.map(DESK_SPEAKER.reason) : [];
}

const shown = (people) => people.map(({ name, address }) => `${name} <${address}>`).join("\n");
const namesOf = (people) => people.map(({ name }) => name).join(", ");

const THREE = "Ann <ann@x.org>\nBob <bob@x.org>\nCat <cat@x.org>";

describe("a roster", () => {
  const ROSTERS = [
    '"Ann" <ann@x.org>; Bob <bob@x.org>, Cat <CAT@x.org>',
    "To: Ann <ann@x.org>, Bob <\nbob@x.org>, Cat\n<cat@x.org>",
    "'ann@x.org' <ann@x.org>; \"bob@x.org\" <bob@x.org>; cat@x.org",
    "ann@x.org, bob@x.org and cat@x.org.",
    "Please invite Ann <ann@x.org>, Bob <bob@x.org> and Cat <cat@x.org>",
    "ann@x.org (Ann), bob@x.org (Bob), cat@x.org (Cat)",
    "The players are Ann <ann@x.org>, Bob <bob@x.org> and Cat <cat@x.org>",
    "1. Ann ann@x.org<mailto:ann@x.org>\n2. Bob - bob@x.org <mailto:bob@x.org>\n3. Cat (cat@x.org)",
    "- Ann: ann@x.org\n• Bob=bob@x.org\n-cat@x.org",
    "Ann [ann@x.org](mailto:ann@x.org)\n\nBob <bob@x.org <bob@x.org>>\n\nCat\u00a0(new) [mailto:cat@x.org]",
    "Name\tEmail\nAnn\tann@x.org\n\nBob\tbob@x.org\nCat\tcat@x.org",
    "Name    Email address\nAnn    ann@x.org\nBob    bob@x.org\nCat    cat@x.org",
    "Name Email\nAnn ann@x.org\nBob bob@x.org\nCat cat@x.org",
    "1\tann@x.org\tAnn\n2\tbob@x.org\tBob\n3\tcat@x.org\tCat",
    "| Name | Email |\n|---|---|\n| Ann | ann@x.org |\n| Bob | bob@x.org |\n| Cat | cat@x.org |",
    "Last name,First name,E-mail\nLee,Ann,ann@x.org\nRay,Bob,bob@x.org\nFox,Cat,cat@x.org",
  ];

  it.each(ROSTERS)("is read from %j, with or without its heading", (roster) => {
    for (const heading of ["players:\n", "Players (3): ", ""])
      expect(shown(setupOf(`new one-night\n${heading}${roster}`).players)).toBe(THREE);
  });

  it("is read from names that stand above their addresses", () => {
    expect(shown(setupOf("new one-night\nplayers:\nAnn\nann@x.org\nBob\nbob@x.org\nCat\ncat@x.org").players)).toBe(
      THREE,
    );
  });

  it("reads the same wherever a client wraps a To line", () => {
    const line =
      'players: Ann Lee <ann.lee@mail.example.com>, Dan Fox <d@x.org>, "Ray, Bob" <b@x.org>, Mary Jane Fox <c@x.org>';
    for (const { index } of line.matchAll(/(?<=.{60}) |(?<=<)/g)) {
      const wrapped = `${line.slice(0, index)}\n${line.slice(index).trim()}`;
      expect(namesOf(setupOf(`new one-night\n${wrapped}`).players)).toBe("Ann Lee, Dan Fox, Bob Ray, Mary Jane Fox");
    }
  });

  it.each([
    ["Lee, Ann <a@x.org>; Ray, Bob <b@x.org>; 太郎 <c@x.org>", "Ann Lee, Bob Ray, 太郎"],
    ["ann.lee@x.org, ann.ray@x.org, a.fox@x.org", "Ann, Ann Ray, A Fox"],
    ["First name\tSurname\tEmail\nAnn\tLee\ta@x.org\nAnn\tRay\tb@x.org\nDan\tFox\tc@x.org", "Ann, Ann Ray, Dan"],
    ["bob: robert@x.org\nann: nancy@x.org\ndan: d@x.org", "Bob, Ann, Dan"],
    ["bob robert@x.org\nann nancy@x.org\ndan d@x.org", "Bob, Ann, Dan"],
    ["Dan: d@x.org\nLynch <l@x.org>\nZoë O’Neil <z@x.org>", "Dan, Lynch, Zoë O’Neil"],
  ])("finds the names in %j", (roster, names) => {
    expect(namesOf(setupOf(`new one-night\nplayers:\n${roster}`).players)).toBe(names);
  });

  it.each([
    "Ann,ann@x.org\r\nBob,bob@x.org\r\nCat,cat@x.org\r\n",
    "Email,Notes\nann@x.org,new\nbob@x.org,away\ncat@x.org,",
    "sep=;\nOur game;\n;\nNom;Courriel\nAnn;ann@x.org\nBob;bob@x.org\n;\nCat;cat@x.org",
    'Notes,Name,Email,Other email\n"away;\nback soon",Ann,ann@x.org,a@y.org\n,Bob,bob@x.org,\n,,cat@x.org,',
  ])("is read from the attachment %j", (sheet) => {
    expect(shown(setupOf("players: see attached", { subject: "new one-night", sheets: [sheet] }).players)).toBe(THREE);
  });

  it.each([
    "\nThanks,\nMax\nmax@x.org",
    "\nLooking forward to it!",
    "\nHave a great game",
    "\n\nJoe\nwww.example.com",
    "\n\nMax Miller <max@x.org>\nHead Baker, Acme Ltd",
    "\n\nMax Miller\nTitle: Baker\nTel: 555 0100\nEmail: max@work.example",
    "\n\nM. Miller | max@x.org | 555 0100",
    "\n\nAny questions, mail me at max@x.org.\n\nMax",
    "\nGM: Max <max@x.org>",
  ])("gives the GM no seat for %j", (ending) => {
    expect(shown(setupOf(`Hi there,\n\nnew one-night\nplayers:\n${THREE}${ending}`).players)).toBe(THREE);
  });

  it.each(["\nMax <max@x.org>", "\n\nMax <max@x.org>\n\nCheers\nMax"])("seats the GM for %j", (ending) => {
    expect(namesOf(setupOf(`new one-night\n${THREE}${ending}`).players)).toBe("Ann, Bob, Cat, Max");
  });

  it("keeps a player who was added below the sign-off", () => {
    expect(namesOf(setupOf(`new one-night\n${THREE}\nThanks\nDan <d@x.org>`).players)).toBe("Ann, Bob, Cat, Dan");
  });

  it("keeps spectators and substitutes apart", () => {
    const setup = setupOf(`new one-night\n${THREE}\nspectator: Yan <y@x.org>\n\nAnd the substitutes:\nZed <z@x.org>`);
    expect([setup.players, setup.spectators, setup.substitutes].map(namesOf)).toEqual(["Ann, Bob, Cat", "Yan", "Zed"]);
  });
});

describe("a set-up", () => {
  it.each(["New One Night", "Hi! Please start a new one‑night game.", "new game: One Night Ultimate Werewolf"])(
    "can begin with %j, in the text or the subject",
    (line) => {
      expect([setupOf(`${line}\n${THREE}`).variant, setupOf(THREE, { subject: line }).variant]).toEqual([
        "one-night",
        "one-night",
      ]);
    },
  );

  it("reads every setting", () => {
    const setup = setupOf(
      "new classic\nName: “Foggy Hollow”\nseats: eight\nTime zone: new york\nnight: 12 hours\nday: two days.\n" +
        "deadlines at: 8 p.m.\nskip weekends: Yes\ndefence: required\nreconsider: 2h\nlynch: short\nearly dawn: on",
    );
    expect(setup).toMatchObject({ title: "Foggy Hollow", openSeats: 8 });
    expect(setup.settings).toMatchObject({
      ...{ zone: "America/New_York", night: 12 * HOUR, day: 48 * HOUR, deadlinesAt: 20 * 60, skipWeekends: true },
      ...{ defense: "required", reconsider: 2 * HOUR, lynch: "short", earlyDawn: true },
    });
  });

  it("ends the intro at the roster, and at the sign-off", () => {
    const story = "Fog rolls in.\n\nDan: who is there?";
    expect(setupOf(`new one-night\nintro: ${story}\n${THREE}`).settings.intro).toBe(story);
    expect(setupOf(`new one-night\n${THREE}\nintro: ${story}\n\nBest wishes,\nMax`).settings.intro).toBe(story);
  });

  it.each([
    "werewolf x2, lone wolf, seer, 4 villagers",
    "two werewolves, a lone\nwolf, Seer and villager\n(x4).",
    "\n1. wolf ×2\n2. lone-wolf\n3. seer\n4. villager: 4\n\nHave a good game.",
    "\n\nwerewolf x2\n\nlone wolf\n\nseer\n\nvillager x4",
  ])("reads the roles %j", (roles) => {
    const cards = ["werewolf", "werewolf", "lone-wolf", "seer", ...Array(4).fill("villager")];
    expect(setupOf(`new classic\nseats: 8\nroles: ${roles}`).source).toEqual({ type: "listed", cards });
  });

  it("reads a wrapped deal", () => {
    const deal = "deal: Ann=seer, Bob=\nwerewolf, Cat: Doppelgänger\nA=tanner, B=robber, spare C=drunk";
    const cards = ["seer", "werewolf", "doppelganger", "tanner", "robber", "drunk"];
    expect(setupOf(`new one-night\n${deal}\n${THREE}`).source).toEqual({ type: "chosen", cards });
  });

  it("lists every problem with its line and a likely fix", () => {
    const text = `new one-nigth\nnigt: 24h\ntimezone: Europe/Londn\nroles: wolf, seeer\nskip weekends?\n${THREE}\nAnn <a2@x.org>`;
    expect(problemsOf(text)).toEqual([
      expect.stringMatching(/“new one-night”\?/),
      expect.stringMatching(/^Line 2: .*“night:”\?/),
      expect.stringMatching(/^Line 3: .*Europe\/London\?/),
      expect.stringMatching(/^Line 4: “seeer”.* seer\?/),
      expect.stringMatching(/^Line 4: .*4 players need 7/),
      expect.stringMatching(/^Line 5: .*“skip weekends: yes”/),
      expect.stringMatching(/^Line 9: .*“Ann” is taken/),
    ]);
  });

  it.each([
    ["Dan <d@x.org>, Eve, Fay <f@x.org>", /“Eve” has no address/],
    ["Dan <d@x.org>, Fay <f@x.org>, Eve", /“Eve” has no address/],
    ["\nEve\n\nFay <f@x.org>", /“Eve” has no address/],
    ["Dan <d@x.org>, Eve\nFay <f@x.org>", /“Eve” has no address/],
    ["Dan, Eve, Fay <f@x.org>", /“Eve” has no address/],
    ["Eve (I will ask for her address)\nFay <f@x.org>", /has no address/],
    ["Eve <eve.x.org>", /has no address/],
    ["Eve <eve@x>", /no address that can be mailed/],
    ["Eve <ann@x.org>", /listed twice/],
    ["Desk <play@howlpost.test>", /service's own/],
    ["No <n@x.org>", /part of a command/],
    ["Scribe:\nSam <s@x.org>", /“Scribe” is no part/],
    ["colour: blue", /no setting/],
    ["day: 1 minute", /from 10 minutes/],
    ["day: 1d\nday: 2d", /twice/],
    ["deadlines at: 8", /no clear time/],
    ["overtime: yes", /of Classic/],
    ["seats: 2", /3 to 12/],
    ["Max <max@x.org>\ndeal: Ann=seer", /GM who plays/],
  ])("refuses %j", (line, why) => expect(problemsOf(`new one-night\nplayers:\n${THREE}\n${line}`).join()).toMatch(why));

  it("refuses an attachment that lists nobody", () => {
    expect(problemsOf("new classic", { sheets: ["Name,Email\n"] }).join()).toMatch(/lists nobody/);
  });

  it("asks which game a roster is for", () => expect(problemsOf(`players:\n${THREE}`).join()).toMatch(/new classic/));

  it.each([
    ["Hello,\nhelp please", "help"],
    ["My games", "games"],
    ["Hi, I'd like to resubscribe please", "resubscribe"],
    ["Help with Werewolf", "help"],
    ["help werewolf", "role-help"],
    ["What does the lone wolf do?", "role-help"],
    ["What is this", "unclear"],
  ])("is not what %j asks for", (text, type) => expect(read(text).type).toBe(type));
});

describe("a set-up in plain words", () => {
  it.each([
    "make a one night game w Ann ann@x.org, Bob bob@x.org, Cat cat@x.org",
    "Set up One Night for my team. Ann <ann@x.org>; Bob <bob@x.org>; Cat <cat@x.org>",
    "new one-night\nwho's playing: ann@x.org, bob@x.org, cat@x.org",
    `I want to host regular One Night\nPlayerlist -\n${THREE}`,
    `players:\n${THREE}\n\nOne Night please`,
  ])("%j gives nobody its other words for a name", (text) => expect(shown(setupOf(text).players)).toBe(THREE));

  it.each(["new classic\nsorry, I mean one night", "One Night for the office, we're on Berlin time"])(
    "%j invites nobody",
    (text) => expect(problemsOf(`${text}\n${THREE}\nDan <dan@x.org>\nEve <eve@x.org>`)).not.toEqual([]),
  );

  it("takes a deck after a dash, in a forum's names", () => {
    const roster = `${THREE}\nDan <dan@x.org>\nEve <eve@x.org>`;
    expect(setupOf(`new classic\nRoles - scum / cop / 3 vanilla\n${roster}`).source).toEqual(
      setupOf(`new classic\nroles: werewolf, seer, villager x3\n${roster}`).source,
    );
  });

  it.each([
    ["Can we start a game of One Night please", "one-night"],
    ["I'd like to run classic werewolf", "classic"],
    ["Hello! Could you set up a mafia game for my team?", "classic"],
    ["ONUW", "one-night"],
    ["game: classic", "classic"],
    ["One Night Werewolf for the office", "one-night"],
    ["My friends and I want to play one night werewolf", "one-night"],
  ])("names its game in %j", (line, variant) => {
    const roster = `${THREE}\nDan <d@x.org>\nEve <e@x.org>`;
    expect([setupOf(`${line}\n${roster}`).variant, setupOf(roster, { subject: line }).variant]).toEqual([
      variant,
      variant,
    ]);
  });

  it.each([
    "new werewolf",
    "Start classic or one night",
    "I don't want to play classic",
    "Maybe we play mafia",
    "One night we played until dawn",
    "new classic\nnew one-night",
  ])("is asked which game %j means", (line) =>
    expect(problemsOf(`${line}\n${THREE}`).join()).toMatch(/Which shall it be/),
  );

  it.each([
    ["days last 3 days", { day: 72 * HOUR }],
    ["Day length: 3 days", { day: 72 * HOUR }],
    ["36-hour days and 12 hour nights, please.", { day: 36 * HOUR, night: 12 * HOUR }],
    ["days and nights are 30h each", { day: 30 * HOUR, night: 30 * HOUR }],
    ["2 day nights", { day: 48 * HOUR, night: 48 * HOUR }],
    ["Each night should be 12 hours long", { night: 12 * HOUR }],
    ["deadlines at 8pm London time", { deadlinesAt: 20 * 60, zone: "Europe/London" }],
    ["Days end at 9 p.m.", { deadlinesAt: 21 * 60 }],
    ["we're in New York time", { zone: "America/New_York" }],
    ["no weekends", { skipWeekends: true }],
    ["Pause the game over the weekend", { skipWeekends: true }],
    ["we play on weekends", { skipWeekends: false }],
    ["with overtime, no early dawn", { overtime: true, earlyDawn: false }],
    ["don't skip weekends", { skipWeekends: false }],
    ["We're on Pacific time and don't play on weekends.", { zone: "America/Los_Angeles", skipWeekends: true }],
    ["Deadlines at 9pm EST", { deadlinesAt: 21 * 60, zone: "America/New_York" }],
    ["timezone America/New_York, 1.5h nights", { zone: "America/New_York", night: 1.5 * HOUR }],
    ["anonymous", { aliases: true }],
    ["let's kick off with aliases", { aliases: true }],
    ["Not anonymous, we all know each other.", { aliases: false }],
    ["keep the roles hidden", { reveal: "none" }],
    ["Don't reveal roles when people die.", { reveal: "none" }],
    ["Only reveal alignment on death", { reveal: "team" }],
    ["48 hour days, no lynch on ties", { day: 48 * HOUR, tie: "nobody" }],
    ["plurality lynch, ties broken randomly, hammer on", { lynch: "plurality", tie: "lot", hammer: true }],
    ["We're all busy so let's do 24 hour phases.", { day: 24 * HOUR, night: 24 * HOUR }],
    ["P.S. Could we have a graveyard?", { graveyard: true }],
    ["no weekends and overtime on", { skipWeekends: true, overtime: true }],
  ])("reads %j, also below the sign-off", (line, settings) => {
    for (const text of [
      `${line}\n8 seats\n${THREE}`,
      `8 seats\n${THREE}\n${line}`,
      `8 seats\n${THREE}\nThanks\n${line}`,
    ])
      expect(setupOf(`new classic\n${text}`).settings).toMatchObject(settings);
  });

  it("reads what follows the game's name", () => {
    expect(setupOf("New classic game for 8 players, call it Foggy Hollow")).toMatchObject({
      openSeats: 8,
      title: "Foggy Hollow",
    });
    expect(shown(setupOf("Start One Night with ann@x.org, bob@x.org and cat@x.org").players)).toBe(THREE);
    expect(setupOf(`One Night for 3 players\n${THREE}`).openSeats).toBeNull();
  });

  it.each([
    "maybe 3 day days",
    "Should days last 3 days?",
    "days should not last 3 days",
    "deadlines at 8",
    "I'm not sure whether we want aliases.",
    "Last time it was anonymous and nobody liked it.",
    "The clock should stop on Saturday and Sunday.",
    "Whoever has the most votes at the end of the day gets lynched.",
    "The first day should last 72 hours",
    "no hammer and overtime",
    "hammer instead of overtime",
    "not only anonymous",
    "don't hide roles",
    "no trials",
    "short days please",
    "Please add a witch",
    "timezone Londn",
  ])("is refused for %j", (line) =>
    expect(problemsOf(`new one-night\n${line}\n${THREE}`).join()).toContain(`“${line}” looks like a setting`),
  );

  it.each([
    ["new classic with plurality voting", { lynch: "plurality" }],
    [
      "Could you set up a classic game with majority voting and no role reveals?",
      { lynch: "majority", reveal: "none" },
    ],
    ["Start an anonymous classic game", { aliases: true }],
    ["new anonymous classic", { aliases: true }],
  ])("takes the way to play in %j, as the first line or the subject", (line, settings) => {
    expect(setupOf(`${line}\nseats: 8`).settings).toMatchObject(settings);
    expect(setupOf("seats: 8", { subject: line }).settings).toMatchObject(settings);
  });

  it("reads a subject that names no game", () => {
    expect(setupOf("new classic\nseats: 8", { subject: "Anonymous game" }).settings.aliases).toBe(true);
    expect(problemsOf("new classic\nseats: 8", { subject: "Anonymous, maybe" }).join()).toContain(
      "“aliases: yes” or “aliases: no”",
    );
  });

  it("lets prose repeat a setting, and not contradict it", () => {
    const text = "new classic\nseats: 8\nlynch: plurality\n";
    expect(setupOf(`${text}Plurality, because trials dragged on last time.`).settings.lynch).toBe("plurality");
    expect(problemsOf(`${text}majority voting`).join()).toMatch(/twice/);
    expect(problemsOf(`${text}Bob wants majority voting`).join()).toMatch(/not clear/);
  });

  it.each([
    ["Secret ballots please", /no setting gives/],
    ["Invite dan@x.org and eve@x.org and keep it anonymous", /“aliases: yes”/],
    ["Thanks\nMax\nP.S. I wonder if it should be anonymous", /“aliases: yes”/],
  ])("invites nobody for %j", (line, why) =>
    expect(problemsOf(`new one-night\n${THREE}\n${line}`).join()).toMatch(why),
  );

  it.each([
    "Hope you had a good weekend! This is our first game, and most of us have never played.",
    "The majority of us are teachers, so replies may be slow during the day.",
    "Bob works the graveyard shift and Cat is away for 2 days next week.",
    "Two people are new, so go easy on them. I can't wait to see who gets lynched first!",
    "We usually play mafia in the pub but wanted to try this one.",
    "It is a hidden role game, so keep your role secret.",
  ])("passes over the note %j", (note) => {
    const { settings, passedOver } = setupOf(`new one-night\n${note}\n${THREE}`);
    expect([settings, passedOver]).toEqual([DEFAULT_SETTINGS, [{ text: note }]]);
  });

  it("is shown an example of its own game when it is refused", () => {
    const sampleIn = (answer) =>
      deskContent(answer)
        .blocks.find(({ type }) => type === "sample")
        .lines.join("\n");
    expect(setupOf(sampleIn(read("new classic\nnigt: 1h"))).variant).toBe("classic");
    expect(setupOf(sampleIn({ type: "bad-setup", problems: [] })).variant).toBe("one-night");
  });

  it("lists the prose that it passed over, but no courtesy", () => {
    const { passedOver } = setupOf(
      `Hi all,\nnew one-night\nGo easy on Bob.\n${THREE}\n\nThanks,\nMax\nP.S. Cat is new to this.`,
    );
    expect(passedOver).toEqual([{ text: "Go easy on Bob." }, { text: "P.S. Cat is new to this." }]);
  });
});

describe("a line that invites nobody", () => {
  it.each([
    "Dan Smith <dan,smith@example.com>",
    "dan,smith@example.com",
    "Dan,Smith@example.com",
    "Dan Smith dan;smith@example.com",
    "Dan <dan smith@example.com>",
    "Dan (dan smith@example.com)",
    "Dan: dan smith@example.com",
    "dan. smith@example.com",
    "dan@example,com",
    "dan@example.co,uk",
    "Dan <dan@example.co m>",
    "dan@@example.com",
    "Dan <dan @example.com>",
    "Eve <eve@x.org> dan@ example.com",
    "scribe: Sam <sam@example.com>",
    "Backup player: Sam <sam@example.com>",
    "scribe: sam@example.com",
    "referee: sam@example.com",

    "Eve <eve@x.org>, scribe: Sam <sam@example.com>",
  ])("is %j, in a set-up and after `invite`", (line) => {
    expect(problemsOf(`new one-night\nplayers:\n${THREE}\n${line}`).join()).toContain(line);
    expect(entriesOf(line)).toEqual([{ problem: expect.objectContaining({ typed: line }) }]);
  });

  it.each(["Dan <dan.\nsmith@example.com>", "Dan <dan@example.co\nm>", "dan.\nsmith@example.com"])(
    "is the wrapped %j",
    (lines) => {
      for (const text of [`${lines}\n${THREE}`, `${THREE}\n${lines}`])
        expect(read(`new one-night\n${text}`).type).toBe("bad-setup");
    },
  );

  it("is a row whose address a comma has cut", () => {
    const sheets = ["Name,Email\nAnn,ann@x.org\nBob,bob@x.org\nDan,d,smith@x.org"];
    expect(problemsOf("new one-night", { sheets }).join()).toContain("Dan,d,smith@x.org");
  });
});

describe("a set-up line in a game that exists", () => {
  const lineIn = (line, started = false) => settingIn(line, rulesOf({ variant: "one-night" }), GAMES, started);

  it.each([
    ["Time zone: Eastern, please", { type: "set", lines: [{ key: "timezone", value: "Eastern" }] }],
    ["deck: lively", { type: "roles", list: "lively" }],
    ["deal: Ann=seer", { type: "deal", list: "Ann=seer" }],
    ["players: Zed <z@x.org>", { type: "invite", invitees: [{ name: "Zed", address: "z@x.org" }] }],
  ])("reads %j", (line, directive) => expect(lineIn(line)).toEqual({ directive }));

  it.each([
    ["nigt: 6h", "misspelt-setting"],
    ["hammer: yes", "foreign-setting"],
    ["night: soon", "no-length"],
    ["aliases: yes", "setting-fixed"],
  ])("refuses %j after the start", (line, type) => expect(lineIn(line, true)).toMatchObject({ problem: { type } }));

  it.each(["night 6h", "night: 6h?", "Title: Baker", "vote: Bob", "say: hello"])("is not %j", (line) =>
    expect(lineIn(line)).toBeNull(),
  );
});

it.each(["Don't send invitations yet", "Show me before you invite anyone", "Keep the nights short"])(
  "nobody is invited while %j is not settled",
  (wish) => expect(problemsOf(`new one-night\n${wish}\nplayers:\n${THREE}`)).toEqual([expect.stringContaining(wish)]),
);

describe("a set-up that says more than its roster", () => {
  const FIVE = `${THREE}\nDan <dan@x.org>\nEve <eve@x.org>`;

  it.each([
    ["Zed <zed@x.org> (spectator)", /seems not to be one/],
    ["Zed (zed@x.org) just wants to watch.", /seems not to be one/],
    ["\nNot playing this time:\nZed zed@x.org", /seems not to be one/],
    ["\nI'm playing too.", /add your own name/],
    ["\nNo bodyguard this time.", /roles:/],
    ["\nTwo wolves, a seer and the rest villagers.", /roles:/],
    ["\nI'd like to see the invitation before it goes out.", /preview:/],
  ])("invites nobody with %j", (line, why) => expect(problemsOf(`new classic\n${FIVE}\n${line}`).join()).toMatch(why));

  it.each([
    ["Also Hal <hal@x.org>", "Ann, Bob, Cat, Dan, Eve, Hal"],
    ["\nAny questions, mail me at max@work.org", "Ann, Bob, Cat, Dan, Eve"],
    ["Max <max@x.org>\n\nI'm playing too.", "Ann, Bob, Cat, Dan, Eve, Max"],
    ["spectators:\nZed <zed@x.org> (just watching)", "Ann, Bob, Cat, Dan, Eve"],
  ])("seats the right people with %j", (line, names) => {
    expect(namesOf(setupOf(`new classic\n${FIVE}\n${line}`).players)).toBe(names);
  });
});
