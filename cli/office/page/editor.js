import { byId, element } from "./dom.js";

/** @import { ComposeRequest } from "../api/shapes.ts" */
/** @typedef {ComposeRequest["body"]} Spans */

const editor = byId("editor");
const bold = byId("bold");

/**
 * @param {Element} parent
 * @param {Spans} found
 * @returns {Spans}
 */
export function spans(parent = editor, found = []) {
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

/**
 * Fills the editor, and puts the caret at its end.
 * @param {Spans} body
 */
export function edit(body) {
  editor.replaceChildren(...body.map((span) => (span.bold ? element("b", {}, span.text) : span.text)));
  editor.focus();
  getSelection()?.collapse(editor, editor.childNodes.length);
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
