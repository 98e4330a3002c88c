import { listOf } from "../language/prose.ts";
import { askOption, link, linksAt } from "../links.ts";
import { isAlive, livingSeats, nameOf, namesOf, roundOf } from "../people.ts";
import { type Option, titleOf } from "../rules.ts";
import { describeStanding, powerOf } from "./choices.ts";
import { DEFENSE_LINK, objectionTo } from "./court.ts";
import { targetProblem } from "./night.ts";
import { orderLines } from "./orders.ts";
import { type Classic, packmateNames, roleAt, villageOf } from "./village.ts";

function dayOptions(game: Classic, seat: number): Option[] {
  const { trial, ballots } = game.play;
  const legal = (verb: "nominate" | "second"): string[] =>
    namesOf(
      game,
      livingSeats(game).filter((target) => !objectionTo(game, seat, { verb, target })),
    );
  const unvote = ballots[seat] ? [link("Withdraw your vote", "unvote", "table")] : [];
  const option = (label: string, links: Option["links"]): Option[] =>
    links.length > 0 ? [{ label, links, secret: false }] : [];
  if (!trial) {
    return [
      ...option("Second a nomination", linksAt("second", legal("second"), "table")),
      ...option("Nominate", linksAt("nominate", legal("nominate"), "table")),
      ...option("Your vote", unvote),
    ];
  }
  if (trial.accused === seat) return option("You are accused", trial.defense === "awaited" ? [DEFENSE_LINK] : []);
  const name = nameOf(game, trial.accused);
  return option("Your vote", [
    link(`Lynch ${name}`, `vote ${name}`, "table"),
    link(`Spare ${name}`, `spare ${name}`, "table"),
    ...unvote,
  ]);
}

export function options(game: Classic, seat: number): Option[] {
  if (game.phase.name === "day") return dayOptions(game, seat);
  const power = powerOf(game, seat);
  if (!power)
    return game.play.ready[seat] || roundOf(game) > 1
      ? []
      : [{ label: "You have read your role", links: [link("ready")], secret: true }];
  const village = villageOf(game);
  const targets = livingSeats(game).filter((target) => !targetProblem(village, power, seat, [target]));
  const choice = askOption(game, power.ask, targets, roleAt(game, seat).counts === "wolf" ? "den" : "private");
  return power.compulsory ? [choice] : [choice, { label: "Or do nothing", links: [link("pass")], secret: true }];
}

export function status(game: Classic, seat: number): string[] {
  const role = roleAt(game, seat);
  if (!isAlive(game, seat))
    return [
      `You were ${titleOf(role)}, and are dead.`,
      ...livingSeats(game).map((each) => `${nameOf(game, each)} is ${titleOf(roleAt(game, each))}.`),
    ];
  const pack = packmateNames(game, seat);
  const standing = describeStanding(game, seat);
  const marks = role.power?.compulsory ? namesOf(game, game.play.memory[seat] ?? []) : [];
  const said = game.play.saidWolf[seat] ? "You have written the word today." : "You have not yet written “wolf” today.";
  return [
    `You are ${titleOf(role)}.`,
    role.counts === "wolf" && pack.length > 0 && `Your pack: ${listOf(pack)}.`,
    marks.length > 0 && `You ${role.power?.past} ${listOf(marks)}.`,
    role.mustSayWolf === true && game.phase.name === "day" && said,
    standing !== null && `Your choice for the night: ${standing}.`,
    ...orderLines(game, seat),
  ].filter((line) => line !== false);
}

export function overview(game: Classic): string[] {
  return livingSeats(game).map((seat) => {
    const standing = describeStanding(game, seat);
    return `${nameOf(game, seat)}: ${roleAt(game, seat).name}${standing ? ` (${standing})` : ""}`;
  });
}
