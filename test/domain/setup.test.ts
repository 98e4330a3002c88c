import { describe, expect, it } from "vitest";
import { HOUR } from "../../domain/game/time.ts";
import { readDeskMail } from "../../domain/language/setup/desk.ts";
import { DESK_SPEAKER, GAMES } from "../../domain/variants.ts";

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
    "1. Ann ann@x.org<mailto:ann@x.org>\n2. Bob - bob@x.org <mailto:bob@x.org>\n3. Cat (cat@x.org)",
    "- Ann: ann@x.org\n• Bob=bob@x.org\n-cat@x.org",
    "Ann [ann@x.org](mailto:ann@x.org)\n\nBob <bob@x.org <bob@x.org>>\n\nCat\u00a0(new) [mailto:cat@x.org]",
    "Name\tEmail\nAnn\tann@x.org\n\nBob\tbob@x.org\nCat\tcat@x.org",
    "Name    Email address\nAnn    ann@x.org\nBob    bob@x.org\nCat    cat@x.org",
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
      ...{ defense: "required", reconsider: 2 * HOUR, shortLynch: true, earlyDawn: true },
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
    const text = `new one-nigth\nnigt: 24h\ntimezone: Europe/Londn\nroles: wolf, seeer\nskip weekends\n${THREE}\nAnn <a2@x.org>`;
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
    ["night 24h", /“night: 24h”/],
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
    ["What is this", "unclear"],
  ])("is not what %j asks for", (text, type) => expect(read(text).type).toBe(type));
});
