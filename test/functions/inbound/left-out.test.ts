import { describe, expect, test } from "vitest";
import { MAX_PASSAGE_LENGTH, MAX_PASSAGES } from "../../../functions/inbound/text/limits.ts";
import { htmlOf } from "../../../functions/outbound/html/frame.ts";
import { CLIENT_STYLES } from "../../support/clients.ts";
import { EIGHT, MailGame, useOffice } from "../../support/mail-game.ts";
import { bodyPart, ourMail, read, shown } from "./mails.ts";

const OURS = htmlOf(
  {
    channel: "private",
    subject: "Night 1",
    sealed: true,
    audience: "Yours.",
    blocks: ["quince", "plum"].map((text) => ({ type: "text", text })),
  },
  () => "",
).replace(/^.*<body[^>]*>|<\/body>.*$/gs, "");
const { text: TEXT } = ourMail(["quince", "plum"]);
const WROTE = "On 5 Jan 2027, at 09:14, Hollow wrote:";
const HEADER = "From: Hollow <play@howlpost.test>\nSent: 5 January 2027 09:14\nTo: Dan\nSubject: Night 1";
const BOX = '<table><tr><td bgcolor="#ffeb9c">Let op: van buiten.</td></tr></table>';

const signed = (text) => text.replace(/^/gm, "> ");
const cited = (own, quoted = OURS) => ({
  html: `${own}<div>${WROTE}</div><blockquote type="cite">${quoted}</blockquote>`,
});
const apple = (own) => ({
  html: `${own}<blockquote type="cite">${WROTE}<br><br></blockquote><blockquote type="cite">${OURS}</blockquote>`,
});
const outlook = (own, copy, below = "") => ({
  html: `<div>${own}</div><hr><div id="divRplyFwdMsg">From: Hollow</div><div>${copy}</div>${below}`,
});
const answered = (answer) => OURS.replace("quince", `quince ${answer}`);

async function reading(body) {
  const found = await read(bodyPart(body), ["From: Dan Miller <dan@example.com>"]);
  return [shown(found), found.content.leftOut];
}

test.each([
  ["an indent above the quote", cited("a<blockquote><b>b</b></blockquote>"), "a\n«b»"],
  ["an indent within an indent", apple("<blockquote>a<blockquote>b</blockquote></blockquote>"), "a\nb"],
  ["an indent in Outlook", outlook('a<blockquote style="margin-top:0">b</blockquote>', OURS), "a\nb"],
  ["an indented citation", cited("On 5 Jan, Ann wrote:<blockquote>b</blockquote>c"), "On 5 Jan, Ann wrote:\nb\nc"],
  [
    "a citation above the quote",
    { text: `On 5 Jan at 09:14, Ann wrote:\nb\n\n${WROTE}\n${signed(TEXT)}` },
    "On 5 Jan at 09:14, Ann wrote:\nb",
  ],
  ["a citation above Apple's quote", apple("On 4 Jan at 21:30, Bob wrote:<br>b"), "On 4 Jan at 21:30, Bob wrote:\nb"],
  ["an answer below a copy with a banner", outlook("", BOX + OURS, "<p>b</p>"), "b"],
  ["an answer below a text copy with a banner", { text: `${HEADER}\n\n[EXTERNAL] Take care.\n\n${TEXT}\nb` }, "b"],
  ["words above a quote with a banner", cited("a", BOX + OURS), "a"],
  [
    "words above a quote with a text banner",
    { text: `a\n\n${WROTE}\n${signed(`CAUTION: take\ncare.\n\n${TEXT}`)}` },
    "a",
  ],
  ["words above a trimmed copy", outlook("a", OURS.slice(0, OURS.indexOf("plum"))), "a"],
  [
    "words above a copy with respelled colours",
    outlook("a", OURS.replaceAll("#ffffff", "white").replaceAll("#26221c", "rgb(38, 34, 28)")),
    "a",
  ],
  ["words above a recoloured copy", outlook("a", OURS.replace(/color:#./g, "color:#c")), "a"],
  ["words between bare quotes", { html: `${WROTE}<blockquote>quince</blockquote>a<blockquote>plum</blockquote>` }, "a"],
])("relays %s without a warning", async (_, body, words) => {
  expect(await reading(body)).toEqual([words, []]);
});

test.each([
  ["a banner alone", cited("", BOX + OURS), "", "Let op: van buiten."],
  ["a plain banner alone", cited("", `<p>Not from us.</p>${OURS}`), "", "Not from us."],
  ["a banner alone in Outlook", outlook("", BOX + OURS), "", "Let op: van buiten."],
  ["words at the top of the quote", { text: `a\n\n${WROTE}\n${signed(`b\n\nc\n${TEXT}`)}` }, "a", "b c"],
  ["words beside a banner", cited("a", `<p>b</p>${BOX}${OURS}`), "a", "b"],
  ["words on our first line", { text: `${WROTE}\n${signed(`I agree. ${TEXT}`)}` }, "", "I agree."],
  ["words at the end of the quote", cited("", `${OURS}<p>b</p>`), "", "b"],
  ["an indent with no quote to compare", { html: "a<blockquote>b</blockquote>" }, "a", "b"],
  ["a double indent", cited("a<blockquote><blockquote>b</blockquote></blockquote>"), "a", "b"],
  ["a citation with no quote after it", { text: `a\n\n${WROTE}\nb\n\nc` }, "a", `${WROTE} b c`],
  ["what may be an earlier reply", apple(`a<br>${WROTE}<br>b`), "a", `${WROTE} b`],
  ["an answer in red", outlook("a", answered('<font color="red">b <b>c</b></font>')), "a", "b c"],
  ["an answer in black", outlook("a", answered('<span style="color:rgb(0,0,0)">b</span>')), "a", "b"],
  ["a highlighted answer", outlook("a", answered('<span style="background:yellow">b</span>')), "a", "b"],
  [
    "an answer under a trimmed copy",
    outlook("a", `${OURS.slice(0, OURS.indexOf("plum"))}</p></div></div></div>`, "<p>b</p>"),
    "a",
    "b",
  ],
  ["an answer after initials", { text: `a\n\n${HEADER}\n\n${TEXT.replace("quince", "quince [DM] b")}` }, "a", "[DM] b"],
])("leaves out %s, and keeps it for the author", async (_, body, words, leftOut) => {
  expect(await reading(body)).toEqual([words, [leftOut]]);
});

test("what is kept for the author is bounded", async () => {
  const [, leftOut] = await reading({ html: `a<blockquote>${"🐺".repeat(2000)}</blockquote>`.repeat(30) });
  expect(leftOut.map((passage) => [...passage].length)).toEqual(Array(MAX_PASSAGES).fill(MAX_PASSAGE_LENGTH));
});

describe("in a game", () => {
  const office = useOffice();

  test("no kind of mail earns a warning when it is quoted, and left-out words reach their author alone", async () => {
    const game = await MailGame.atDay(office(), "classic", EIGHT);
    await game.table("Cat", "On 5 Jan at 09:14 I saw it.\n\n**nominate Ann**");
    for (const mail of new Map(game.mail.map((each) => [each.kind, each])).values()) {
      for (const [client, style] of Object.entries(CLIENT_STYLES)) {
        expect(
          await reading(style("a", { ...ourMail([]), text: mail.text, html: mail.html })),
          `${mail.kind} in ${client}`,
        ).toEqual(["a", []]);
      }
    }
    const mails = await game.table("Dan", outlook("See below.", answered('<font color="red">damson</font>')));
    const showing = mails.filter(({ text }) => text.includes("damson"));
    expect(showing.map(({ to, kind }) => [to, kind])).toEqual([[game.address("Dan"), "warning"]]);
  }, 60_000);
});

describe("an answer inside a copy, with neither a colour nor a name,", () => {
  const office = useOffice();
  const STYLES = ["Outlook on the web", "Outlook on the desktop", "Outlook in plain text", "Samsung", "Gmail"];

  /** Dan answers Cat's post from inside its copy. Gives what he is shown, and what the table is. */
  async function answering(style, edit, words = "Fine quince jam\n\nFine plum tart\n\n**nominate Ann**") {
    const game = await MailGame.atDay(office(), "classic", EIGHT);
    const [post] = game.inbox("Dan", "post", await game.table("Cat", words));
    const copy = { ...post, text: edit(post.text, "\n"), html: edit(post.html, "<br>") };
    const mails = await game.table("Dan", CLIENT_STYLES[style]("See below.", copy));
    return [game.inbox("Dan", "warning", mails)[0]?.text, game.inbox("Eve", "post", mails)[0].text];
  }
  const typedAfter = (words, answer) => (copy, br) =>
    copy.replace(new RegExp(`${words}(?!.*${words})`, "s"), `$&${br}${answer}`);

  test.each(STYLES)("is shown to its author alone, from %s", async (style) => {
    const [told, relayed] = await answering(style, typedAfter("plum tart", "Вздор. I *second Ann*"));
    expect(told).toContain("“Вздор. I *second Ann*”");
    expect(relayed).not.toMatch(/Вздор|plum|seconds/);
  });

  test("is found right below a post that only talks", async () => {
    const [told] = await answering(STYLES[1], typedAfter("plum tart", "No way."), "Fine plum tart");
    expect(told).toContain("“No way.”");
  });

  test("is shown with the copy around it, if there are several", async () => {
    const edits = [typedAfter("quince jam", "Too sweet."), typedAfter("plum tart", "Too sour.")];
    const [told] = await answering(STYLES[0], (copy, br) => edits.reduce((text, edit) => edit(text, br), copy));
    expect(told).toMatch(/Too sweet\. Fine plum tart Too sour\./);
  });

  test.each([
    ["trimmed", (copy) => copy.replaceAll("Fine plum tart", "")],
    ["wrapped inside a word", (copy) => copy.replaceAll("quince", "qui\nnce")],
    ["given links by a gateway", (copy) => copy.replaceAll("jam", "jam <https://safe.example/?url=jam&data=xyz>")],
  ])("is not seen in a copy that was only %s", async (_, edit) => {
    expect((await answering("Outlook in plain text", edit))[0]).toBeUndefined();
  });
});
