import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { GetObjectCommand, S3Client } from "@aws-sdk/client-s3";
import { CreateScheduleCommand, SchedulerClient } from "@aws-sdk/client-scheduler";
import { SESClient, SendRawEmailCommand } from "@aws-sdk/client-ses";
import {
  BatchGetCommand,
  DeleteCommand,
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  QueryCommand,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";
import middy from "@middy/core";

/** The clients and commands that `receive` uses. Like it, this makes no client until it is invoked. */
export const handler = middy().handler(() => [
  [DynamoDBClient, DynamoDBDocumentClient, BatchGetCommand, DeleteCommand, GetCommand, PutCommand],
  [QueryCommand, UpdateCommand, S3Client, GetObjectCommand, SESClient, SendRawEmailCommand],
  [SchedulerClient, CreateScheduleCommand],
]);
