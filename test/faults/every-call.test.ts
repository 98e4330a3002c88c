import { beforeAll, expect, test } from "vitest";
import { GRACE } from "../../domain/clock/timer.ts";
import { type AwsCall, awsOffice, FAULTS, type AwsOffice as Office } from "../aws/office.ts";
import { HOUR, MailGame, START } from "../support/mail-game.ts";
import { IMPATIENT, liveKeysIn, THREE, turnsIn } from "./support.ts";

const NIGHT_ENDS = Date.parse(START) + 24 * HOUR + 5_000;

const SETUP = `new one-night
deal: ${THREE.replaceAll(" ", ", ")}
night: 24h
day: 24h
players:
Ann <ann.0@example.com>
Bob <bob.0@example.com>
Cat <cat.0@example.com>
spectators:
Zed <zed.0@example.com>`;

const says = (name: string, channel: string, text: string) => (game: MailGame) =>
  game.write(name, channel, { text, id: `${name}-${channel}-${text.length}` });

/** A whole game that takes all four handlers. A timer brings the dawn, and the sweep the end and the deletion. */
const STEPS = [
  (game) => game.send("GM", game.office.desk, { text: SETUP, id: "set-up" }),
  says("Ann", "private", "join"),
  says("Bob", "private", "join"),
  (game) => game.office.bounce(game.address("Zed")),
  says("Cat", "private", "join"),
  says("Bob", "private", "see Ann"),
  (game) => game.moveTo(NIGHT_ENDS - 6 * HOUR - 1_000),
  (game) => game.moveTo(NIGHT_ENDS + GRACE - 1_000),
  says("Bob", "table", "I saw a wolf."),
  says("Bob", "private", "vote Ann"),
  says("Cat", "private", "vote Ann"),
  (game) => {
    game.office.fireTimers(() => 0);
    return game.moveTo(NIGHT_ENDS + 24 * HOUR + GRACE);
  },
];

const DELETION = (game) => game.wait(91 * 24 * HOUR);

const nameOf = ({ service, action }: AwsCall) => `${service}:${action}`;

/** Plays the game, and fails the calls that `fails` picks. It is also given the calls of the step so far. */
async function play(fails = (_call: AwsCall, _made: AwsCall[]) => false, when = "before", options = IMPATIENT) {
  // A set-up that is tried again draws again, so every draw is the same.
  const office: Office = await awsOffice({ ...options, entropy: () => "5eed".repeat(16) });
  const game = new MailGame(office, ["Ann", "Bob", "Cat"], 0);
  const calls: AwsCall[][] = [];
  const failed: AwsCall[] = [];
  const run = async (step) => {
    const made: AwsCall[] = [];
    calls.push(made);
    office.intercept(async (call, proceed) => {
      made.push(call);
      if (!fails(call, made)) return undefined;
      failed.push(call);
      if (when === "after") await proceed();
      return FAULTS.internal;
    });
    await step(game);
    await game.collect();
  };
  try {
    for (const step of STEPS) await run(step);
    // S3's keys are random.
    const turns = (await turnsIn(office)).map((turn) => ({ ...turn, source: null }));
    await run(DELETION);
    const left = await liveKeysIn(office);
    return { game, calls, failed, turns, left, givenUp: office.failedEvents };
  } finally {
    await office.close();
  }
}

type Run = Awaited<ReturnType<typeof play>>;

let clean: Run;
beforeAll(async () => {
  clean = await play();
});

function expectSameGame(run: Run, when: string, label: string) {
  expect(run.givenUp, label).toEqual([]);
  expect(run.turns, label).toEqual(clean.turns);
  expect(run.left, label).toEqual(clean.left);
  for (const name of ["GM", "Ann", "Bob", "Cat", "Zed"]) {
    const read = ({ game }: Run) =>
      game
        .inbox(name)
        .map(({ subject, text, replyTo, attachments }) => JSON.stringify([subject, text, replyTo, attachments]));
    const unanswered = run.failed.filter(
      ({ service, input }) => when === "after" && service === "ses" && input.Destinations[0] === run.game.address(name),
    );
    expect(
      read(run).filter((mail, index, all) => mail !== all[index - 1]),
      `${label}, ${name}`,
    ).toEqual(read(clean));
    expect(read(run).length, `${label}, ${name}`).toBe(read(clean).length + unanswered.length);
  }
}

test("the game without faults ends, is deleted, and takes every handler and every kind of call", async () => {
  expect(await clean.game.winners()).toBe("Bob Cat");
  expect(clean.left).toEqual(["stop"]);
  const calls = clean.calls.flat();
  expect(new Set(calls.map(({ handler }) => handler))).toEqual(new Set(["receive", "wake", "sweep", "feedback"]));
  expect(new Set(calls.map(nameOf))).toEqual(
    new Set([
      ...["GetItem", "BatchGetItem", "Query", "PutItem", "UpdateItem", "BatchWriteItem"].map(
        (each) => `dynamodb:${each}`,
      ),
      ...["s3:GetObject", "ses:SendRawEmail", "scheduler:CreateSchedule"],
    ]),
  );
});

// A read has no effect, so it is all one whether it fails before or after.
test.each([
  ["call", "before", () => true],
  ["write", "after", ({ action }: AwsCall) => !/Get|Query/.test(action)],
])("each %s fails in turn %s it takes effect, and the game is the same", async (_, when, isMeant) => {
  const lengths = clean.calls.map((calls) => calls.filter(isMeant).length);
  for (let place = 0; place < Math.max(...lengths); place++) {
    const run = await play((call, made) => isMeant(call) && made.filter(isMeant).length === place + 1, when);
    expectSameGame(run, when, `call ${place}`);
    expect(run.failed.length).toBeGreaterThanOrEqual(lengths.filter((length) => length > place).length);
  }
});

test("the SDK repeats every write whose answer was lost, and the game is the same", async () => {
  const seen = new Set<string>();
  const firstTry = ({ action, input }: AwsCall) => {
    const call = JSON.stringify(input);
    return /^(Put|Update|Create)/.test(action) && !seen.has(call) && Boolean(seen.add(call));
  };
  const run = await play(firstTry, "after", { ...IMPATIENT, maxAttempts: 2 });
  expect(run.failed.length).toBeGreaterThan(STEPS.length);
  expectSameGame(run, "after", "repeated");
});
