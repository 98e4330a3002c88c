import { Readable } from "node:stream";

async function* pieces(items: AsyncIterable<unknown>): AsyncGenerator<Buffer> {
  let comma = "";
  yield Buffer.from("[");
  for await (const item of items) {
    yield Buffer.from(comma + JSON.stringify(item));
    comma = ",";
  }
  yield Buffer.from("]");
}

/** A JSON array that is written only as fast as it is read. */
export const jsonList = (items: AsyncIterable<unknown>): ReadableStream =>
  Readable.toWeb(Readable.from(pieces(items))) as ReadableStream;
