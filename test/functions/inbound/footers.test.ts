import { describe, expect, it } from "vitest";
import { htmlPart, multipart, part, read, shown, textPart } from "./mails.ts";

const FROM = ["From: Dan Miller <dan@example.com>"];
const QUOTE = "On 5 Jan 2027, at 09:14, Cat <play@howlpost.test> wrote:\n> quince jam\n";
const NOTICE =
  "The information in this message is confidential and may be privileged. If\nyou are not the intended recipient, tell legal@firm.example and delete\nit. Any disclosure is prohibited.";
const HUNGARIAN =
  "Ez az üzenet és minden melléklete bizalmas, kizárólag a címzettnek szól. Ha tévedésből kapta meg, kérjük, értesítse a feladót, és törölje a rendszeréből.";

async function outcome(body) {
  const reading = await read(body.startsWith("<") ? htmlPart(body) : textPart(body), FROM);
  return [shown(reading), reading.content.leftOut];
}

describe("a footer is left out without a word", () => {
  it.each([
    "vote Ann\n\nBest regards,\n\nDaniel Miller\nBuyer, Oak & Ash\nTel. 0113 496 0100\nwww.oak.example",
    "vote Ann\nDan Miller | Senior Analyst\n+1 (212) 555-0100",
    "vote Ann\n\nMit freundlichen Grüßen\nDr. Jörg Weiß\nEinkauf\nHafenstraße 4\n20457 Hamburg\nE-Mail: einkauf@firma.example",
    `vote Ann\n\nDan\n\nDan Miller\nOak Ltd\nM: 07700 900123\n\n${NOTICE}\n\nPlease consider the environment before printing this email.`,
    `vote Ann\n${NOTICE}`,
    `vote Ann\n\n${QUOTE}\n________________\nCONFIDENTIALITY NOTICE\n\n${NOTICE}`,
    "vote Ann\n\nCe message est confidentiel. Si vous n'en êtes pas le destinataire, merci de le supprimer. Toute diffusion est interdite.",
    `<p>vote Ann</p><p><font size="1">${HUNGARIAN}</font></p>`,
    '<p>vote Ann</p><table><tr><td><img src="cid:logo"></td><td><b>Dan Miller</b><br>Oak and Ash</td></tr></table>',
    "vote Ann\n\nSent with Proton Mail secure email.",
    "vote Ann\n\nSent from my Android device with K-9 Mail. Please excuse my brevity.",
    "vote Ann\n\nYahoo Mail: Suchen, organisieren, erobern",
    "vote Ann\n\nThis email has been checked for viruses by Acme antivirus software.\nwww.acme.com",
    "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\nvote Ann\n- --\nDan, who is at work\n-----BEGIN PGP SIGNATURE-----\nVersion: 2\n\nabcd\n=Ab12\n-----END PGP SIGNATURE-----",
  ])("%j", async (body) => expect(await outcome(body)).toEqual(["vote Ann", []]));
});

describe("a player's last lines are kept", () => {
  it.each([
    "It is Ann.\n\nCheers,\nDan",
    "Suspects:\nDan Miller\nAnn Lee\nBob Stone",
    "Keep this message confidential: I am the seer.",
    "Ann lied.\n\nSent from my phone, so briefly: vote Ann",
    "Ann lied.\n\nThe count went 3 2 1 1 on 05.01.2027",
    "Ann lied.\n\nDan\nRing me on 07700 900123 if the mail is down.",
    "Ann lied.\n\nSee https://example.com/tally",
    "new classic\nplayers:\nDan Miller\ndan@example.com\nAnn Lee\nann@example.com",
    "new classic\nplayers:\n\nAnn Lee, ann@example.com, 07700 900123\nBob Stone, bob@example.com, 07700 900124",
    "new classic\nplayers:\nAnn Lee\nann@example.com\n07700 900123\n\nDan Miller\ndan@example.com\n07700 900124\n\nBob Stone\nbob@example.com\n07700 900125",
  ])("%j", async (body) => expect(await outcome(body)).toEqual([body, []]));

  it("in a mail that is all in small type", async () =>
    expect(await outcome('<div style="font-size:8pt">Ann lied.<br>Twice.</div>')).toEqual(["Ann lied.\nTwice.", []]));

  it("in a postscript under a signature", async () =>
    expect(await outcome("Hm.\n\nDan Miller\n0113 496 0100\n\nPS vote Ann")).toEqual(["Hm.\n\nPS vote Ann", []]));

  it("under a client's signature box", async () =>
    expect(await outcome('<div>Hm.</div>-- <br><div class="gmail_signature">Dan</div><div>vote Ann</div>')).toEqual([
      "Hm.\n\nvote Ann",
      [],
    ]));

  it("without PGP's escapes", async () =>
    expect(await outcome("-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA1\n\n- - one\n- - two")).toEqual([
      "- one\n- two",
      [],
    ]));
});

describe("doubtful lines are left out and shown", () => {
  it.each([
    ["Hm.\n\nDan Miller\n0113 496 0100\n\nvote Ann", "vote Ann"],
    ["Hm.\n\n-- \nDan\n\n**second Ann**", "**second Ann**"],
    ['<p>Hm.</p><p style="color:#999">or was it Bob</p>', "or was it Bob"],
    [`Hm.\n\n${QUOTE}\n__________\n${HUNGARIAN}`, HUNGARIAN],
  ])("%j", async (body, words) => expect(await outcome(body)).toEqual(["Hm.", [words]]));
});

it("refuses a mail that inline PGP has encrypted", async () =>
  expect(shown(await read(textPart("-----BEGIN PGP MESSAGE-----\n\nabcd\n-----END PGP MESSAGE-----")))).toBe(
    "unreadable",
  ));

it.each([
  ['Content-Type: text/calendar; method="REPLY"', "REPLY", true],
  ['Content-Type: application/octet-stream; name="invite.ics"', "REPLY", true],
  ["Content-Type: text/calendar", "COUNTER", true],
  ["Content-Type: text/calendar; method=PUBLISH", "PUBLISH", false],
])("takes a calendar's answer for automatic: %s, %s", async (header, method, automatic) => {
  const calendar = part(header, `BEGIN:VCALENDAR\r\nMETHOD:${method}\r\nEND:VCALENDAR`);
  expect((await read(multipart("mixed", [textPart("Zugesagt"), calendar]))).automatic).toBe(automatic);
});
