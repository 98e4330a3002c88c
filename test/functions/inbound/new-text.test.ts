import { describe, expect, test } from "vitest";
import { cutHistory } from "../../support/cut-history.ts";

const ATTRIBUTIONS = {
  English: "On Tue, Jan 5, 2027 at 9:14 AM Hollow <play@howlpost.test> wrote:",
  "wrapped in the address": "On Tue, Jan 5, 2027 at 9:14 AM Hollow <\nplay@howlpost.test> wrote:",
  "wrapped before the bracket": "Am Di., 5. Jan. 2027 um 09:14 Uhr schrieb Hollow <play@howlpost.test\n>:",
  "wrapped twice": "Le mar. 5 janv. 2027 à 09:14, Hollow\n<play@howlpost.test>\na écrit :",
  "wrapped in the date": "On Tuesday, January 5,\n2027, 09:14:00 AM GMT, Hollow <play@howlpost.test> wrote:",
  "wrapped in a long name":
    "On Tue, Jan 5, 2027 at 9:14 AM Everyone who sits at the table of Foggy\nHollow <play@howlpost.test> wrote:",
  "wrapped in the verb": "Il giorno 5 gen 2027, alle ore 09:14, Hollow <play@howlpost.test> ha\nscritto:",
  "without an address": "On 5 Jan 2027, at 09:14, Hollow wrote:",
  "without a year": "On Tue, Jan 5, at 9:14 AM, Hollow wrote:",
  "without a date": "Hollow <play@howlpost.test> wrote:",
  "in bold": "*On 5 Jan 2027, at 09:14, Hollow <play@howlpost.test> wrote:*",
  Welsh: "Ar Maw, 5 Ion 2027 am 09:14 Hollow <play@howlpost.test> ysgrifennodd:",
  "Welsh without an address": "Ar 05/01/2027 09:14, ysgrifennodd Hollow:",
  "Basque without a date": "Hollow <play@howlpost.test> erabiltzaileak idatzi du:",
  Japanese: "2027年1月5日(火) 9:14 Hollow <play@howlpost.test>:",
  Chinese: '在 2027-01-05 09:14:00，"Hollow" <play@howlpost.test> 写道：',
  Korean: "2027년 1월 5일 (화) 오전 9:14, Hollow <play@howlpost.test>님이 작성:",
  Arabic: "في الثلاثاء، ٥ يناير ٢٠٢٧ في ٩:١٤ ص، كتب Hollow <play@howlpost.test>:",
  "Ukrainian with a quoted name": '5 січня 2027, 09:14:00, від "Hollow" <play@howlpost.test>:',
  "old Gmail": "2027/1/5 Hollow <play@howlpost.test>",
  "Lotus Notes": "Hollow <play@howlpost.test> wrote on 05/01/2027 09:14:00:",
  "old Yahoo": "--- On Tue, 1/5/27, Hollow <play@howlpost.test> wrote:",
  GroupWise: ">>> Hollow <play@howlpost.test> 1/5/2027 9:14 AM >>>",
  Android: "---- Hollow wrote ----",
  "Zoho, wrapped": "---- On Tue, 05 Jan 2027 09:14:00 +0000 Hollow\n<play@howlpost.test> wrote ----",
  Proton:
    "‐‐‐‐‐‐‐ Original Message ‐‐‐‐‐‐‐\nOn Tuesday, January 5th, 2027 at 09:14, Hollow <play@howlpost.test> wrote:",
  "a divider alone": "-----Ursprüngliche Nachricht-----",
  "with a paragraph for each half": "On Tue, Jan 5, 2027 at 9:14 AM Hollow <\n\nplay@howlpost.test> wrote:",
  "without a colon": "On Tue, Jan 5, 2027 at 9:14 AM, Hollow wrote",
  "of a time and an address": "2027-01-05 9:14 GMT+01:00 Hollow <play@howlpost.test>",
  "with its verb first": "Zitat von Hollow <play@howlpost.test>:",
  "Android in Chinese": "Hollow <play@howlpost.test>编写：",
  "a title without a frame": "  Original Message  ",
  "a title in asterisks": "***** Mensaje original *****",
  "a help desk's line": "-- Please reply above this line --",
  "Zendesk in French": "##- Veuillez répondre au-dessus de cette ligne -##",
  "with its address as a link": "On Tue, 5 Jan 2027 at 09:14 Hollow\n\n<\nmailto:Hollow <play@howlpost.test>\n> wrote:",
  "with its sender first, wrapped in the date":
    "Foggy Hollow Table <play@howlpost.test> schrieb am Dienstag, den 5.\nJanuar 2027 um 09:14:",
  "a divider in bold": "**----- Forwarded message -----**",
  "Apple's forward": "Begin forwarded message:",
};

describe.each(Object.entries(ATTRIBUTIONS))("an attribution, %s,", (_, line) => {
  test("goes with its marked quote, and leaves the text on both sides", () => {
    expect(cutHistory(`Above.\n\n${line}\n\n> quince\n\nBelow.`)).toBe("Above.\n\n[…]\n\nBelow.");
  });

  test("takes unmarked history with it", () => {
    expect(cutHistory(`Mine\n${line}\n\nquince\n\nplum`)).toBe("Mine");
  });
});

test.each([
  "Hollow wrote:",
  "foggy hollow wrote:",
  "On Tuesday, January 5, Hollow wrote:",
  "At 09:14, Hollow wrote:",
  "Foggy Hollow <play@howlpost.test> writes:",
  "Quoting Hollow <play@howlpost.test>:",
  "* Hollow <play@howlpost.test> [2027-01-05 09:14]:",
  "Excerpts from Hollow's message of 2027-01-05 09:14:00 +0000:",
  "Tuesday, January 5, 2027, 9:14:00 AM, you wrote:",
])("%j goes when a quote follows", (line) => {
  expect(cutHistory(`Mine.\n\n${line}\n> quince`)).toBe("Mine.");
});

test.each(
  Object.entries({
    Outlook: "From: Hollow\nSent: Tuesday\nTo: Dan\nSubject: Day 1",
    "a rule above": "________________\nFrom: Hollow <play@howlpost.test>\nSent: 5 January 2027 09:14",
    "bold labels": "*From:* Hollow\n*Sent:* 05/01/2027\n*To:* Dan",
    "bold lines": "** Von: Hollow **\n** An: dan@example.com **\n** Betreff: Tag 1 **",
    "the time first, under an unknown label": "Bericht van: 05-01-2027 09:14\nVan: play@howlpost.test\nAan: Dan",
    "labels without colons": "Re: Day 1, 5 January 2027, 09:14\nFrom Foggy Hollow\nTo Dan Miller",
    "an unknown title on its line": "----- Ujumbe Halisi ----- From: Hollow <play@howlpost.test>To: DanSubject: Day 1",
    "the date first": "Date: Tue, 5 Jan 2027 09:14:00 +0000\nSubject: Day 1\nFrom: play@howlpost.test",
    "an unknown label first":
      "Resent-By: play@howlpost.test\nDate: Tue, 5 Jan 2027 09:14\nSubject: Day 1\nFrom: Hollow",
    "blank lines between": "From: Hollow\n\nSent: Tuesday\n\nTo: Dan\n\nSubject: Day 1",
    "wrapped values": "From: Hollow\n[mailto:play@howlpost.test] On Behalf Of\nBob\nSent: Tuesday\nTo: Dan",
    "all on one line": "From: play@howlpost.test Sent: Tuesday To: Dan Subject: Day 1",
    "only a sender and a reader": "From: Hollow <play@howlpost.test>\nTo: Dan",
    "indented labels": "   From: Hollow\n     To: Dan\nSubject: Day 1",
    BlackBerry: "------Original Message------\nFrom: Hollow\nTo: Dan\nSent: Jan 5, 2027 09:14",
    Swahili: "Kutoka: Hollow\nImetumwa: 5 Januari 2027 09:14\nKwa: dan@example.com\nMada: Siku 1",
    "a Swahili divider": "----- Ujumbe Halisi -----\nKutoka: Hollow\nImetumwa: 5 Januari 2027 09:14\nKwa: Dan",
    Chinese: "发件人：Hollow\n发送时间：2027年1月5日\n收件人：Dan\n主　题：Day 1",
    "a sender alone under a divider": "----- Original Message -----\nFrom: Hollow <play@howlpost.test>",
    "quoted without its mail": "> Message du 05/01/27 09:14\n> De : Hollow\n> A : dan@example.com\n> Objet : Jour 1\n>",
    "a sender alone": "From: Hollow [mailto:play@howlpost.test]",
    "a sender and an answer's subject": "From: Hollow\nSubject: Re: Day 1",
    "Lotus Notes in German": "Hollow <play@howlpost.test>\n\n05.01.2027 09:14\nAn\tDan\nKopie\nThema\tTag 1",
    "Lotus Notes in columns": "      Hollow             To:  Dan\n      05/01/2027 09:14   Subject:  Day 1",
    "Lotus Notes in boxes": "|--------->\n| From:   |\n|--------->",
    "Lotus Notes": "Hollow <play@howlpost.test>\n05/01/2027 09:14\n\nTo\nDan\ncc\n\nSubject\nDay 1",
  }),
)("a header block (%s) ends the new text", (_, header) => {
  expect(cutHistory(`gm: mine\n${header}\n\nquince\n\n> plum\n\ndamson`)).toBe("gm: mine");
});

test.each([
  "-------- Message d'origine --------De : Hollow Date : 05/01/2027 À : Dan Objet : Jour 1 quince",
  " -----Original Message-----\nquince",
  " ________________ From: Hollow Sent: 5 January 2027 09:14 To: Dan Subject: Day 1 quince",
  "Date: Tue, 5 Jan 2027 09:14:00 +0000From: play@howlpost.testTo: DanSubject: Day 1quince",
  "From: play@howlpost.test\nTo: Dan\nSubject: Day 1\n\nquince",
  " 05.01.2027 9:14 пользователь Hollow <play@howlpost.test> написал:\n> quince",
  " On 5 Jan 2027 09:14, Hollow wrote: quince From: Bob <bob@example.com> To: Dan Subject: Day 1",
])("history that begins on the author's line goes: %j", (history) => {
  expect(cutHistory(`Not sure yet.${history}\n> plum`)).toBe("Not sure yet.");
});

test("a quote wrapped again at a narrow width goes whole, and an answer under a short line stays", () => {
  const quote = [
    "> The miller was seen by the well long",
    "after dark.",
    "> He had a sack with him, and he had a",
    "lamp.",
    "> Nobody has seen the dog since then.",
    "Quince was found.",
    "> Who was it?",
  ];
  expect(cutHistory(`${quote.join("\n")}\nBob.`)).toBe("Bob.");
});

const LONG = "> The miller was seen by the well long after the lamps were out, and he";

test.each([
  ["answers between quotes", "> quince\nNo.\n> plum\n\nYes.\n> damson", "No.\n\n[…]\n\nYes."],
  ["an answer right under a full line", `${LONG} ran.\nNo he did not.\n> plum`, "No he did not."],
  ["a quoted line wrapped again", `Mine.\n\n${LONG}\nran off.\n> plum`, "Mine."],
  ["a link that fell out of its quote", "Mine.\n\n> quince\n(https://example.com/a)\n> plum", "Mine."],
  ["bars as quote signs", "| quince\n| plum\n\nMine.", "Mine."],
  ["colons as quote signs", ": quince\n:\n: plum\n\nMine.", "Mine."],
  ["a quote that begins with From", "Bob wrote:\n>From the mill\n\nMine.", "Mine."],
  [
    "a quoted header with its mail",
    "Hi.\n> From: a@x.test\n> To: Dan\n> Subject: Day\n> plum\n\nNo.",
    "Hi.\n\n[…]\n\nNo.",
  ],
  ["a quoted header above all text", "> From: a@x.test\n> To: Dan\n> Subject: Day\n\nMine.", "Mine."],
  ["initials as quote signs", "FH> quince\n\nMine.", "Mine."],
  ["an indented quote", "  > quince\nMine.", "Mine."],
  [
    "a reply on the attribution's line",
    "Agreed. On Tue, Jan 5, 2027 at 9:14 AM, a@example.com wrote:\n> plum",
    "Agreed.",
  ],
  ["history on the attribution's line", "Mine.\nOn 5 Jan 2027 09:14, <a@example.com> wrote: quince\nplum", "Mine."],
  [
    "labelled lines above a header",
    "---\nAnn: wolf\nBob: seer\n\nFrom: a@x.test\nSent: 5 Jan 2027 09:14",
    "---\nAnn: wolf\nBob: seer",
  ],
  ["a header of a date and a reader", "Mine.\nDate: 5 Jan 2027 09:14\nTo: dan@example.com\n\nquince", "Mine."],
  ["a signature", "Mine.\n-- \nDan\n*vote Bob*", "Mine."],
  ["a signature whose space was lost", "Mine.\n--\nDan\n555 0100", "Mine."],
  ["text under a signature and a quote", "One.\n-- \nDan\n> quince\nTwo.", "One.\n\n[…]\n\nTwo."],
  ["a phone's line", "Mine.\n\nSent from my iPhone", "Mine."],
  ["a phone's line in German", "Mine.\n\nVon meinem iPhone gesendet", "Mine."],
  ["an app's link", "Mine.\n\nGet Outlook for iOS<https://example.com/app>", "Mine."],
  ["text under a phone's line", "Sent from my iPad\n\nMine.", "Mine."],
  ["hard spaces and invisible marks", "a\u00a0b\u200b\u202ec\u0007 d\u200de\r\n\r\n\r\nf", "a bc d\u200de\n\nf"],
])("%s", (_, body, expected) => {
  expect(cutHistory(body)).toBe(expected);
});

test.each([
  "My notes\n---\n-Bob dodged\n\nsecond Ann",
  "My notes\n--\nBob dodged the question twice today.",
  "My notes\n--\n**second Ann**",
  "----- My suspects -----\nBob\nCat",
  "----- Day 2 -----\nAnn: quiet\nBob: loud\nCat: lying",
  "On Tuesday Bob wrote:\nnothing at all.",
  "On 5 January 2027 at 09:14 I saw this:\nBob hedged.",
  "Here is what happened on 2027-01-05 at 09:14:\nBob hedged.",
  "Ann: voted on 05/01/2027 at 09:14\nBob: did not\nCat: abstained",
  "From: my point of view\nBob is lying.",
  "From: the seer\nTo: the village\nBob is a wolf.",
  "Sent from my iPhone, so I will be brief: vote Bob",
  "I lost my iPhone",
  "My notes\n--\nBob dodged\nAnn did not\nSo I would rather trust Ann today.",
  "To: everyone\nFrom: Dan\nSubject: Bob\n\nHe is lying.",
  ">50% of us suspect Bob",
  ">>> BOB IS THE WOLF <<<",
  "Well.\n>From what I saw, he lied.\nTruly.",
  "He left the -----Original Message----- line in, the fool.",
  "Look at the From: and To: and Subject: lines.",
  "**Forward message**\nand see.",
  "Do not write below this line of argument.\nIt is weak.",
  "players:\nAsli Ismail\nasli@example.com",
  "players:\n\n2027-01-05 09:14 ann@example.com\n\n2027-01-05 09:15 bob@example.com",
  "new classic\nAnn: ann@example.com\nBob: bob@example.com\nCat: cat@example.com\nWe begin 2027-01-05 18:00",
  "new classic\nintro: It is 5 January 1827, 23:00. The miller wrote:\nAnn <ann@example.com>",
  "Get Bob off his phone",
  ">:( you tricked me",
  "Dan Miller\nTel: 555 0100\nEmail: dan@example.com\nWeb: example.com",
  "new classic\nname: Winter 2027\ntimezone: Europe/London\nday: 2 days\ndeadlines at: 20:00\nplayers:\nAnn <ann@example.com>\nintro:\nFog.",
  "New classic\nName: Party 05/01/2027 20:00\nPlayers: Ann <ann@example.com>\nStart: 6 Jan 2027 20:00\nRoles:\nseer",
  "players:\nTo: Ann <ann@example.com>, Bob <bob@example.com>\nCc: Cat <cat@example.com>\nday: 2 days",
  "players:\nFrom: Gil <gil@example.com>\nTo: Ann <ann@example.com>",
  "players:\nAnn: ann@example.com\nBob: bob@example.com\nCat: cat@example.com",
  "players:\n1. Ann ann@example.com<mailto:ann@example.com>\n2. Bob bob@example.com<mailto:bob@example.com>",
  "players:\n| Ann | ann@example.com |\n| Bob | bob@example.com |",
  "players:\n2027/01/05 09:14\tAnn\t<ann@example.com>\n2027/01/05 09:15\tBob\t<bob@example.com>",
  "players: Ann <ann@example.com>, Bob <bob@example.com\n>, Cat <cat@example.com>",
  "new classic\n--\nann@example.com\nbob@example.com\ncat@example.com",
])("the author's own %j is left whole", (body) => {
  expect(cutHistory(body)).toBe(body);
  expect(cutHistory(`${body}\n\nOn 5 Jan 2027, at 09:14, Hollow wrote:\n> quince`)).toBe(body);
});

test.each([
  "I do not believe what Bob wrote:",
  "At 10:30 Bob claimed this:",
  "I was asleep at 10:30 when Bob wrote:",
  "**vote Bob** since he wrote:",
  "invite Zed <zed@example.com>",
  "deadline 2027-01-05 20:00",
  "players:\nAnn <ann@example.com>",
])("the author's %j stays above a quote", (line) => {
  expect(cutHistory(`${line}\n> quince`)).toBe(line);
});
