import {
  ChangeMessageVisibilityCommand,
  DeleteMessageCommand,
  type Message,
  ReceiveMessageCommand,
  type SQSClient,
} from "@aws-sdk/client-sqs";

/** How long an interrupted run keeps its messages from the next one. */
const HIDDEN_SECONDS = 15 * 60;

export const sentAt = (message: Message): number => Number(message.Attributes?.SentTimestamp ?? 0);

/** Messages taken from a failure queue. SQS hides them from other readers until they are deleted or released. */
export class HeldMessages {
  readonly #sqs: SQSClient;
  readonly #url: string;
  readonly #held = new Map<string | undefined, Message>();

  constructor(sqs: SQSClient, url: string) {
    this.#sqs = sqs;
    this.#url = url;
  }

  /** Oldest first: SQS keeps no order, and a `join` should be replayed before the same player's vote. */
  async takeAll(): Promise<Message[]> {
    for (;;) {
      const { Messages = [] } = await this.#sqs.send(
        new ReceiveMessageCommand({
          QueueUrl: this.#url,
          MaxNumberOfMessages: 10,
          VisibilityTimeout: HIDDEN_SECONDS,
          // Without a wait, SQS can answer "empty" for a queue that is not.
          WaitTimeSeconds: 2,
          MessageAttributeNames: ["All"],
          MessageSystemAttributeNames: ["SentTimestamp"],
        }),
      );
      if (Messages.length === 0) return [...this.#held.values()].sort((a, b) => sentAt(a) - sentAt(b));
      for (const message of Messages) this.#held.set(message.MessageId, message);
    }
  }

  async delete({ MessageId, ReceiptHandle }: Message): Promise<void> {
    await this.#sqs.send(new DeleteMessageCommand({ QueueUrl: this.#url, ReceiptHandle }));
    this.#held.delete(MessageId);
  }

  async release(): Promise<void> {
    for (const { ReceiptHandle } of this.#held.values()) {
      const show = new ChangeMessageVisibilityCommand({ QueueUrl: this.#url, ReceiptHandle, VisibilityTimeout: 0 });
      // A message that cannot be released shows again by itself, or already has.
      await this.#sqs.send(show).catch(() => undefined);
    }
  }
}
