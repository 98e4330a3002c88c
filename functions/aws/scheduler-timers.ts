import { CreateScheduleCommand, type SchedulerClient } from "@aws-sdk/client-scheduler";
import { MINUTE } from "../../domain/game/time.ts";
import type { Timers } from "../world/ports.ts";
import type { AwsConfig } from "./config.ts";

/** A schedule carries only the game's id and is never changed, so a stale one does nothing. */
export const schedulerTimers = (scheduler: SchedulerClient, config: AwsConfig, now: () => number): Timers => ({
  async set(game, at) {
    // Scheduler may refuse a time that is not well ahead.
    const seconds = Math.ceil(Math.max(at, now() + MINUTE + 2_000) / 1000);
    const create = new CreateScheduleCommand({
      Name: `${game}-${at}`,
      GroupName: config.scheduleGroup,
      ScheduleExpression: `at(${new Date(seconds * 1000).toISOString().slice(0, 19)})`,
      ScheduleExpressionTimezone: "UTC",
      FlexibleTimeWindow: { Mode: "OFF" },
      ActionAfterCompletion: "DELETE",
      Target: { Arn: config.wakeArn, RoleArn: config.schedulerRoleArn, Input: JSON.stringify({ game }) },
    });
    try {
      await scheduler.send(create);
    } catch (error) {
      if (!(error instanceof Error && error.name === "ConflictException")) throw error;
    }
  },
});
