import { textOf } from "../../domain/language/words.ts";
import { blockHtml } from "./html/blocks.ts";
import { escaped, LAYOUT, SMALL } from "./html/markup.ts";
import { ACCENTS, GROUND, INK, PAPER, SANS, SERIF, STYLE_SHEET } from "./html/theme.ts";
import type { Addresses, Block, Letter } from "./letter.ts";
import { CHANNEL_NAMES, HEAD_MARKS, SEAL, TAIL_MARK } from "./marks.ts";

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
