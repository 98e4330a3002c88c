import type { Command } from "../../game/command.ts";
import type { Reason } from "../../game/reason.ts";

/** What some words of a private mail come to. */
export type Line = {
  readonly typed: string;
} /** In the manual's words. `instead` is what they would mean otherwise, to be offered if the command is refused. */ & (
  | { readonly as: "sure"; readonly command: Command; readonly instead?: Command }
  /** In plain words. Only one that is `firm` may be carried out. */
  | { readonly as: "likely"; readonly command: Command; readonly firm: boolean }
  /** They look like a command, and fail. */
  | { readonly as: "failed"; readonly problem: Reason }
  /** `talk` may have begun like a command. `overruled`: a later line corrects it. `words`: it went on as part of a message. */
  | { readonly as: "talk" | "overruled" | "words"; readonly problem?: Reason }
);
