import { get, post } from "./api.js";
import { onSend, write } from "./composer.js";
import { byId, formatTime } from "./dom.js";
import { hint, stage } from "./hints.js";
import * as inboxes from "./inboxes.js";

const PAGE = 300;
const NEW_GAME = "new one-night\nplayers:\nAnn <ann@example.com>\nBob <bob@example.com>\nCat <cat@example.com>";

let office;
let shown;
let stageNow;
let working = false;
let refreshing = Promise.resolve();

async function load() {
  const latest = await get("office");
  const follows = shown && latest.lastSeq >= shown.to && latest.lastSeq <= shown.to + PAGE;
  if (!follows || latest.sample?.since !== office.sample?.since) {
    const from = Math.max(latest.sample?.since ?? 0, latest.lastSeq - PAGE);
    stageNow = undefined;
    shown = { from, to: from };
    inboxes.clear(latest.sample?.guest);
  }
  office = latest;
  if (office.lastSeq > shown.to) {
    const mails = await get(`mail?after=${shown.to}&limit=${office.lastSeq - shown.to}`);
    shown.to = office.lastSeq;
    inboxes.show(mails);
    for (const mail of mails) if (mail.to === office.sample?.guest.address) stageNow = stage(mail) ?? stageNow;
  }
  byId("clock").textContent = `${formatTime(office.now)} UTC`;
  byId("smtp").textContent = `127.0.0.1:${office.smtpPort}`;
  byId("welcome").hidden = !inboxes.isEmpty();
  byId("earlier").hidden = shown.from === 0;
  byId("secrets").hidden = !["night", "day", "dead"].includes(stageNow);
  veil();
  const advice = hint(office.sample?.variant, stageNow);
  if (byId("hint").textContent !== advice) byId("hint").textContent = advice;
}

/** Who gets private or den mail, and when, would give the bots' roles away. */
function veil() {
  const { hidden, ariaPressed } = byId("secrets");
  document.body.classList.toggle("veiled", !hidden && ariaPressed === "false");
}

function refresh() {
  refreshing = refreshing.catch(() => {}).then(load);
  return refreshing;
}

/** Polling waits meanwhile, so that all the mail that one action causes arrives together. */
async function work(action) {
  working = true;
  document.body.ariaBusy = "true";
  byId("trouble").textContent = "";
  try {
    await action();
    await refresh();
  } finally {
    working = false;
    document.body.ariaBusy = "false";
  }
}

function complain(error) {
  byId("trouble").textContent = error.message;
}

const onPress = (button, action) => button.addEventListener("click", () => working || work(action).catch(complain));

for (const place of document.querySelectorAll(".samples")) {
  place.append(byId("samples").content.cloneNode(true));
  for (const button of place.children) {
    onPress(button, () => {
      byId("chooser").close();
      return post("sample", { variant: button.dataset.variant });
    });
  }
}

onPress(byId("skip"), async () => {
  if (!(await post("skip")).reached) throw new Error("No game has a deadline ahead.");
});

onPress(byId("earlier"), async () => {
  const from = Math.max(0, shown.from - PAGE);
  inboxes.showEarlier(await get(`mail?after=${from}&limit=${shown.from - from}`));
  shown.from = from;
});

byId("secrets").addEventListener("click", ({ target }) => {
  target.ariaPressed = String(target.ariaPressed === "false");
  veil();
});
byId("new-sample").addEventListener("click", () => byId("chooser").showModal());
byId("new-mail").addEventListener("click", () => {
  const first = inboxes.isEmpty() ? { subject: "A new game", body: NEW_GAME } : {};
  write({ from: office?.sample?.guest.address ?? "gm@example.com", to: office?.desk ?? "", ...first });
});
onSend((draft) => work(() => post("compose", draft)));

async function poll(wasDown) {
  let down = false;
  if (!working && !(document.hidden && office)) {
    await refresh().catch((error) => {
      down = true;
      complain(error);
    });
  }
  if (wasDown && !down) byId("trouble").textContent = "";
  setTimeout(poll, 1000, down);
}

poll(false);
