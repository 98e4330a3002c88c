import { library } from "../../domain/game/late-libraries.ts";
import { parseMoment } from "../../domain/language/dates.ts";
import { looksLike } from "../../domain/language/look-alikes.ts";
import { decodeSheet, decodeText } from "../../functions/inbound/mime/decode.ts";

const part = { charset: "shift_jis", encoding: "8bit", body: Buffer.from([0x98, 0x54]) };
const sheet = await decodeSheet({ ...part, body: Buffer.from("Zo\xeb,Andr\xe9e", "latin1") });
console.log(
  (await decodeText(part)).trim(),
  looksLike("\u0410nn", "Ann"),
  library("csv-parse/sync").parse(sheet).join(),
  parseMoment("tomorrow 1am", 0, "UTC"),
  library("openskill").ordinal({ mu: 4, sigma: 1 }),
);
