import { expect, test } from "vitest";
import { nextAlarm } from "../../domain/alarms.ts";
import { after, phaseEnd, runningTime } from "../../domain/clock/calendar.ts";
import { DEFAULT_SETTINGS } from "../../domain/game/settings.ts";
import { diceOf, forSeeds } from "../support/dice.ts";
import { Scenario } from "../support/scenario.ts";

const HOUR = 3_600_000;
const LONDON = { ...DEFAULT_SETTINGS, zone: "Europe/London" };
const EIGHT_PM = { deadlinesAt: 20 * 60 };
const WEEKDAYS = { skipWeekends: true };

// London's clocks go forward on Sunday 28 March 2027, and back on Sunday 31 October.
test.each([
  ["the nearest such hour", EIGHT_PM, "2027-01-04T09:00Z", 24, "2027-01-05T20:00Z"],
  ["also an earlier one", EIGHT_PM, "2027-01-04T23:00Z", 24, "2027-01-05T20:00Z"],
  ["at least 12 hours off", EIGHT_PM, "2027-01-04T09:00Z", 10, "2027-01-05T20:00Z"],
  ["the same local hour in spring", EIGHT_PM, "2027-03-26T20:00Z", 48, "2027-03-28T19:00Z"],
  ["the same local hour in autumn", EIGHT_PM, "2027-10-29T19:00Z", 48, "2027-10-31T20:00Z"],
  ["just after an hour that the clocks skip", { deadlinesAt: 90 }, "2027-03-27T01:30Z", 24, "2027-03-28T01:30Z"],
  ["past a weekend", WEEKDAYS, "2027-01-08T12:00Z", 24, "2027-01-11T12:00Z"],
  ["counted from Monday if it starts on Saturday", WEEKDAYS, "2027-01-09T12:00Z", 24, "2027-01-12T00:00Z"],
  ["past a weekend with a clock change", WEEKDAYS, "2027-03-26T12:00Z", 24, "2027-03-29T11:00Z"],
  ["never on a weekend", { ...EIGHT_PM, ...WEEKDAYS }, "2027-01-07T20:00Z", 48, "2027-01-11T20:00Z"],
])("a phase ends at %s", (_, settings, from, hours, end) => {
  expect(new Date(phaseEnd(Date.parse(from), hours * HOUR, { ...LONDON, ...settings }))).toEqual(new Date(end));
});

test("a clock that skips weekends runs for just its length", () => {
  forSeeds(200, (seed) => {
    const dice = diceOf(seed);
    const settings = {
      ...LONDON,
      ...WEEKDAYS,
      zone: dice.pick(["Europe/London", "America/Santiago", "Pacific/Auckland"]),
    };
    const [from, length] = [Date.parse("2027-01-01") + dice.below(365 * 24) * HOUR, (1 + dice.below(500)) * HOUR];
    expect(runningTime(from, after(from, length, settings), settings)).toBe(length);
  });
});

test("a phase is measured from the last deadline, and closes four minutes after its own", () => {
  const game = new Scenario("classic", 8);
  const { deadline } = game;
  expect(game.moveTo(deadline + 239_000).record.phase).toBe("night");
  expect(game.moveTo(deadline + 240_000).deadline).toBe(deadline + 48 * HOUR);
});

test("a phase whose opening mail is unsent does not close", () => {
  const game = new Scenario("classic", 8);
  const delivered = game.game.turn - 1;
  expect(nextAlarm(game.game, delivered)).toBeNull();
  expect(game.apply({ type: "wake", now: game.deadline + HOUR, delivered }).game.phase.name).toBe("night");
});

test("a pause keeps what each clock had left, and resuming keeps to the hour of deadlines", () => {
  const game = new Scenario("classic", 8, { settings: EIGHT_PM }).endPhase().play("Cat Dan: *vote Ann*").waitHours(2);
  game.play("GM: pause").waitHours(101).play("GM: resume");
  expect(new Date(game.deadline).toISOString()).toBe("2027-01-12T20:00:00.000Z");
  expect(game.waitHours(9.9).game.play.trial.defense).toBe("awaited");
  expect(game.waitHours(0.2).game.play.trial.defense).toBe("waived");
});

test("a game pauses itself after four phases without a player's mail, and one mail starts the count again", () => {
  const state = ({ record }) => [record.phase, record.round, record.paused];
  expect(state(new Scenario("classic", 8).waitHours(1000))).toEqual(["night", 3, true]);
  const noTeen = "Ann=werewolf Bob=seer Cat=villager Dan=villager Eve=villager";
  expect(state(new Scenario("classic", noTeen).endPhase().play("Bob: status").waitHours(1000))).toEqual([
    "night",
    4,
    true,
  ]);
});

test("phases that the GM skipped do not pause a game in which people write", () => {
  const game = new Scenario("classic", "Ann=werewolf Bob=seer Cat=villager Dan=villager Eve=villager");
  expect(game.play("GM GM GM GM GM: advance; Cat Dan: *vote Ann*").waitHours(50).record.paused).toBe(false);
});

test("a pause stops the clock of a seat's offer too", () => {
  const game = new Scenario("classic", 8, { substitutes: ["Zed", "Yan"] }).play(
    "Bob: quit; Bob: status; Bob: confirm quit; GM: pause",
  );
  expect(game.waitHours(13).play("GM: resume").waitHours(1).play("Zed: join").record.players[1].name).toBe("Zed");
});
