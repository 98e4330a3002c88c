import { byId, element } from "./dom.js";
import { rowOf } from "./row.js";

/** @import { Mail } from "../mail/mail.ts" */
/** @import { Sample } from "../sample/set-up.ts" */

/** @type {Map<string, HTMLElement>} */
const inboxes = new Map();
/** @type {Sample["guest"] | undefined} */
let guest;

/** These read well enough from their row. */
const MINOR = new Set(["post", "reminder"]);

/** @param {string} address */
function inboxOf(address) {
  const known = inboxes.get(address);
  if (known) return known;
  const mine = address === guest?.address;
  const title = mine ? `You (${guest?.name})` : address.replace(/@.*/, "");
  const list = element("div", { className: "mails" });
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

/** @param {Sample["guest"] | undefined} newGuest */
export function clear(newGuest) {
  guest = newGuest;
  inboxes.clear();
  for (const id of ["inboxes", "tabs", "people"]) byId(id).replaceChildren();
}

export const isEmpty = () => inboxes.size === 0;

/**
 * Adds mail at the foot of each inbox, as in a conversation.
 * @param {Mail[]} mails
 */
export function show(mails) {
  const news = [];
  /** @type {Set<HTMLElement>} */
  const lists = new Set();
  for (const mail of mails) {
    const row = rowOf(mail);
    const address = mail.to.toLowerCase();
    lists.add(inboxOf(address));
    inboxOf(address).append(row);
    if (address === guest?.address) news.push(row);
  }
  for (const list of lists) list.scrollTop = list.scrollHeight;
  if (guest && news.length > 0) present(news, inboxOf(guest.address));
}

/**
 * Opens the guest's finding, the latest news and the last mail, whose links are the current ones.
 * @param {HTMLDetailsElement[]} news
 * @param {HTMLElement} list
 */
function present(news, list) {
  const finding = news.findLast(({ dataset }) => dataset.kind === "finding");
  const latest = news.findLast(({ dataset }) => !MINOR.has(dataset.kind ?? ""));
  const opened = news.filter((row) => [finding, latest, news.at(-1)].includes(row));
  for (const row of list.querySelectorAll("details")) row.open = false;
  for (const row of opened) row.open = true;
  const top = latest ? opened[0] : news[0];
  // There is room to scroll only once the rows have their contents.
  opened.at(-1)?.addEventListener("toggle", () => list.scrollTo({ top: top?.offsetTop }), { once: true });
}

/** @param {Mail[]} mails */
export function showEarlier(mails) {
  for (const mail of mails.toReversed()) inboxOf(mail.to.toLowerCase()).prepend(rowOf(mail));
}
