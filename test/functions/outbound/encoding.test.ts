import fc from "fast-check";
import PostalMime from "postal-mime";
import { expect, test } from "vitest";
import { fields, filePart, headerText, mailbox, multipart, textPart } from "../../../functions/outbound/encoding.ts";

const SETTINGS = { seed: 1, numRuns: 300 };

const AWKWARD = [" ", "\t", "\n", "\r\n", "\r", '"', "\\", "=", "?=", "_", "<a@b.c>", ",", "é", "狼", "🐺", "word"];
const anyText = fc
  .array(fc.constantFrom(...AWKWARD, "\n--=_mixed\n", "\n--=_alternative--\n", "\nBcc: x", "x".repeat(1200)), {
    maxLength: 60,
    size: "max",
  })
  .map((pieces) => `(${pieces.join("")})`);

function message(text: string) {
  const head = fields({ From: mailbox(text, "play@howlpost.test"), Subject: headerText(text) });
  const file = filePart({ filename: "a.txt", contentType: "text/plain", content: text });
  return head + multipart("mixed", [multipart("alternative", [textPart("plain", text), textPart("html", text)]), file]);
}

test("any text comes back from a header, a body and a file", () =>
  fc.assert(
    fc.asyncProperty(anyText, async (text) => {
      const mail = await PostalMime.parse(message(text), { attachmentEncoding: "utf8" });
      const [oneLine, lines] = [text.replace(/\s+/g, " ").replaceAll("=?", "= ?"), text.replace(/\r\n?/g, "\n")];
      expect(mail.headers.map(({ key }) => key)).toEqual(["from", "subject", "content-type"]);
      expect([mail.subject, mail.from]).toEqual([oneLine, { name: oneLine, address: "play@howlpost.test" }]);
      expect([mail.text.trimEnd(), mail.html.trimEnd()]).toEqual([lines, lines]);
      expect(mail.attachments.map(({ content }) => content)).toEqual([text]);
    }),
    SETTINGS,
  ));

test("a message is short lines of ASCII, whatever its text", () =>
  fc.assert(
    fc.property(anyText, (text) => {
      const lines = message(text).split("\r\n");
      expect(lines.filter((line) => !/^[\t -~]{0,78}$/.test(line))).toEqual([]);
    }),
    SETTINGS,
  ));

test("a header that looks like an encoded word, or turns the text around, stays as it reads", () => {
  expect(headerText("=?utf-8?B?QW5u?= \u202eBob")).toBe("= ?utf-8?B?QW5u?= Bob");
});
