import { ownFacts } from "../../game/card.ts";
import { capitalised } from "../../language/spelling.ts";
import type { Role } from "./role.ts";

const own = ownFacts("hoodlum", {
  marks: (seats: readonly number[], { names }) => `Your marks are ${names(seats)}.`,
  marked: (seats: readonly number[], { names }) => `You marked ${names(seats)}.`,
  died: (_: null, { a }) => `${capitalised(a("hoodlum"))} must live to win.`,
  lived: (settled: boolean, { role }) =>
    settled ? `Both marks died, and the ${role("hoodlum")} lived.` : `The ${role("hoodlum")}'s marks did not both die.`,
});

export const hoodlum: Role = {
  id: "hoodlum",
  name: "Hoodlum",
  article: "the",
  team: "village",
  counts: "villager",
  value: 0,
  gist: "also wins if his two marks die and he lives",
  brief: [
    "You have scores to settle. On night 1 you mark two other players. If you mark nobody, two are drawn by lot.",
    "You are on nobody's team. You win, beside whoever else does, if at the end both are dead and you live.",
  ],
  own,
  powers: [
    {
      ask: {
        verb: "mark",
        plainly: {
          loosely: "hit|put hit",
          forms: ["my (marks|victims) (are|:) <targets>|mark <targets> as my (marks|victims|targets)"],
        },
        of: "players",
        count: 2,
        label: "Mark two players",
      },
      firstNight: 1,
      lastNight: 1,
      compulsory: true,
      past: "marked",
      act(night, _seat, targets) {
        night.remember("mark", targets);
        night.note(own.fact("marks", targets));
      },
    },
  ],
  status: ({ memory }, seat) => (memory[seat]?.mark ? [own.fact("marked", memory[seat].mark)] : []),
  wins({ alive, memory }, seat) {
    const marks = memory[seat]?.mark ?? [];
    if (!alive[seat]) return { won: false, why: own.fact("died", null) };
    const settled = marks.length > 0 && marks.every((mark) => !alive[mark]);
    return { won: settled, why: own.fact("lived", settled) };
  },
};
