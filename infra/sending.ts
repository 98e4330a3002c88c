import { Stack } from "aws-cdk-lib";
import { type IGrantable, PolicyStatement } from "aws-cdk-lib/aws-iam";
import { ConfigurationSet, EmailIdentity, EmailSendingEvent, EventDestination, Identity } from "aws-cdk-lib/aws-ses";
import { Topic } from "aws-cdk-lib/aws-sns";
import { Construct } from "constructs";
import { mailFromDomain } from "./dns.ts";
import type { CheckedProps } from "./settings.ts";

/** The domain's SES identity, and the way back for its bounces and complaints. */
export class Sending extends Construct {
  readonly identity: EmailIdentity;
  readonly configurationSet: ConfigurationSet;
  readonly feedback: Topic;
  readonly #from: string;

  constructor(scope: Construct, id: string, { domain, frontDesk }: CheckedProps) {
    super(scope, id);
    this.#from = frontDesk;
    this.feedback = new Topic(this, "Feedback", { enforceSSL: true });
    // Howlpost keeps its own list of who gets no mail. SES's list would go on dropping mail after `resubscribe`.
    this.configurationSet = new ConfigurationSet(this, "ConfigurationSet", { disableSuppressionList: true });
    this.configurationSet.addEventDestination("Feedback", {
      destination: EventDestination.snsTopic(this.feedback),
      events: [EmailSendingEvent.BOUNCE, EmailSendingEvent.COMPLAINT],
    });
    this.identity = new EmailIdentity(this, "Identity", {
      identity: Identity.domain(domain),
      configurationSet: this.configurationSet,
      mailFromDomain: mailFromDomain(domain),
      // Otherwise each bounce would also be mailed to the front desk.
      feedbackForwarding: false,
    });
  }

  allowSending({ grantPrincipal }: IGrantable): void {
    const arn = (resource: string, resourceName: string): string =>
      Stack.of(this).formatArn({ service: "ses", resource, resourceName });
    grantPrincipal.addToPrincipalPolicy(
      new PolicyStatement({
        actions: ["ses:SendRawEmail"],
        resources: [arn("identity", "*"), arn("configuration-set", this.configurationSet.configurationSetName)],
        conditions: { StringEquals: { "ses:FromAddress": this.#from } },
      }),
    );
  }
}
