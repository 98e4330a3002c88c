import * as api from "./api.js";
import { byId, find, messageOf } from "./dom.js";
import { edit, spans } from "./editor.js";
import { keep, recall } from "./kept.js";
import { readMailto } from "./mailto.js";

/** @import { Mail } from "../mail/mail.ts" */
/** @import { ComposeRequest } from "../api/shapes.ts" */

/**
 * What the composer opens with. `slot` is where its draft is kept.
 * @typedef {{ slot: string, from: string, to: string, subject?: string, body?: string, original?: Pick<Mail, "seq" | "text"> }} Start
 */

const FIELDS = /** @type {const} */ (["from", "to", "subject"]);

const dialog = find("#composer", HTMLDialogElement);
const form = find("#composer form", HTMLFormElement);
const sendButton = find("#composer [type=submit]", HTMLButtonElement);
/** @type {Start} */
let started = { slot: "", from: "", to: "" };

/** @param {(typeof FIELDS)[number]} name */
const field = (name) => find(`#composer [name=${name}]`, HTMLInputElement);

/** @returns {ComposeRequest} */
const written = () => ({
  from: field("from").value,
  to: field("to").value,
  subject: field("subject").value,
  body: spans(),
  quoting: started.original?.seq,
});

async function showReaders() {
  const to = field("to").value;
  byId("readers").textContent = "";
  const readers = await api.readersOf(to).catch(() => "");
  if (to === field("to").value) byId("readers").textContent = readers;
}

/** @param {Start} start */
export function write(start) {
  started = start;
  keep("writing", start);
  /** @type {ComposeRequest | null} */
  const draft = recall(`draft ${start.slot}`);
  for (const name of FIELDS) field(name).value = (draft ?? start)[name] ?? "";
  byId("restored").hidden = !draft;
  byId("unsent").textContent = "";
  byId("quoted").hidden = !start.original;
  find("#quoted blockquote", HTMLElement).textContent = start.original?.text ?? "";
  dialog.showModal();
  edit(draft?.body ?? [{ text: start.body ?? "" }]);
  showReaders();
}

/**
 * All the mails of a thread share a reply address, and so a draft.
 * @param {Mail} mail
 */
export function reply({ to, replyTo, subject, seq, text }) {
  const answer = /^re:/i.test(subject) ? subject : `Re: ${subject}`;
  write({ slot: `${replyTo} from ${to}`, from: to, to: replyTo, subject: answer, original: { seq, text } });
}

/**
 * @param {Mail} mail
 * @param {string} href
 */
export function followLink(mail, href) {
  write({ slot: `${href} from ${mail.to}`, from: mail.to, ...readMailto(href) });
}

function finish() {
  keep(`draft ${started.slot}`, null);
  dialog.close();
}

/** @param {(draft: ComposeRequest) => Promise<void>} send */
export function onSend(send) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sendButton.disabled) return;
    sendButton.disabled = true;
    const [draft, start] = [written(), started];
    try {
      await send(draft);
      // Meanwhile the writer may have begun another mail.
      if (start === started) finish();
      else keep(`draft ${start.slot}`, null);
    } catch (error) {
      byId("unsent").textContent = messageOf(error);
    } finally {
      sendButton.disabled = false;
    }
  });
}

form.addEventListener("input", () => {
  const draft = written();
  keep(`draft ${started.slot}`, draft.body.some(({ text }) => text.trim()) ? draft : null);
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
field("to").addEventListener("input", showReaders);
dialog.addEventListener("close", () => dialog.open || keep("writing", null));
byId("discard").addEventListener("click", finish);
byId("later").addEventListener("click", () => dialog.close());

/** @type {Start | null} */
const interrupted = recall("writing");
if (interrupted) write(interrupted);
