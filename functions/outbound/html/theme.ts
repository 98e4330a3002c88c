import type { Channel } from "../../../domain/notice.ts";

// Light colours stand inline, where every client keeps them. Dark ones need the style sheet, by the classes named here.

export const INK = "#26221c";
export const FAINT = "#655e52";
export const LINE = "#ded6c6";
export const PAPER = "#fffdf8";
export const WASH = "#f3eee2";
export const GROUND = "#ebe6da";
export const WON = "#24603a";

/** Lantern light for the table, night sky for private mail, and dried blood for the den. */
export const ACCENTS: Readonly<Record<Channel, string>> = { table: "#7d5310", private: "#2f3f73", den: "#7f2229" };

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
  ".table{color:#e9c07a!important;border-color:#e9c07a!important}",
  ".private{color:#b1c0f3!important;border-color:#b1c0f3!important}",
  ".den{color:#f2a5a9!important;border-color:#f2a5a9!important}",
  "}",
].join("");
