import type { Role } from "../role.ts";

export const werewolf: Role = {
  id: "werewolf",
  name: "Werewolf",
  article: "a",
  team: "wolves",
  most: 2,
  gist: "knows the other one, or peeks at a spare if alone",
  brief: ["You walk among them, and they must not find you. The wolves win if no Werewolf dies, and no Tanner."],
  asks: [{ verb: "peek", synonyms: ["peak"], of: "spares", count: 1, label: "Peek at a spare" }],
  act(night, seat, choice) {
    const others = night.wolves.filter((wolf) => wolf !== seat);
    for (const wolf of others) night.learn(`${night.nameOf(wolf)} is a Werewolf`);
    if (others.length > 0) {
      if (choice) night.note("You were not alone after all, so you saw no spare.");
      return night.tell(`woke with ${others.map(night.nameOf).join(" and ")}`);
    }
    night.note("You woke alone.");
    const [spare] = choice ? night.placesOf(choice) : [];
    if (spare === undefined) return night.tell("woke alone");
    night.learn(`${night.nameOf(spare)} is ${night.cardAt(spare)}`);
    night.tell(`woke alone, and saw that ${night.nameOf(spare)} was ${night.cardAt(spare)}`);
  },
};
