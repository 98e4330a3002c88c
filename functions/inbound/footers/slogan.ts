import { APP_LINE } from "../quoting/phrases.ts";
import { type Footer, isPersonal, type TailLine } from "./tail.ts";

const LONGEST = 160;
const PRODUCT = /^((?:\p{Lu}[\w!.-]* ){0,2}(?:\p{Lu}\w*)?[Mm]ail(?: [Aa]pp)?|Outlook)(?::| [-–—|]) (.+)$/u;
const SENT_WITH = /^(?:Sent|Mailed|Powered|Secured) (?:securely )?(?:from|via|with|using|by) (?:my |the )?(.+)$/;
const SMALL_TALK =
  /^(?:(?:so |please )*(?:excuse|forgive|pardon|sorry for|apologies for) [\p{Ll} ]{1,40}|(?:the|an?) [\p{Ll} ,&-]{0,40}mail[\p{Ll} ]{0,20})?$/u;
const SCANNER = /^(?:virus-free|virenfrei|sans virus|libre de virus)\W+www\./i;

/** Whether the line is surely an app's advertisement, or null if it is none. */
function advertises(text: string): boolean | null {
  if (SCANNER.test(text)) return true;
  const [, brand, slogan = ""] = PRODUCT.exec(text) ?? [];
  if (brand && !/^e?mail$/i.test(brand) && !isPersonal(slogan) && !/[@*]/.test(slogan))
    return APP_LINE.app.test(brand) && slogan.split(" ").length > 2;
  const [, source] = SENT_WITH.exec(text) ?? [];
  const [app = "", ...rest] = (source ?? "").replace(/[.!]$/, "").split(/[,.;:!] | [-–—] /);
  if (app.split(" ").length > 8 || !SMALL_TALK.test(rest.join(" ").toLowerCase())) return null;
  return APP_LINE.app.test(app) || /\p{Lu}.*mail|Mail/u.test(app) ? true : null;
}

/** The line with which an app or a scanner signs, where it is the last of the tail. */
export function sloganIn(tail: readonly TailLine[]): Footer | null {
  const last = tail.at(-1);
  const sure = last && last.text.length <= LONGEST ? advertises(last.text) : null;
  return sure === null ? null : { start: tail.length - 1, end: tail.length, sure };
}
