import { Duration, Stack } from "aws-cdk-lib";
import { ComparisonOperator, type CreateAlarmOptions, Metric, TreatMissingData } from "aws-cdk-lib/aws-cloudwatch";
import { SnsAction } from "aws-cdk-lib/aws-cloudwatch-actions";
import { PolicyStatement, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import type { IFunction } from "aws-cdk-lib/aws-lambda";
import { Topic } from "aws-cdk-lib/aws-sns";
import { EmailSubscription } from "aws-cdk-lib/aws-sns-subscriptions";
import type { IQueue } from "aws-cdk-lib/aws-sqs";
import { Construct } from "constructs";
import { METRICS, SWEEP_MINUTES } from "../functions/world/deployment.ts";

export interface AlarmsProps {
  readonly address: string;
  readonly failedEvents: IQueue;
  readonly missedSchedules: IQueue;
  readonly sweep: IFunction;
}

const sweeps = (count: number): Duration => Duration.minutes(count * SWEEP_MINUTES);

const counted = (metricName: string, period: Duration): Metric =>
  new Metric({
    namespace: METRICS.namespace,
    metricName,
    dimensionsMap: { service: METRICS.service },
    statistic: "Sum",
    period,
  });

const reputation = (metricName: string): Metric =>
  new Metric({ namespace: "AWS/SES", metricName, statistic: "Average", period: Duration.hours(1) });

export class Alarms extends Construct {
  readonly topic: Topic;

  constructor(scope: Construct, id: string, { address, failedEvents, missedSchedules, sweep }: AlarmsProps) {
    super(scope, id);
    this.topic = new Topic(this, "Topic", { enforceSSL: true });
    this.topic.addSubscription(new EmailSubscription(address));
    // `enforceSSL` replaces the topic's default policy, which is what lets CloudWatch publish.
    this.topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal("cloudwatch.amazonaws.com")],
        actions: ["sns:Publish"],
        resources: [this.topic.topicArn],
        conditions: { StringEquals: { "aws:SourceAccount": Stack.of(this).account } },
      }),
    );

    this.#watch("FailedEvents", failedEvents.metricApproximateNumberOfMessagesVisible(), {
      alarmDescription: "A handler gave up on a mail, timer or bounce. Read its log, then run `howlpost redrive`.",
    });
    this.#watch("MissedSchedules", missedSchedules.metricApproximateNumberOfMessagesVisible(), {
      alarmDescription: "Scheduler could not invoke a handler. Run `howlpost redrive`.",
    });
    // Each sweep meets a held outbox again, so over two of them the alarm does not flap.
    const held = counted(METRICS.outboxHeld, sweeps(2));
    this.#watch("OutboxHeld", held, {
      alarmDescription: "SES is not taking mail, and games are waiting for it. Run `howlpost doctor`.",
    });
    this.#watch("MailSetAside", counted(METRICS.mailSetAside, sweeps(1)), {
      alarmDescription: "A mail could not be written, or SES refused it as faulty. Its game goes on. Read the logs.",
    });
    this.#watch("SweepSilent", sweep.metricInvocations({ period: sweeps(6) }), {
      alarmDescription: "The sweep has stopped, so nothing retries held mail or lost timers. Look at its schedule.",
      comparisonOperator: ComparisonOperator.LESS_THAN_THRESHOLD,
      treatMissingData: TreatMissingData.BREACHING,
    });
    this.#watch("BounceRate", reputation("Reputation.BounceRate"), {
      alarmDescription: "The account's bounce rate is near the 5% at which SES reviews it.",
      threshold: 0.04,
      treatMissingData: TreatMissingData.IGNORE,
    });
    this.#watch("ComplaintRate", reputation("Reputation.ComplaintRate"), {
      alarmDescription: "The account's complaint rate is near the 0.1% at which SES reviews it.",
      threshold: 0.0008,
      treatMissingData: TreatMissingData.IGNORE,
    });
  }

  #watch(id: string, metric: Metric, options: Partial<CreateAlarmOptions>): void {
    const defaults = { threshold: 1, evaluationPeriods: 1, treatMissingData: TreatMissingData.NOT_BREACHING };
    metric.createAlarm(this, id, { ...defaults, ...options }).addAlarmAction(new SnsAction(this.topic));
  }
}
