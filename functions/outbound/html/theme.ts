import type { ChannelId } from "../../../domain/game/channel-id.ts";
import { CHANNELS, channelNamed } from "../../../domain/variants.ts";

// Light colours stand inline, where every client keeps them. Dark ones need the style sheet, by the classes named here.

export const INK = "#26221c";
export const FAINT = "#655e52";
export const LINE = "#ded6c6";
export const PAPER = "#fffdf8";
export const WASH = "#f3eee2";
export const GROUND = "#ebe6da";
export const WON = "#24603a";

export const accentOf = (channel: ChannelId): string => channelNamed(channel).accent[0];

/** Every colour of a mail's letters, or right behind them. The mail reader takes any other in a quote for an answer. */
export const INKS: ReadonlySet<string> = new Set([
  INK,
  FAINT,
  WON,
  WASH,
  PAPER,
  GROUND,
  "#ffffff",
  ...CHANNELS.flatMap(({ accent }) => accent),
]);

export const SERIF = "Georgia,'Times New Roman',serif";
export const SANS = "-apple-system,'Segoe UI',Helvetica,Arial,sans-serif";

export const STYLE_SHEET = [
  ":root{color-scheme:light dark}",
  "@media (prefers-color-scheme:dark){",
  ".ground{background:#121317!important}",
  ".paper{background:#1d1f26!important;color:#e9e4d8!important;border-color:#383b46!important}",
  ".wash{background:#282b35!important;color:#e9e4d8!important}",
  ".faint{color:#aca798!important}",
  ".line{border-color:#383b46!important}",
  ".won{color:#8fd3a4!important}",
  ...CHANNELS.map(({ id, accent: [, dark] }) => `.${id}{color:${dark}!important;border-color:${dark}!important}`),
  "}",
].join("");
