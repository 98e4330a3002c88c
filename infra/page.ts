import type { ITable } from "aws-cdk-lib/aws-dynamodb";
import { PolicyStatement } from "aws-cdk-lib/aws-iam";
import { FunctionUrlAuthType } from "aws-cdk-lib/aws-lambda";
import type { Construct } from "constructs";
import { handlerFunction } from "./handler.ts";

/** Serves the games' pages to anyone who has a link, and gives the site's address. It may only read the table. */
export function servePages(parent: Construct, table: ITable, environment: Readonly<Record<string, string>>): string {
  const page = handlerFunction(parent, "page", { environment });
  page.addToRolePolicy(
    new PolicyStatement({ actions: ["dynamodb:GetItem", "dynamodb:Query"], resources: [table.tableArn] }),
  );
  return page.addFunctionUrl({ authType: FunctionUrlAuthType.NONE }).url;
}
