import type { ITable } from "aws-cdk-lib/aws-dynamodb";
import { type IGrantable, PolicyStatement } from "aws-cdk-lib/aws-iam";
import type { IBucket } from "aws-cdk-lib/aws-s3";
import { type HandlerName, TABLE } from "../functions/world/deployment.ts";

const TURN_ACTIONS = ["GetItem", "BatchGetItem", "Query", "PutItem", "UpdateItem"];
const TABLE_ACTIONS: Record<HandlerName, readonly string[]> = {
  receive: [...TURN_ACTIONS, "DeleteItem"],
  wake: TURN_ACTIONS,
  sweep: [...TURN_ACTIONS, "BatchWriteItem"],
  feedback: TURN_ACTIONS,
};

export function allowStorage(name: HandlerName, handler: IGrantable, table: ITable, bucket: IBucket): void {
  const allow = (actions: string[], resources: string[]) =>
    handler.grantPrincipal.addToPrincipalPolicy(new PolicyStatement({ actions, resources }));
  const actions = TABLE_ACTIONS[name].map((action) => `dynamodb:${action}`);
  const indexes = [TABLE.inputIndex, TABLE.dueIndex].map((index) => `${table.tableArn}/index/${index.name}`);
  allow(actions, [table.tableArn]);
  allow(["dynamodb:Query"], indexes);
  if (name === "receive") allow(["s3:GetObject"], [bucket.arnForObjects("*")]);
}
