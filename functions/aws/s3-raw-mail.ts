import { DeleteObjectCommand, GetObjectCommand, type S3Client } from "@aws-sdk/client-s3";

/** The mail that SES has received, by its `source`. */
export interface RawMail {
  get(source: string): Promise<Uint8Array>;
  delete(source: string): Promise<void>;
}

export const s3RawMail = (s3: S3Client, Bucket: string): RawMail => ({
  async get(Key) {
    const { Body } = await s3.send(new GetObjectCommand({ Bucket, Key }));
    return (await Body?.transformToByteArray()) ?? new Uint8Array();
  },
  async delete(Key) {
    await s3.send(new DeleteObjectCommand({ Bucket, Key }));
  },
});
