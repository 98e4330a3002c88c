import type { AbsenceRequest } from "../game/command.ts";
import { running } from "../game/phase.ts";
import { personOf } from "../game/seats.ts";
import type { Entry, Vocabulary } from "../game/vocabulary.ts";
import { NOT, request } from "./phrases.ts";

const isSeated = ({ game, writer }: Vocabulary): boolean =>
  writer.seat !== null && game.phase.name !== "over" && personOf(game, writer.id).standing === "joined";

const isAway = ({ game, writer, now }: Vocabulary): boolean => (personOf(game, writer.id).awayUntil ?? 0) > now;

const AM = "([i] am|[am going to] be|going|(mark|put|set) me [down] [as])";
const AWAY = "(away|offline|absent|afk|unavailable|v , la|vla|on (holiday|holidays|vacation))";
const ABSENT = `(${AWAY}|unreachable|gone|off|out|travelling|traveling|out of (town|office|reach|touch)|on (leave|trip))`;

/** The commands about who is at the table, and who is not. */
export const ABSENCE_REQUESTS: Readonly<Record<AbsenceRequest["type"], readonly Entry[]>> = {
  away: [
    {
      spellings: ["[i am|am] away <until>"],
      wordings: [
        `(${AWAY}|${AM} ${ABSENT}) [${ABSENT}] <until>`,
        `[${AM} [${ABSENT} [,]]] back <return>`,
        `[[i] am] ${NOT} (around|here|online|available|back|post|(read|check) [my] (mail|email|emails)) <until>`,
      ],
      who: "anyone",
      stakes: "changeable",
      topic: "away",
      isOpen: isSeated,
      isTableTalk: true,
      make: ({ moment = 0 }) => request({ type: "away", until: moment }),
      help: ({ plays }) => [
        plays && ["away until Friday", "tells the GM and the table, until you write “back” or post"],
      ],
    },
    {
      spellings: ["[i am|am] away"],
      who: "anyone",
      stakes: "changeable",
      isEveryday: true,
      isTableTalk: true,
      make: (_, { list }) => (list ? null : { problem: { type: "away-needs-time" }, doubt: "talk" }),
    },
  ],
  back: [
    {
      spellings: ["[i am|am] back"],
      wordings: [
        "[[i] am] back (home|online|early|at my desk|in (town|game)|from [my] (holiday|holidays|vacation|trip))|[i] (have|am) returned",
        "[i] am (not|no longer) away [anymore|any more]|[i] am (here|around|home|available) again",
      ],
      who: "anyone",
      stakes: "changeable",
      topic: "away",
      isOpen: isAway,
      isTableTalk: true,
      make: (_, { writer }) => (writer.seat === null ? null : request({ type: "back" })),
    },
  ],
  activity: [
    {
      spellings: ["activity"],
      wordings: [
        `[<send>] [today 's|current] (activity [report|check]|post (count|counts)|postcount)`,
        "who (is|are|has been) [being] (active|inactive|quiet|silent|lurking|away)|who has [not] posted|who is [not] posting",
        "how (many posts|much|often) (has|have|did) (everyone|people|each player) (made|posted|post|written)",
      ],
      who: "anyone",
      stakes: "report",
      isOpen: ({ game }) => running(game) !== null,
      make: () => request({ type: "activity" }),
      help: ({ readsTable, phase }) => [
        readsTable && phase === "day" && ["activity", "shows who has posted how much today"],
      ],
    },
  ],
};
