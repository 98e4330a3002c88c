import type { Mail } from "../../cli/office/mail/mail.ts";
import type { Office } from "../../cli/office/office.ts";

/** Moves every letter and digit on by one, so that no word or number survives. */
const scramble = (words: string): string =>
  words.replace(
    /[a-z\d]/gi,
    (sign) => ({ z: "a", Z: "A", 9: "0" })[sign] ?? String.fromCharCode(sign.charCodeAt(0) + 1),
  );

const scrambleHtml = (html: string): string =>
  html.replace(/<style>.*?<\/style>|<[^>]*>|&#?\w+;|([^<&]+)/gs, (whole, words) => (words ? scramble(words) : whole));

const scrambleMail = (mail: Mail): Mail => ({
  ...mail,
  subject: scramble(mail.subject),
  replyToName: scramble(mail.replyToName),
  text: scramble(mail.text),
  html: scrambleHtml(mail.html),
  raw: "",
});

/** The same office, whose readers get mail in which only the addresses, the From, the kind, the channel and the links make sense. */
export const scrambled = (office: Office): Office => ({
  ...office,
  mailAfter: async (seq, filter) => (await office.mailAfter(seq, filter)).map(scrambleMail),
});
