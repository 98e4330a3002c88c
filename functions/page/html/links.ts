import type { Sitting } from "../../../domain/record/days.ts";

// Each link is relative to the page itself, which a proxy may publish under any path.

export const dayLink = (sitting: Sitting): string => `?day=${sitting}`;

export const authorLink = (name: string): string => `?by=${encodeURIComponent(name.toWellFormed())}`;

export const STORY_LINK = "?";

export const anchorOf = (serial: number): string => `p${serial}`;

/** It finds the post on whichever day, and in whichever part, it is. */
export const postLink = (serial: number): string => `?post=${serial}#${anchorOf(serial)}`;

export const partLink = (link: string, part: number): string => `${link}${link === STORY_LINK ? "" : "&"}part=${part}`;

export const sittingName = (sitting: Sitting): string => (sitting === "after" ? "After the game" : `Day ${sitting}`);
