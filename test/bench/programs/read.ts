import { readFileSync } from "node:fs";
import { textOf } from "../../../domain/game/words.ts";
import { readMail } from "../../../functions/inbound/read.ts";
import { peakMegabytes } from "../resident.ts";

const raw = readFileSync(process.argv[2]);
const start = performance.now();
const { content } = await readMail(raw);
const [ms, megabytes] = [performance.now() - start, peakMegabytes()];
console.log(JSON.stringify({ ms, megabytes, text: content.fault ?? textOf(content.words) }));
