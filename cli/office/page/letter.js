import { reply } from "./composer.js";
import { element, formatTime } from "./dom.js";
import { frame } from "./frame.js";

function attachment({ filename, type, text }) {
  // Saved as plain bytes: opened in a tab, an HTML attachment would run as this page.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  return element("a", { href, download: filename, title: type }, filename);
}

function contents(mail) {
  const plain = element("pre", { hidden: Boolean(mail.html) }, mail.text);
  const rich = mail.html ? [frame(mail)] : [];
  const toggle = element("button", { type: "button", hidden: !mail.html }, "Plain text");
  toggle.addEventListener("click", () => {
    plain.hidden = !plain.hidden;
    rich[0].hidden = !plain.hidden;
    toggle.textContent = plain.hidden ? "Plain text" : "HTML";
  });
  const answer = element("button", { type: "button", className: "primary", onclick: () => reply(mail) }, "Reply");
  return [
    element("div", { className: "actions" }, answer, toggle, ...mail.attachments.map(attachment)),
    ...rich,
    plain,
  ];
}

/** The words of a post or of news at the table, without the lines around them. Other mail is sealed. */
function preview({ kind, channel, text }) {
  if (kind !== "post" && channel !== "table") return "";
  const paragraphs = text.split("\n· · ·")[0].split(/\n{2,}/);
  const start = kind === "post" ? paragraphs.findIndex((each) => each.endsWith("):")) + 1 : 2;
  return paragraphs
    .slice(start, start + 2)
    .join(" ")
    .slice(0, 200);
}

/** A mail as a row that opens. Its body is built only then, since an inbox can hold hundreds. */
export function letter(mail) {
  const summary = element(
    "summary",
    {},
    element("span", { className: "sender" }, mail.fromName || mail.from),
    element("time", { dateTime: mail.date }, formatTime(mail.date)),
    element("span", { className: "subject" }, element("span", { className: "kind" }, mail.kind), mail.subject),
    element("span", { className: "preview" }, preview(mail)),
  );
  const row = element("details", { className: "letter unread" }, summary);
  Object.assign(row.dataset, { seq: mail.seq, kind: mail.kind, channel: mail.channel });
  row.addEventListener("toggle", () => {
    row.classList.remove("unread");
    if (row.open && row.children.length === 1) row.append(...contents(mail));
  });
  return row;
}
