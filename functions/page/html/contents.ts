import { html } from "hono/html";
import { present } from "../../../domain/game/arrays.ts";
import type { Sitting } from "../../../domain/record/days.ts";
import { threadSitting } from "../../../domain/record/days.ts";
import type { Author, TableView } from "../../../domain/table-view.ts";
import type { Excerpt } from "../reading/excerpt.ts";
import type { VoteTrail } from "../reading/vote-trail.ts";
import { barChart, trailChart } from "./charts.ts";
import type { Content } from "./frame.ts";
import { anchorOf, authorLink, dayLink, sittingName } from "./links.ts";
import type { Html } from "./pieces.ts";
import { pagerHtml } from "./pieces.ts";
import { sceneOf, talkHtml } from "./talk.ts";

export const plainContent = (title: string, line: string): Content => ({ title, part: 1, body: html`<p>${line}</p>` });

function onwards(sitting: Sitting, { days, phase }: TableView): Html | null {
  if (sitting === "after" || days === 0) return null;
  const next = sitting < days ? sitting + 1 : phase === "over" ? "after" : null;
  return html`<p class="pager">${sitting > 1 && html`<a href="${dayLink(sitting - 1)}">Back to day ${sitting - 1}</a>`}
<a href="#top">To the top</a> ${next && html`<a href="${dayLink(next)}">On to ${next === "after" ? "the talk after the game" : `day ${next}`}</a>`}</p>`;
}

export function dayContent(sitting: Sitting, excerpt: Excerpt, trail: VoteTrail | undefined, view: TableView): Content {
  const scene = sceneOf(view, excerpt);
  const pager = pagerHtml(excerpt, dayLink(sitting));
  const chart = trail && (trailChart(trail, scene) ?? barChart(view.revealed));
  const beforeDawn = sitting !== "after" && view.days === 0;
  const empty = beforeDawn && view.phase !== "over" ? "The table opens at dawn." : "Nothing was said.";
  const latest = Math.max(0, ...[...scene.here].map(Number));
  const jumps = present(
    scene.here.size > 5 && html`<a href="#${anchorOf(latest)}">To the last post</a>`,
    scene.here.size > 5 && chart && html`<a href="#votes">To the votes</a>`,
  );
  return {
    title: beforeDawn ? "Before the first dawn" : sittingName(sitting),
    part: excerpt.part,
    body: html`${jumps.length > 0 && html`<p class="jumps">${jumps}</p>`}${pager}
${excerpt.notices.length > 0 ? talkHtml(excerpt.notices, scene) : html`<p>${empty}</p>`}${pager}${chart}${onwards(sitting, view)}`,
  };
}

export function authorContent({ name }: Author, excerpt: Excerpt, view: TableView): Content {
  const scene = sceneOf(view, excerpt);
  const pager = pagerHtml(excerpt, authorLink(name));
  const days = [...new Set(excerpt.notices.map(threadSitting))].map((sitting) => {
    const posts = excerpt.notices.filter((notice) => threadSitting(notice) === sitting);
    return html`<h3 class="rubric"><a href="${dayLink(sitting)}">${sittingName(sitting)}</a></h3>${talkHtml(posts, scene)}`;
  });
  return {
    title: `Posts by ${name}`,
    part: excerpt.part,
    body: html`${pager}${days.length > 0 ? days : html`<p>${name} has posted nothing at the table.</p>`}${pager}`,
  };
}
