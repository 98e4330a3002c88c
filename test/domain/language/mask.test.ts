import { expect, it } from "vitest";
import { mask } from "../../../domain/language/mask.ts";

const GAME = "abcdefghij23";
const OTHER_SECRET = "k3v7q2m7x4c5b2n6z5w4k3v7q2m7x4c5b2n6z";
const everyByte = (text) => Buffer.from(text).toString("hex").replace(/../g, "%$&");

it.each([
  ["https://x.example/?u=miller%2540firm%252Eexample&a=1", "miller"],
  ["https://eur01.safelinks.protection.outlook.com/?url=x&data=05%7C02%7Cmiller%40firm.example%7Cab", "miller"],
  ["https://urldefense.proofpoint.com/v2/url?u=mailto-3Amiller-40firm.example&d=Dw", "miller"],
  ["https://urldefense.com/v3/__https://x.example/?u=miller*40firm.example__;JQ!!", "miller"],
  [`https://x.example/play%252B${OTHER_SECRET}`, OTHER_SECRET],
  [`https://x.example/${everyByte(OTHER_SECRET)}`, everyByte("k3v7")],
  [`https://x.example/?r=${Buffer.from("miller@firm.example").toString("base64url")}`, "bWlsbGVy"],
])("hides what %s encodes", (link, secret) => {
  const masked = mask(`See ${link} now`, GAME);
  expect(masked).toMatch(/^See https:.*\[address hidden\].* now$/);
  expect(masked).not.toContain(secret);
});

it.each(["I am 100%40 sure", "a 60-40.split", "https://x.example/a%20b 🐺"])("leaves %s alone", (text) =>
  expect(mask(text, GAME)).toBe(text),
);
