import type { Role } from "../role.ts";
import { werewolf } from "./werewolf.ts";

export const teenageWerewolf: Role = {
  ...werewolf,
  id: "teenage-werewolf",
  name: "Teenage Werewolf",
  article: "the",
  most: 1,
  mustSayWolf: true,
  gist: "a Werewolf who must write “wolf” each day, or die",
  brief: [
    ...werewolf.brief,
    "You cannot keep quiet about it. Each day, write the word “wolf” or “werewolf” at the table, or you die the next night. “Wolves”, a quotation and a subject line do not count.",
  ],
};
