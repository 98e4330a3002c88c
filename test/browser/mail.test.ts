import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Mail } from "../../cli/office/office.ts";
import { launchBrowser, openPage } from "../support/browser.ts";
import { everyMail } from "../support/every-mail.ts";
import { MailGame, useOffice } from "../support/mail-game.ts";

// With SHOTS set to a folder, this also saves a picture of each mail there.

const office = useOffice();
let browser: Browser;
let mails: Record<string, Mail>;

beforeAll(async () => {
  browser = await launchBrowser();
  mails = await everyMail(office());
  const long = new MailGame(office(), [
    "W".repeat(40),
    ...Array.from({ length: 29 }, (_, index) => `Player ${index + 1}`),
  ]);
  await long.create(
    "classic",
    `deal: ${long.names.map((name, seat) => `${name}=${["hoodlum", "werewolf"][seat] ?? "villager"}`).join(", ")}`,
  );
  await long.joinAll();
  mails["role-of-thirty"] = long.last(long.names[0], "role");
  await long.endPhase();
  await long.table(long.names[0], `${"Aw".padEnd(300, "o")}!`);
  mails["post-of-thirty"] = long.last("Player 2");
});
afterAll(() => browser.close());

/** The lowest contrast between any text and what lies behind it, as WCAG reckons it. */
function lowestContrast() {
  const luminance = (colour) => {
    const [r, g, b] = colour
      .match(/[\d.]+/g)
      .map((part) => (part / 255 <= 0.04045 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : colour;
  };
  const texts = [...document.body.querySelectorAll("*")].filter((each) =>
    [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()),
  );
  const contrasts = texts.map((each) => {
    const [dark, light] = [luminance(getComputedStyle(each).color), luminance(behind(each))].sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05);
  });
  return Math.min(...contrasts);
}

test.each([
  [360, "light"],
  [360, "dark"],
  [900, "light"],
  [900, "dark"],
])("every mail fits %i px, is legible in %s mode, and loads nothing", async (width, colorScheme) => {
  const { page, troubles } = await openPage(browser, { viewport: { width, height: 200 }, colorScheme });
  for (const [name, { html }] of Object.entries(mails)) {
    await page.setContent(html);
    const widest = await page.evaluate(() =>
      Math.max(
        ...[...document.querySelectorAll("*")].map((each) => each.getBoundingClientRect().right),
        document.documentElement.scrollWidth,
      ),
    );
    expect(widest, name).toBeLessThanOrEqual(width);
    expect(await page.evaluate(lowestContrast), name).toBeGreaterThanOrEqual(4.5);
    if (process.env.SHOTS)
      await page.screenshot({ path: join(process.env.SHOTS, `${width}-${colorScheme}-${name}.png`), fullPage: true });
  }
  expect(troubles).toEqual([]);
});
