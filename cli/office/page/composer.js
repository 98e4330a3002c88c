import { byId } from "./dom.js";

const dialog = byId("composer");
const form = dialog.querySelector("form");
const editor = byId("editor");
const bold = byId("bold");
const sendButton = form.querySelector("[type=submit]");
let quoting;

const replySubject = ({ subject }) => (/^re:/i.test(subject) ? subject : `Re: ${subject}`);

export function write({ from = "", to, subject = "", body = "", original, readers = "" }) {
  quoting = original?.seq;
  for (const [name, value] of Object.entries({ from, to, subject })) form.elements[name].value = value;
  byId("readers").textContent = readers;
  byId("unsent").textContent = "";
  byId("quoted").hidden = !original;
  byId("quoted").querySelector("blockquote").textContent = original?.text ?? "";
  editor.textContent = body;
  dialog.showModal();
  editor.focus();
  getSelection().collapse(editor, editor.childNodes.length);
}

export function reply(mail) {
  write({ from: mail.to, to: mail.replyTo, subject: replySubject(mail), original: mail, readers: mail.replyToName });
}

export function followLink(mail, href) {
  const url = new URL(href);
  // In a mailto: link a plus is a plus.
  const fields = new URLSearchParams(url.search.replaceAll("+", "%2B"));
  const to = decodeURIComponent(url.pathname);
  const readers = to === mail.replyTo ? mail.replyToName : "";
  write({ from: mail.to, to, subject: fields.get("subject") ?? "", body: fields.get("body") ?? "", readers });
}

function spans(parent, found = []) {
  for (const node of parent.childNodes) {
    if (node.nodeType === Node.TEXT_NODE) {
      found.push({ text: node.data, bold: Number(getComputedStyle(parent).fontWeight) >= 600 });
    } else if (node.nodeName === "BR") {
      if (node.nextSibling || parent.nodeName !== "DIV") found.push({ text: "\n" });
    } else {
      if (node.nodeName === "DIV" && node.previousSibling) found.push({ text: "\n" });
      spans(node, found);
    }
  }
  return found;
}

export function onSend(send) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sendButton.disabled) return;
    sendButton.disabled = true;
    try {
      await send({ ...Object.fromEntries(new FormData(form)), body: spans(editor), quoting });
      dialog.close();
    } catch (error) {
      byId("unsent").textContent = error.message;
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
  document.execCommand("insertText", false, event.clipboardData.getData("text/plain"));
});
editor.addEventListener("drop", (event) => event.preventDefault());
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
byId("discard").addEventListener("click", () => dialog.close());
