import { textOf, type Words } from "../../domain/language/words.ts";
import type { Channel, Link } from "../../domain/notice.ts";
import type { Trail } from "../../domain/record/story.ts";
import type { Addresses, Block, Letter, Outcome } from "./letter.ts";
import { CHANNEL_NAMES, HEAD_MARKS, SEAL, TAIL_MARK } from "./marks.ts";
import { ACCENTS, FAINT, GROUND, INK, LINE, PAPER, SANS, SERIF, STYLE_SHEET, WASH, WON } from "./theme.ts";

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** For text between tags. No user's text ever stands in an attribute but percent-encoded. */
const escaped = (text: string): string =>
  text.replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? "").replace(/[\u202a-\u202e\u2066-\u2069]/g, "");

const SMALL = `font:13px/1.5 ${SANS};color:${FAINT}`;
const LAYOUT = 'role="presentation" width="100%" cellpadding="0" cellspacing="0" border="0"';

const paragraph = (text: string): string => `<p style="margin:0 0 12px">${escaped(text)}</p>`;
const label = (text: string): string => `<div class="faint" style="${SMALL};font-weight:bold">${escaped(text)}</div>`;

/** Outlook pads a table's cell, and no div. */
const panel = (inner: string, style: string): string =>
  `<table ${LAYOUT} style="margin:0 0 14px;table-layout:fixed"><tr><td class="wash" bgcolor="${WASH}" style="background:${WASH};color:${INK};border-radius:6px;${style}">${inner}</td></tr></table>`;

const wordsHtml = (words: Words): string =>
  words
    .map(({ text, bold }) => (bold ? `<b>${escaped(text)}</b>` : escaped(text)))
    .join("")
    .trimEnd()
    .replaceAll("\n", "<br>");

const encoded = (text: string): string => encodeURIComponent(text.toWellFormed()).replaceAll("'", "%27");

function anchor(
  { label: name, channel, command, subject = "Howlpost" }: Link,
  addresses: Addresses,
  quiet: boolean,
): string {
  const body = command === "" ? "" : `&amp;body=${encoded(command)}`;
  const look = quiet
    ? "padding:6px 0"
    : `padding:9px 13px;margin:6px 2px 0 0;border:1px solid;border-radius:6px;text-decoration:none;font-weight:bold`;
  return `<a href="mailto:${addresses(channel)}?subject=${encoded(subject)}${body}" class="${channel}" style="display:inline-block;color:${ACCENTS[channel]};${look}" dir="auto">${escaped(name)}</a>`;
}

/** For a reader whose browser does not open mail links. */
function hint([first]: readonly Link[]): string {
  if (!first || first.command === "" || first.label.includes(first.command.replaceAll("*", "").trim())) return "";
  const where =
    first.channel === "private" ? "in a reply to a private mail" : `in bold in the ${first.channel}'s thread`;
  const words = `Or type it, like “${first.command.replaceAll("**", "").replace(/ $/, " …")}”, ${where}.`;
  return `<div class="faint" style="margin:6px 0 0;${SMALL}">${escaped(words)}</div>`;
}

function linksHtml(name: string, links: readonly Link[], quiet: boolean, addresses: Addresses): string {
  const anchors = links.map((link) => anchor(link, addresses, quiet));
  if (quiet)
    return `<p class="faint" style="margin:0 0 2px;${SMALL}">${escaped(name)}: ${anchors.join(' <span aria-hidden="true">&nbsp;·&nbsp;</span> ')}</p>`;
  return `<div style="margin:0 0 16px;font:15px/1.3 ${SANS}">${label(name)}${anchors.join(" &nbsp;")}${hint(links)}</div>`;
}

function outcomeRow({ name, badge, won, lines }: Outcome): string {
  const cell = `class="line" valign="top" style="padding:8px 0;border-top:1px solid ${LINE}`;
  const mark = `<b class="${won ? "won" : "faint"}" style="color:${won ? WON : FAINT}">${badge}</b>`;
  return `<tr><td ${cell}"><b dir="auto">${escaped(name)}</b><div class="faint" style="${SMALL}">${escaped(lines.join(" "))}</div></td><td width="48" align="right" ${cell};font:14px/1.8 ${SANS}">${mark}</td></tr>`;
}

function trailRow({ card, stops }: Trail, channel: Channel): string {
  const way = stops.map(({ place, step }, index) => {
    const last = index === stops.length - 1 && index > 0;
    const arrow =
      step === null
        ? ""
        : `<span class="faint" style="color:${FAINT};font-size:12px;white-space:nowrap"> step ${step} →</span> `;
    const look = last
      ? `class="${channel}" style="color:${ACCENTS[channel]};border:1px solid;font-weight:bold;`
      : `class="wash" style="background:${WASH};`;
    return `${arrow}<span dir="auto" ${look}display:inline-block;padding:2px 8px;margin:2px 0;border-radius:12px">${escaped(place)}</span>`;
  });
  const cell = `class="line" style="padding:6px 0;border-top:1px solid ${LINE}"`;
  return `<tr><th scope="row" align="left" width="104" ${cell}>${escaped(card)}</th><td ${cell}>${way.join(" ")}</td></tr>`;
}

function blockHtml(block: Block, channel: Channel, addresses: Addresses): string {
  switch (block.type) {
    case "title":
      return `<h1 style="margin:0 0 14px;font:normal 24px/1.25 ${SERIF}">${escaped(block.text)}</h1>`;
    case "heading":
      return `<h2 class="${channel}" style="margin:22px 0 8px;font:bold 15px/1.3 ${SANS};color:${ACCENTS[channel]}">${escaped(block.text)}</h2>`;
    case "text":
      return paragraph(block.text);
    case "small":
      return `<p class="faint" style="margin:0 0 8px;${SMALL}">${escaped(block.text)}</p>`;
    case "list": {
      const tag = block.numbered ? "ol" : "ul";
      return `<${tag} style="margin:0 0 12px;padding:0 0 0 24px">${block.items.map((item) => `<li style="margin:0 0 5px">${escaped(item)}</li>`).join("")}</${tag}>`;
    }
    case "terms":
      return block.entries
        .map(
          ([term, meaning]) =>
            `<p style="margin:0 0 8px;font:15px/1.4 ${SANS}"><b>${escaped(term)}</b><br><span class="faint" style="${SMALL}">${escaped(meaning)}</span></p>`,
        )
        .join("");
    case "sample":
      return panel(block.lines.map(escaped).join("<br>"), "padding:10px 12px;font:14px/1.5 Consolas,Menlo,monospace");
    case "card": {
      const lead = block.lead.map(
        (line) => `<p style="margin:0 0 10px;font:bold 20px/1.3 ${SERIF}">${escaped(line)}</p>`,
      );
      return panel(
        [...lead, ...block.lines.map(paragraph)].join(""),
        `padding:16px 14px 6px;border-left:4px solid ${ACCENTS[channel]};font:16px/1.5 ${SERIF}`,
      );
    }
    case "box":
      return panel(
        label(block.label) + block.lines.map((line) => `<div>${escaped(line)}</div>`).join(""),
        `padding:9px 12px;font:14px/1.5 ${SANS}`,
      );
    case "words": {
      const by = `<div class="faint" style="${SMALL}"><b dir="auto" class="${channel}" style="font-size:15px;color:${ACCENTS[channel]}">${escaped(block.by)}</b> &nbsp;${escaped(block.note)}</div>`;
      const marks = (block.marks ?? []).map(
        (mark) => `<div class="faint" style="margin:8px 0 0;${SMALL}">${escaped(mark)}</div>`,
      );
      const words = `<div dir="auto" style="margin:4px 0 0;font-size:17px">${wordsHtml(block.words)}</div>`;
      return `<div class="line" style="margin:0 0 12px;padding:0 0 12px;border-bottom:1px solid ${LINE}">${by}${words}${marks.join("")}</div>`;
    }
    case "links":
      return linksHtml(block.label, block.links, block.quiet === true, addresses);
    case "outcomes":
      return `<table ${LAYOUT} style="table-layout:fixed">${block.outcomes.map(outcomeRow).join("")}</table>`;
    case "trails":
      return `<table width="100%" cellpadding="0" cellspacing="0" border="0" style="margin:0 0 16px;table-layout:fixed;font:14px/1.4 ${SANS}">${block.trails.map((trail) => trailRow(trail, channel)).join("")}</table>`;
  }
}

export const htmlSize = (blocks: readonly Block[]): number =>
  Buffer.byteLength(blocks.map((block) => blockHtml(block, "private", () => "")).join(""));

/** So that an inbox's list shows how a post begins, and not the band above it. */
function preview([first]: readonly Block[]): string {
  if (first?.type !== "words") return "";
  const start = textOf(first.words).slice(0, 150).toWellFormed();
  return `<div aria-hidden="true" style="display:none;mso-hide:all">${escaped(start)}</div>`;
}

export function htmlOf({ channel, subject, sealed, audience, blocks }: Letter, addresses: Addresses): string {
  const mark = channel === "table" ? HEAD_MARKS.table : HEAD_MARKS.sealed;
  const outside = (inner: string): string =>
    `<tr><td class="faint" style="padding:8px 4px;${SMALL};font-size:12px">${inner}</td></tr>`;
  const band = `<b style="letter-spacing:1px">${CHANNEL_NAMES[channel].toUpperCase()}</b> &nbsp;${escaped(audience)}`;
  return [
    '<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">',
    `<meta name="color-scheme" content="light dark"><title>${escaped(subject)}</title><style>${STYLE_SHEET}</style></head>`,
    `<body class="ground" style="margin:0;padding:0;background:${GROUND}">`,
    `<table ${LAYOUT} class="ground" style="background:${GROUND};table-layout:fixed"><tr><td align="center" style="padding:4px 8px">`,
    '<!--[if mso]><table role="presentation" width="600"><tr><td><![endif]-->',
    `<table ${LAYOUT} style="max-width:600px;table-layout:fixed;text-align:left;overflow-wrap:break-word;word-break:break-word">`,
    outside(`<div><b>${mark}</b></div>${sealed ? `<div>${SEAL}</div>` : preview(blocks)}`),
    `<tr><td bgcolor="${ACCENTS[channel]}" style="padding:8px 16px;background:${ACCENTS[channel]};color:#ffffff;border-radius:8px 8px 0 0;font:13px/1.5 ${SANS}">${band}</td></tr>`,
    `<tr><td class="paper" bgcolor="${PAPER}" style="padding:18px 16px 12px;background:${PAPER};color:${INK};border-radius:0 0 8px 8px;font:16px/1.5 ${SERIF}">`,
    ...blocks.map((block) => blockHtml(block, channel, addresses)),
    "</td></tr>",
    outside(TAIL_MARK),
    "</table><!--[if mso]></td></tr></table><![endif]--></td></tr></table></body></html>",
  ].join("\n");
}
