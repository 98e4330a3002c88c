import { expect, test } from "vitest";
import { fromHtml, fromText } from "./mails.ts";

test.each([
  ["*vote Bob*", "«vote Bob»"],
  ["So **vote Bob**, then *spare Cat*.", "So «vote Bob», then «spare Cat»."],
  ["***vote Bob***", "«vote Bob»"],
  ["(*vote Bob*)", "(«vote Bob»)"],
  ["in the end *I vote to\nlynch Ann*", "in the end «I vote to lynch Ann»"],
  ["*vote Bob *", "«vote Bob»"],
  ["* one\n* **vote Bob**", "* one\n* «vote Bob»"],
  ["*sigh, well, *vote Bob*", "*sigh, well, «vote Bob»"],
  ["我要*vote 小明*了", "我要«vote 小明»了"],
])("%j has bold", async (text, expected) => {
  expect(await fromText(text)).toBe(expected);
});

test.each([
  "* one\n* two",
  "*one\n*two",
  "2 * 3 * 4",
  "2*3*4",
  "a lone * here",
  "*one\n\ntwo*",
  "d**n and bl**t",
  "*****",
])("%j has none", async (text) => {
  expect(await fromText(text)).toBe(text);
});

test.each([
  ['<span style="font-weight: bold">I sec</span><b>ond&nbsp;Ann</b>', "«I second Ann»"],
  ["so<strong> vote Bob </strong>now", "so «vote Bob» now"],
  ["<b>vote</b> <b>Bob</b>", "«vote Bob»"],
  ["<b>vote Bob<br>second Ann</b>", "«vote Bob»\n«second Ann»"],
  ['<b style="font-weight:normal">talk <span style="font-weight:700">vote Bob</span></b>', "talk «vote Bob»"],
  ['<b>a <span style="font-weight:400">b</span></b>', "«a» b"],
  ['<span style="font: bold 12px Arial">a</span> <span style="mso-bidi-font-weight:bold">b</span>', "«a» b"],
  ["All right. **second <i>Ann</i>**", "All right. «second Ann»"],
  ["<b>*vote Bob*</b>", "«vote Bob»"],
  ["<b>a<blockquote>quince</blockquote>b</b>", "«a»\n\n[…]\n\n«b»"],
  ["a<b> </b>b", "a b"],
])("%j is read as %j", async (html, expected) => {
  expect(await fromHtml(html)).toBe(expected);
});
