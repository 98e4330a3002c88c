import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { MEMORY_MB } from "../../../functions/world/deployment.ts";
import { CLIENT_STYLES } from "../../support/clients.ts";
import { rawMail } from "../../support/mail-game.ts";
import { beside, bundled, inNewProcess, scratch } from "../bundled.ts";
import { chanceFrom } from "../chance.ts";
import { figure, type Row } from "../measure.ts";
import { NAMES, talk } from "../talk.ts";

const MB = 2 ** 20;
const WRITTEN = "Here is my proof.";

function longHistory() {
  const chance = chanceFrom(5);
  let text = "";
  while (text.length < MB) text += `${talk(chance, NAMES)}\n`;
  const html = `<div>${text.replaceAll("\n", "</div><div>")}</div>`;
  return CLIENT_STYLES.Gmail(WRITTEN, { text, html, replyTo: "play@howlpost.test" });
}

export async function memory(): Promise<Row> {
  const program = bundled(beside("programs/read.ts"));
  const read = (body) => {
    const file = join(scratch, "mail.eml");
    writeFileSync(file, rawMail("ann@example.com", "play@howlpost.test", body));
    return inNewProcess(program, file);
  };
  const photo = read({ text: WRITTEN, files: [{ name: "a.jpg", type: "image/jpeg", content: randomBytes(25 * MB) }] });
  const history = read(longHistory());
  return {
    figure: `${figure(photo.megabytes)} MB, and ${figure(history.megabytes)} MB`,
    holds: [photo, history].every(({ megabytes, text }) => megabytes <= MEMORY_MB && text === WRITTEN),
    details: [`${figure(photo.ms)} ms, and ${figure(history.ms)} ms; a function has ${MEMORY_MB} MB`],
  };
}
