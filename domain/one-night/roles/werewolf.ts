import { ownFacts } from "../../game/card.ts";
import { SEEING } from "../../game/opening.ts";
import { type Role, wolvesAmong } from "./role.ts";

const own = ownFacts("werewolf", {
  pack: (others: readonly number[], { names }) =>
    others.length === 0
      ? "No other player was dealt a Werewolf. If you wake alone, you may see one spare."
      : `The other ${others.length > 1 ? "Werewolves are" : "Werewolf is"} ${names(others)}.`,
  joined: (_: null) => "You were not alone after all, so you saw no spare.",
  alone: (_: null) => "You woke alone.",
  woke: (others: readonly number[], { names }) => (others.length > 0 ? `woke with ${names(others)}` : "woke alone"),
  peeked: ({ place, role }: { place: number; role: string }, voice) =>
    `woke alone, and saw that ${voice.place(place)} was ${voice.title(role)}`,
});

const packmates = (roles: readonly Role[], seat: number): number[] =>
  wolvesAmong(roles).filter((wolf) => wolf !== seat);

export const werewolf: Role = {
  id: "werewolf",
  name: "Werewolf",
  article: "a",
  nicknames: ["wolf"],
  team: "wolves",
  wolf: true,
  most: 2,
  gist: "knows the other one, or peeks at a spare if alone",
  brief: ["You walk among them, and they must not find you. The wolves win if no Werewolf dies, and no Tanner."],
  asks: [{ verb: "peek", plainly: SEEING, synonyms: ["peak"], of: "spares", count: 1, label: "Peek at a spare" }],
  own,
  isAsked: (dealt, seat) => packmates(dealt, seat).length === 0,
  briefing: (dealt, seat) => [own.fact("pack", packmates(dealt, seat))],
  act(night, seat) {
    const others = packmates(night.acting, seat);
    const [place] = night.chosen;
    for (const wolf of others) night.learn({ type: "is-wolf", seat: wolf });
    if (others.length === 0) night.note(own.fact("alone", null));
    else if (place !== undefined) night.note(own.fact("joined", null));
    if (others.length > 0 || place === undefined) return night.chronicle(own.fact("woke", others));
    const role = night.reach(place)?.see(place);
    if (!role) return;
    night.learn({ type: "card-seen", place, role });
    night.chronicle(own.fact("peeked", { place, role }));
  },
};
