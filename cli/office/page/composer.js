import { byId, find, messageOf } from "./dom.js";
import { readMailto } from "./mailto.js";

/** @import { Mail } from "../mail/mail.ts" */
/** @import { ComposeRequest } from "../api/shapes.ts" */

const dialog = find("#composer", HTMLDialogElement);
const form = find("#composer form", HTMLFormElement);
const editor = byId("editor");
const bold = byId("bold");
const sendButton = find("#composer [type=submit]", HTMLButtonElement);
/** @type {number | undefined} */
let quoting;

/** @param {"from" | "to" | "subject"} name */
const field = (name) => find(`#composer [name=${name}]`, HTMLInputElement);

/** @param {Mail} mail */
const replySubject = ({ subject }) => (/^re:/i.test(subject) ? subject : `Re: ${subject}`);

/** @param {{ from: string, to: string, subject?: string, body?: string, original?: Mail, readers?: string }} start */
export function write({ from, to, subject = "", body = "", original, readers = "" }) {
  quoting = original?.seq;
  field("from").value = from;
  field("to").value = to;
  field("subject").value = subject;
  byId("readers").textContent = readers;
  byId("unsent").textContent = "";
  byId("quoted").hidden = !original;
  find("#quoted blockquote", HTMLElement).textContent = original?.text ?? "";
  editor.textContent = body;
  dialog.showModal();
  editor.focus();
  getSelection()?.collapse(editor, editor.childNodes.length);
}

/** @param {Mail} mail */
export function reply(mail) {
  write({ from: mail.to, to: mail.replyTo, subject: replySubject(mail), original: mail, readers: mail.replyToName });
}

/**
 * @param {Mail} mail
 * @param {string} href
 */
export function followLink(mail, href) {
  const link = readMailto(href);
  write({ from: mail.to, ...link, readers: link.to === mail.replyTo ? mail.replyToName : "" });
}

/**
 * @param {Element} parent
 * @param {ComposeRequest["body"]} found
 * @returns {ComposeRequest["body"]}
 */
function spans(parent, found = []) {
  for (const node of parent.childNodes) {
    if (node instanceof Text) {
      found.push({ text: node.data, bold: Number(getComputedStyle(parent).fontWeight) >= 600 });
    } else if (node.nodeName === "BR") {
      if (node.nextSibling || parent.nodeName !== "DIV") found.push({ text: "\n" });
    } else if (node instanceof Element) {
      if (node.nodeName === "DIV" && node.previousSibling) found.push({ text: "\n" });
      spans(node, found);
    }
  }
  return found;
}

/** @param {(draft: ComposeRequest) => Promise<void>} send */
export function onSend(send) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sendButton.disabled) return;
    sendButton.disabled = true;
    try {
      const head = { from: field("from").value, to: field("to").value, subject: field("subject").value };
      await send({ ...head, body: spans(editor), quoting });
      dialog.close();
    } catch (error) {
      byId("unsent").textContent = messageOf(error);
    } finally {
      sendButton.disabled = false;
    }
  });
}

const showWeight = () => bold.setAttribute("aria-pressed", String(document.queryCommandState("bold")));

// Without this the button would take the focus, and the selection with it.
bold.addEventListener("mousedown", (event) => event.preventDefault());
bold.addEventListener("click", () => {
  editor.focus();
  document.execCommand("bold");
  showWeight();
});
document.addEventListener("selectionchange", showWeight);

editor.addEventListener("paste", (event) => {
  event.preventDefault();
  document.execCommand("insertText", false, event.clipboardData?.getData("text/plain"));
});
editor.addEventListener("drop", (event) => event.preventDefault());
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
byId("discard").addEventListener("click", () => dialog.close());
