import { Duration, RemovalPolicy, Stack, Validations } from "aws-cdk-lib";
import { type IGrantable, PolicyStatement, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import type { IFunction } from "aws-cdk-lib/aws-lambda";
import { Schedule, ScheduleExpression, ScheduleGroup, ScheduleTargetInput } from "aws-cdk-lib/aws-scheduler";
import { LambdaInvoke } from "aws-cdk-lib/aws-scheduler-targets";
import type { Queue } from "aws-cdk-lib/aws-sqs";
import { Construct } from "constructs";
import { SWEEP_MINUTES } from "../functions/world/deployment.ts";
import { failureQueue } from "./failures.ts";

const SCHEDULER = "scheduler.amazonaws.com";

/** The group of the games' one-time schedules, and the sweep that catches what they miss. */
export class Timers extends Construct {
  readonly group: ScheduleGroup;
  readonly role: Role;
  readonly missed: Queue;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.group = new ScheduleGroup(this, "Group", { removalPolicy: RemovalPolicy.DESTROY });
    this.missed = failureQueue(this, "MissedSchedules");
    this.role = new Role(this, "Role", {
      assumedBy: new ServicePrincipal(SCHEDULER).withConditions({
        // Scheduler names the group as the source, never the schedule.
        StringEquals: { "aws:SourceAccount": Stack.of(this).account, "aws:SourceArn": this.group.scheduleGroupArn },
      }),
    });
  }

  start(wake: IFunction, sweep: IFunction): void {
    wake.grantInvoke(this.role);
    const schedule = new Schedule(this, "Sweep", {
      scheduleGroup: this.group,
      schedule: ScheduleExpression.rate(Duration.minutes(SWEEP_MINUTES)),
      target: new LambdaInvoke(sweep, {
        role: this.role,
        input: ScheduleTargetInput.fromObject({}),
        deadLetterQueue: this.missed,
        maxEventAge: Duration.minutes(SWEEP_MINUTES),
      }),
    });
    // The first sweep fires at once, and needs the role's policy as well as the role.
    schedule.node.addDependency(this.role);
    Validations.of(this.role).acknowledge({
      id: "AwsSolutions-IAM5",
      reason: "The CDK's grant to invoke wake and sweep covers the versions of those two functions too.",
    });
  }

  allowScheduling({ grantPrincipal }: IGrantable): void {
    const schedules = Stack.of(this).formatArn({
      service: "scheduler",
      resource: "schedule",
      resourceName: `${this.group.scheduleGroupName}/*`,
    });
    grantPrincipal.addToPrincipalPolicy(
      new PolicyStatement({ actions: ["scheduler:CreateSchedule"], resources: [schedules] }),
    );
    grantPrincipal.addToPrincipalPolicy(
      new PolicyStatement({
        actions: ["iam:PassRole"],
        resources: [this.role.roleArn],
        conditions: { StringEquals: { "iam:PassedToService": SCHEDULER } },
      }),
    );
  }
}
