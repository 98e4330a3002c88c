import { CreateScheduleCommand } from "@aws-sdk/client-scheduler";
import { nextAlarm } from "../../domain/alarms.ts";
import { DAY, MINUTE } from "../../domain/game/time.ts";
import type { StoredTurn } from "../store/stored-turn.ts";
import { RAW_MAIL_DAYS } from "../world/deployment.ts";
import type { World } from "../world/world.ts";

export const alarmOf = (turn: StoredTurn): number | null => (turn.type === "game" ? nextAlarm(turn.game) : null);

/** When a game with no alarm set is deleted. */
export function expiryOf({ settings }: World, turn: StoredTurn): number {
  if (turn.type === "desk") return turn.at + RAW_MAIL_DAYS * DAY;
  return (turn.game.phase.name === "over" ? turn.game.change.at : turn.at) + settings.retentionDays * DAY;
}

/** A schedule carries only the game's id and is never changed, so a stale one does nothing. */
export async function setTimer(world: World, game: string, alarm: number): Promise<void> {
  const { scheduleGroup, schedulerRoleArn, wakeArn } = world.settings;
  // Scheduler may refuse a time that is not well ahead.
  const seconds = Math.ceil(Math.max(alarm, world.now() + MINUTE + 2_000) / 1000);
  const create = new CreateScheduleCommand({
    Name: `${game}-${alarm}`,
    GroupName: scheduleGroup,
    ScheduleExpression: `at(${new Date(seconds * 1000).toISOString().slice(0, 19)})`,
    ScheduleExpressionTimezone: "UTC",
    FlexibleTimeWindow: { Mode: "OFF" },
    ActionAfterCompletion: "DELETE",
    Target: { Arn: wakeArn, RoleArn: schedulerRoleArn, Input: JSON.stringify({ game }) },
  });
  try {
    await world.scheduler.send(create);
  } catch (error) {
    if (!(error instanceof Error && error.name === "ConflictException")) throw error;
  }
}
