import type { AnyRequest, Command, Directive, Move } from "../game/command.ts";

// Pieces of pattern that several commands share.

/** A denial of what follows, so that a pattern can name the opposite: "I don't want to play". */
export const NOT = "[can|could|would|would rather] not [to|want to|wish to|going to|be able to|able to|be]";

export const GAME = "([this|the|your|our|my] [werewolf|whole] (game|round)|werewolf|this one|it|this|that)";

const CHOICE = "(choice|choices|pick|picks|target|targets|victim|victims|selection|answer)";

/** A plain answer in the wrappings that people give it. */
export const answering = (answer: string): string =>
  `(it|that) is (${answer}) from me|(put|mark|count) me [down] as (${answer})`;

/** The target comes before the verb: "Bob is the one I want to see". */
export function fronting(targets: string, verb: string): string {
  const deed = `[that|who] i [want to|will|am [going to]] ${verb}`;
  return `${targets} (is|'s|are) (who|what|one|ones) ${deed}|it is ${targets} ${deed}`;
}

/** They pick a target for whatever has been asked. */
export const choosing = (targets: string): string[] => [
  `(choose|pick|select|target|try|(go|plump|opt) (with|for)|start with|agreed on|(settle|settled|decide|decided) on|give me|want|make it|do|use (it|my (power|ability|action)) on) ${targets} [as my (two|${CHOICE})]`,
  `([my|our] [final|two] ${CHOICE}|my two) [tonight|for kill] (is|are|will be|:) ${targets}`,
  `${targets} (it is|(is|are|will be|'s) (my|our) (two|[final|two] ${CHOICE}))`,
];

export const request = (value: AnyRequest): Command => ({ request: value });
export const move = (value: Move): Command => ({ move: value });
export const directive = (value: Directive): Command => ({ directive: value });
