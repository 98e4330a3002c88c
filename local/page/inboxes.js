import { byId, element } from "./dom.js";
import { letter } from "./letter.js";

const inboxes = new Map();
let guest;

/** These read well enough from their row, so they do not push a role or a dawn out of sight. */
const MINOR = new Set(["post", "reminder"]);

function inboxOf(address) {
  if (inboxes.has(address)) return inboxes.get(address);
  const mine = address === guest?.address;
  const title = mine ? `You (${guest.name})` : address.split("@")[0];
  const list = element("div", { className: "letters" });
  const heading = element("h2", {}, title, element("small", {}, address));
  const column = element("section", { className: mine ? "inbox mine" : "inbox", ariaLabel: address }, heading, list);
  const tab = element("button", { type: "button", onclick: () => column.scrollIntoView({ inline: "start" }) }, title);
  byId("inboxes")[mine ? "prepend" : "append"](column);
  byId("tabs")[mine ? "prepend" : "append"](tab);
  byId("people").append(element("option", { value: address }));
  if (mine) column.scrollIntoView({ inline: "start" });
  inboxes.set(address, list);
  return list;
}

export function clear(newGuest) {
  guest = newGuest;
  inboxes.clear();
  for (const id of ["inboxes", "tabs", "people"]) byId(id).replaceChildren();
}

export const isEmpty = () => inboxes.size === 0;

/** Puts new mail on top, and opens the guest's latest news. */
export function show(mails) {
  const news = [];
  for (const mail of mails) {
    const row = letter(mail);
    const address = mail.to.toLowerCase();
    inboxOf(address).prepend(row);
    if (address === guest?.address) news.push(row);
  }
  if (news.length === 0) return;
  const list = inboxOf(guest.address);
  list.scrollTop = 0;
  const latest = news.findLast((row) => !MINOR.has(row.dataset.kind));
  if (!latest) return;
  for (const row of list.querySelectorAll("[open]")) row.open = false;
  latest.open = true;
}

export function showEarlier(mails) {
  for (const mail of mails.toReversed()) inboxOf(mail.to.toLowerCase()).append(letter(mail));
}
