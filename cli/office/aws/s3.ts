import { RAW_MAIL_DAYS } from "../../../functions/world/deployment.ts";
import type { Clock } from "../../embedded/clock.ts";
import type { Journal } from "../../embedded/data/journal.ts";
import type { MessageFiles } from "../../embedded/data/message-files.ts";
import { escapeXml, Refused, type Response, type Service, xml } from "../../embedded/gateway/service.ts";

export interface StoredObject {
  readonly key: string;
  readonly time: number;
}

export interface Bucket extends Service {
  put(key: string, bytes: Buffer): void;
}

const LIFETIME = RAW_MAIL_DAYS * 24 * 60 * 60_000;
const ACTIONS: Readonly<Record<string, string>> = { GET: "GetObject", DELETE: "DeleteObject" };

export function openBucket(
  name: string,
  arrivals: Journal<StoredObject>,
  messages: MessageFiles,
  clock: Clock,
): Bucket {
  let expired = 0;

  function remove(key: string): void {
    if (messages.has(key)) messages.remove(key);
  }

  function expire(): void {
    for (const { key, time } of arrivals.after(expired)) {
      if (time + LIFETIME > clock.now()) return;
      remove(key);
      expired++;
    }
  }

  function run(action: string, bucket: string, key: string): Response {
    if (bucket !== name) throw new Refused("NoSuchBucket", "The specified bucket does not exist", 404);
    expire();
    if (action === "DeleteObject") {
      remove(key);
      return { status: 204, headers: {}, body: "" };
    }
    if (action !== "GetObject") throw new Refused("AccessDenied", "Access Denied", 403);
    if (!messages.has(key)) throw new Refused("NoSuchKey", "The specified key does not exist.", 404);
    return { status: 200, headers: { "content-type": "application/octet-stream" }, body: messages.get(key) };
  }

  return {
    put(key, bytes) {
      arrivals.add(key, { key, time: clock.now() });
      messages.put(key, bytes);
    },
    read({ method, path }) {
      const [, Bucket = "", ...rest] = path.split("/").map(decodeURIComponent);
      const Key = rest.join("/");
      const action = (Key && ACTIONS[method]) || method;
      return { action, input: { Bucket, Key }, run: () => run(action, Bucket, Key) };
    },
    refusal: ({ status, code, message }) =>
      xml(status, `<Error><Code>${code}</Code><Message>${escapeXml(message)}</Message></Error>`),
  };
}
