import { EventEmitter } from "node:events";
import type { Server } from "node:http";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { listen } from "../../common/listen.ts";
import type { DataFolder } from "../data/folder.ts";
import { type Response, readJson, type Service } from "../gateway/service.ts";
import type { TableDefinition } from "./table-definition.ts";
import { type Database, wholeWrites } from "./whole-writes.ts";

interface Options {
  readonly path: string | undefined;
  readonly createTableMs: number;
}

const require = createRequire(import.meta.url);
const dynalite: (options: Options) => Server = require("dynalite");
const stores: { create(options: Options): { db: Database } } = require("dynalite/db");

const READS = new Set(["GetItem", "BatchGetItem", "Query", "Scan", "DescribeTable"]);
const API = "DynamoDB_20120810";
const JSON_TYPE = { "content-type": "application/x-amz-json-1.0" };

export interface Dynamo extends Service {
  /** Rewrites the files, which until then still hold what was overwritten or deleted. */
  compact(): Promise<void>;
  close(): Promise<void>;
}

/** dynalite neither takes a store nor shows the one that it makes, so it is handed ours as it asks for one. */
function openDynalite(options: Options): { server: Server; database: Database } {
  const { create } = stores;
  const store = create(options);
  stores.create = () => store;
  try {
    return { server: dynalite(options), database: store.db };
  } finally {
    stores.create = create;
  }
}

export async function openDynamo(data: DataFolder, name: string, table: TableDefinition): Promise<Dynamo> {
  const { server, database } = openDynalite({ path: data.path("table"), createTableMs: 0 });
  await database.open().catch((error) => data.disk.fail(error));
  const close = async (): Promise<void> => {
    // dynalite closes its database only along with a server that is listening.
    await listen(server, 0);
    await promisify(server.close.bind(server))();
  };
  try {
    await ensureTable(server, name, table);
  } catch (error) {
    await close();
    throw error;
  }
  const write = wholeWrites(database, data.disk);
  return {
    read({ headers, body }) {
      const action = String(headers["x-amz-target"]).replace(`${API}.`, "");
      const run = (): Promise<Response> => call(server, action, body);
      return { action, input: readJson(body), run: READS.has(action) ? run : () => write(run) };
    },
    refusal: ({ status, code, message }) => ({
      status,
      headers: JSON_TYPE,
      body: JSON.stringify({ __type: `com.amazonaws.dynamodb.v20120810#${code}`, message }),
    }),
    compact: () => database.compactRange(Buffer.of(0), Buffer.of(255), { keyEncoding: "buffer" }),
    close,
  };
}

/** Hands a request straight to dynalite's listener: a port of its own would cost a hop, and let in any web page. */
function call(server: Server, action: string, body: Buffer): Promise<Response> {
  const headers = {
    ...JSON_TYPE,
    "x-amz-target": `${API}.${action}`,
    "x-amz-date": "unchecked",
    authorization: "AWS4-HMAC-SHA256 Credential=local, SignedHeaders=host, Signature=unchecked",
  };
  return new Promise((resolve) => {
    const request = Object.assign(new EventEmitter(), { method: "POST", url: "/", headers });
    const response = {
      statusCode: 200,
      setHeader() {},
      end: (text = "") => resolve({ status: response.statusCode, headers: JSON_TYPE, body: text }),
    };
    server.emit("request", request, response);
    request.emit("data", body);
    request.emit("end");
  });
}

async function ensureTable(server: Server, TableName: string, table: TableDefinition): Promise<void> {
  const ask = (action: string, input: object): Promise<Response> =>
    call(server, action, Buffer.from(JSON.stringify({ TableName, ...input })));

  if ((await ask("DescribeTable", {})).status !== 200) {
    const { AttributeDefinitions, KeySchema, LocalSecondaryIndexes, GlobalSecondaryIndexes } = table;
    const definition = { AttributeDefinitions, KeySchema, LocalSecondaryIndexes, GlobalSecondaryIndexes };
    const created = await ask("CreateTable", { ...definition, BillingMode: "PAY_PER_REQUEST" });
    if (created.status !== 200) throw new Error(`The table definition was refused: ${created.body}`);
  }
  for (let tries = 0; tries < 2000; tries++) {
    if (JSON.parse(String((await ask("DescribeTable", {})).body)).Table?.TableStatus === "ACTIVE") return;
    await sleep(2);
  }
  throw new Error(`The table ${TableName} never became active`);
}
