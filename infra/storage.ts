import { Duration, RemovalPolicy, Validations } from "aws-cdk-lib";
import { AttributeType, BillingMode, ProjectionType, Table } from "aws-cdk-lib/aws-dynamodb";
import { BlockPublicAccess, Bucket, BucketEncryption } from "aws-cdk-lib/aws-s3";
import type { Construct } from "constructs";
import { RAW_MAIL_DAYS, TABLE } from "../functions/world/deployment.ts";

export function gameTable(scope: Construct): Table {
  const text = (name: string) => ({ name, type: AttributeType.STRING });
  const table = new Table(scope, "Games", {
    partitionKey: text(TABLE.partitionKey),
    sortKey: text(TABLE.sortKey),
    timeToLiveAttribute: TABLE.timeToLive,
    billingMode: BillingMode.PAY_PER_REQUEST,
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
    removalPolicy: RemovalPolicy.RETAIN,
  });
  table.addLocalSecondaryIndex({
    indexName: TABLE.inputIndex.name,
    sortKey: text(TABLE.inputIndex.sortKey),
    projectionType: ProjectionType.KEYS_ONLY,
  });
  table.addGlobalSecondaryIndex({
    indexName: TABLE.dueIndex.name,
    partitionKey: text(TABLE.dueIndex.partitionKey),
    sortKey: { name: TABLE.dueIndex.sortKey, type: AttributeType.NUMBER },
    projectionType: ProjectionType.KEYS_ONLY,
  });
  return table;
}

export function mailBucket(scope: Construct): Bucket {
  const bucket = new Bucket(scope, "RawMail", {
    blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
    encryption: BucketEncryption.S3_MANAGED,
    enforceSSL: true,
    lifecycleRules: [
      { expiration: Duration.days(RAW_MAIL_DAYS), abortIncompleteMultipartUploadAfter: Duration.days(1) },
    ],
    // CloudFormation cannot delete a bucket that holds mail. Left behind, it empties itself.
    removalPolicy: RemovalPolicy.RETAIN,
  });
  Validations.of(bucket).acknowledge({
    id: "AwsSolutions-S1",
    reason: "Only SES writes here and one function reads. Access logs would outlive the mail that they describe.",
  });
  return bucket;
}
