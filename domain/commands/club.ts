import type { ClubRequest } from "../game/command.ts";
import type { Entry, Vocabulary } from "../game/vocabulary.ts";
import { NOT, request } from "./phrases.ts";

const hasClub = ({ game }: Vocabulary): boolean => Boolean(game.settings.club);

const CLUB = "[this|your|our|my] (club|league)";
const LATER_GAMES = "[any] (future|further|more|other) games";

/** The commands about a game's club. */
export const CLUB_REQUESTS: Readonly<Record<ClubRequest["type"], readonly Entry[]>> = {
  standings: [
    {
      spellings: ["[club] standings"],
      wordings: [
        `[<send>|what (is|are)] [my|our|current|latest] [(club|league) ['s]] (standings|standing|leaderboard|leader board|scoreboard|ranking|rankings|rank|rating|ratings|stats|scores)`,
        `[<send>] (club|league) ['s] (table|page|record)|(where|how) do i (rank|stand in ${CLUB})|who is (top|leading|winning|first) [of|in] ${CLUB}`,
      ],
      who: "anyone",
      stakes: "report",
      isOpen: hasClub,
      make: () => request({ type: "standings" }),
      help: ({ settings }) => [Boolean(settings.club) && ["standings", "shows the club's table"]],
    },
  ],
  "leave-club": [
    {
      spellings: ["(leave|quit) [the] club"],
      wordings: [
        `(leave|quit|exit|(drop|opt|pull) out of|(resign|withdraw) from|want (out of|to leave)) ${CLUB}|(cancel|end) my [club] membership`,
        `(remove|take|drop|count) me (from|off|out of) ${CLUB} [list|roster]|${NOT} [be] (in|part of|member of) ${CLUB} [anymore|any more]`,
        `(stop inviting|do not invite) me (again|anymore|any more|to ${LATER_GAMES})|stop inviting me`,
      ],
      who: "anyone",
      stakes: "binding",
      isOpen: hasClub,
      make: () => request({ type: "leave-club" }),
      help: ({ settings, watches }) => [
        Boolean(settings.club) &&
          !watches && ["leave club", "ends the club's invitations, and leaves you in this game"],
      ],
    },
  ],
};
