import { isGreeting, isSignOff } from "../manners.ts";
import { readDeskMail } from "./desk.ts";
import { mailLines } from "./lines.ts";
import { isSetupMail } from "./recognise.ts";
import type { SetupMail } from "./setup.ts";

/** What a mail asks of the front desk beyond doubt. A friend's letter under the subject "Help" asks nothing. */
export function plainRequestIn(mail: SetupMail, subject: string): "set-up" | "word" | null {
  const { type } = readDeskMail(mail, subject);
  if (type === "unclear") return null;
  if (type === "new") return "set-up";
  if (type === "role-help" && !/^help\b/im.test(`${subject}\n${mail.text}`)) return null;
  if (type === "bad-setup") return isSetupMail(mail.text, subject, mail.games) ? "set-up" : null;
  const lines = mailLines(mail.text).map(({ text }) => text);
  const isRequest = (text: string): boolean => readDeskMail({ ...mail, text }, "").type === type;
  const end = lines.findIndex((text) => isSignOff(text) && !isRequest(text));
  const said = end < 0 ? lines : lines.slice(0, end);
  const isName = (text: string): boolean => text !== "" && mail.gm.name.startsWith(text);
  return said.every((text) => isRequest(text) || isGreeting(text) || isName(text)) ? "word" : null;
}
