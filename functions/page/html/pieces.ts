import { html } from "hono/html";
import type { Moment } from "../../../domain/wording/catalogue.ts";
import { describeMoment, describeZone } from "../../../domain/wording/time.ts";
import type { Excerpt } from "../reading/excerpt.ts";
import { partLink } from "./links.ts";

export type Html = ReturnType<typeof html>;

export const paragraphs = (lines: readonly string[]): Html[] => lines.map((line) => html`<p>${line}</p>`);

export function listHtml(lines: readonly string[], numbered = false): Html | null {
  const items = lines.map((line) => html`<li>${line}</li>`);
  if (items.length === 0) return null;
  return numbered ? html`<ol>${items}</ol>` : html`<ul>${items}</ul>`;
}

export const timeHtml = (at: number, zone: string): Html =>
  html`<time datetime="${new Date(at).toISOString().slice(0, 16)}Z">${describeMoment(at, zone)}</time>`;

export const momentHtml = ({ label, at }: Moment, zone: string): Html =>
  html`${label} ${timeHtml(at, zone)} (${describeZone(zone)}).`;

/** `link` leads to the whole of which the excerpt is a part. */
export function pagerHtml({ part, parts }: Excerpt, link: string): Html | null {
  if (parts === 1) return null;
  const to = (number: number, label: string): Html => html`<a href="${partLink(link, number)}">${label}</a>`;
  return html`<p class="pager">${part > 2 && to(1, "First")} ${part > 1 && to(part - 1, "Earlier")}
<span>Part ${part} of ${parts}</span> ${part < parts && to(part + 1, "Later")} ${part < parts - 1 && to(parts, "Last")}</p>`;
}
