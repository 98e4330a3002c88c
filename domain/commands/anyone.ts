import type { Request } from "../game/command.ts";
import { isGm, isWaiting } from "../game/parts.ts";
import { personOf } from "../game/seats.ts";
import type { Entry, Vocabulary } from "../game/vocabulary.ts";
import { answering, GAME, NOT, request } from "./phrases.ts";

const isInvited = ({ asked }: Vocabulary): boolean => asked === "join";
const hasJoined = ({ game, writer }: Vocabulary): boolean => personOf(game, writer.id).standing === "joined";
const mayDecline = (vocabulary: Vocabulary): boolean =>
  isInvited(vocabulary) || (vocabulary.game.phase.name === "lobby" && !isGm(vocabulary.game, vocabulary.writer.id));

const TAKE_PART = `(join [in|you|[me] up]|play [along|with you]|take part|participate|be (in|there|part of)|come|give it (go|try|shot)|have go) [in] [${GAME}]`;
const JOIN = `([can] ${TAKE_PART}|accept [[your] [kind] (invitation|invite|offer|seat)]|take (it|seat|his seat|her seat)|[i] am (in|game|down|on board|up for ${GAME}|keen)|(count|deal|put|pencil) me in|sign me up|(save|keep|give) me (seat|spot|place)|(put (me|my name) down|add me|include me) [(for|to) (${GAME}|list)]|want in)`;
const NO_SEAT =
  "(to|will|only|just|rather) (watch|spectate|observe)|(only|just) (watching|spectating)|as [a|an] (spectator|observer|sub|substitute|reserve)";
const AS_NAME = "(as|under [name]|with name) <name>";
const LEAVE = `(quit|leave|exit|abandon|(drop|pull|bow|back|opt|step|sub|replace) out [of]|withdraw [from]|resign [from]|step (down|away) [from]|stop playing)`;
const ROLE = "<role> [role|card]";
const DAY = "((day|d) <number>|[the] <ordinal> day)";
const RECAP = `(catch up|catchup|catch me up|recap|summary|summarise|summarize|fill me in|bring me up to (speed|date)|[what] (did i miss|have i missed|i missed|i have missed)|what (happened|has happened|was said|(has|is) been said|did (everyone|people) say)|[<send>] [all] [today 's|todays|of] (posts|messages|discussion|thread|talk|transcript)|<send> everything [that (was|is been|has been)] (said|posted|written))`;
const MAILS = "(emails|email|mails|mail|messages|posts|notifications)";
const DIGEST = "[daily] (digest|digests) [mode]";
const KEPT = "(it|them|that|this|my (words|message|mail|post))";
const SEND_ON = `(post|put|send|forward|pass|give) [${KEPT}] [on]`;

const JOINING: Omit<Entry, "spellings"> = {
  who: "anyone",
  stakes: "changeable",
  topic: "join",
  isOpen: mayDecline,
  isAsked: isInvited,
  isTableTalk: true,
  unless: ({ game, writer }) =>
    isWaiting(game, writer.id) || personOf(game, writer.id).wish !== "play" ? null : NO_SEAT,
  make: ({ text = null }) => request({ type: "join", name: text }),
};

/** What people call each list. */
const LISTS = { table: "table|group|everyone|all", den: "den|wolves|pack", graveyard: "graveyard|dead" };

const postingIt = (spelling: string, list?: string): Entry => ({
  spellings: [spelling],
  who: "anyone",
  stakes: "binding",
  isTableTalk: true,
  make: () => request({ type: "post-it", ...(list && { list }) }),
});

/** The commands that anyone in a game may give. The type makes sure that each has an entry. */
export const REQUESTS: { readonly [Type in Request["type"]]: readonly Entry[] } = {
  status: [
    {
      spellings: ["status"],
      wordings: [
        `[<send>] [my|game|current] (status|state of (play|${GAME})|situation|update|overview) [update]`,
        "(where|how) (do|does) (things|it|we|game) stand|where are we|what is (going on|happening)",
        "(who is|who are|players) (alive|left|dead|in|playing|remaining)|who (died|has (died|[not] (joined|replied|answered))|else is playing) [so far]",
        "(when|what time) (is|does|do|will) [the|this] (deadline|dawn|dusk|nightfall|(day|night|voting|vote|phase|round|it) (end|close|over|finish|start|begin))",
        `(what is|<send>) [next] deadline|when deadline is|deadline|how (long|much time|much longer) ([is] left|(do|have) (i|we) (have|got)|until|till|before|remains)|time (left|remaining)`,
        `(what|which) (is|was) my (role|card|vote|choice|team)|<send> (my (role|card|vote|choice|findings|results)|what my (role|card) (is|was)|(what|who) i am)|what (am i|role (am i|do i have)|did i (choose|pick|learn|see|find))|who am i`,
        `am i [not] (${ROLE}|alive|dead|in|(evil|good|bad) [guy])|(am i on|(what|which) (team|side) am i on) [(village|wolf|werewolf) (team|side)]`,
        "(who|whom) (did|have|am) i (vote|voted|voting|pick|picked|choose|chosen)|(did|have) i (vote|voted)|(did|has|was) my (vote|choice) (count|counted|register|registered|arrive|arrived|go through|been (counted|received))",
        "(did|have) you (get|got|receive|received) (my (vote|choice)|vote from me)|how is game (going|looking)|what (day|phase) is it|is it (day|night)",
      ],
      who: "anyone",
      stakes: "report",
      make: () => request({ type: "status" }),
      help: () => [["status", "shows where things stand"]],
    },
  ],
  help: [
    {
      spellings: ["help|commands", `help [,] [with|on|for|about] [the|a|an] ${ROLE}`],
      wordings: [
        `[need] [some] help [me]|[<send>|list of] (commands|instructions|options|rules)`,
        "what (do|can|should|must|am) i (do|have to do|need to do|supposed to do|meant to do|write|type|say)|do i (need|have) to do anything|what (now|next|to do|are my options|are (commands|rules))",
        "how (do|can|should) (i|we|you) (vote|play|win|nominate|act|choose|post|talk|do (this|it|that))|how does (this|it|voting|game) work",
        "[i] (do not|can not) (understand|get (it|this)|know (what to do|how)|follow)|[i] am (lost|confused|stuck)|what does (this|that|it) mean|huh|wtf",
        `(what (is|are|does|do|can)|how (does|do)|explain|tell me about) ${ROLE} [do|work|mean]`,
      ],
      who: "anyone",
      stakes: "report",
      make: ({ text }) => request({ type: "help", ...(text !== undefined && { role: text }) }),
      help: ({ role }) => [[`help ${role}`, "explains a role"]],
    },
  ],
  ready: [
    {
      spellings: ["[i am|am] ready|acknowledge|acknowledged"],
      wordings: ["ready (to (go|play|start|begin|roll)|when you are|for (morning|day|dawn))|[i] am all set|all set"],
      who: "anyone",
      stakes: "changeable",
      // A GM who does not play says this of the game.
      make: (_, { writer }) => (writer.isGm && writer.seat === null ? null : request({ type: "ready" })),
    },
  ],
  "catch-up": [
    {
      spellings: [
        "catch up|catchup|catch me up",
        `(catch up|catchup|catch me up|recap) [,] [on|for|with|of] (${DAY}|<number>)`,
      ],
      wordings: [
        `${RECAP} [so far|(of|for|on) today]`,
        `${RECAP} [on|for|of|from|in|during] ${DAY}`,
        `[<send>] ${DAY} ['s] (posts|recap|summary)|<send> ${DAY}`,
      ],
      who: "anyone",
      stakes: "report",
      isOpen: hasJoined,
      make: ({ number }) => request({ type: "catch-up", ...(number !== undefined && { day: number }) }),
      help: ({ readsTable, phase, hasHadDay }) => [
        readsTable && phase === "day" && ["catch up", "sends today's posts"],
        readsTable &&
          hasHadDay && ["catch up day 1", "sends that day's posts, and “catch up since 40” all after post #40"],
      ],
    },
    {
      spellings: [],
      wordings: [`${RECAP} [on|for|of|from] yesterday|[<send>] yesterday 's posts`],
      who: "anyone",
      stakes: "report",
      isOpen: hasJoined,
      make: (_, { game }) =>
        request({ type: "catch-up", day: Math.max(1, game.days.length - Number(game.phase.name === "day")) }),
    },
    ...(["since|after", "from"] as const).map(
      (words): Entry => ({
        spellings: [`(catch up|catchup|catch me up|recap|posts) [,] (${words}) [post|number|no [.]] <number>`],
        wordings: [`(${RECAP}|everything|<send> everything) (${words}) [post|number] <number>`],
        who: "anyone",
        stakes: "report",
        // "From 40" includes that post.
        make: ({ number = 0 }) => request({ type: "catch-up", since: Math.max(0, number - Number(words === "from")) }),
      }),
    ),
  ],
  "posts-by": [
    {
      spellings: ["[all] (posts|post) (by|from|of) ([the] <author>|me|myself)"],
      wordings: [
        `[<send>] [all] [of] (<author> ['s]|my) (posts|messages)|(iso|isolate) [of|on] <author>`,
        `<send> [all] (posts|messages|everything) (by|from) <author>`,
        `[<send>] (what|everything) [has|have|did] (<author>|i) [has] (say|said|write|written|wrote|post|posted) [so far]`,
      ],
      who: "anyone",
      stakes: "report",
      isOpen: hasJoined,
      make: ({ text }, { names, writer }) =>
        request({ type: "posts-by", name: text ?? names[writer.seat ?? -1]?.name ?? "GM" }),
      help: ({ readsTable, hasHadDay, someone }) => [
        readsTable && hasHadDay && [`posts by ${someone}`, "sends one player's posts"],
      ],
    },
  ],
  votes: [
    {
      spellings: ["votes|votecount|vote count"],
      wordings: [
        `[<send>] [current|latest] (votecount|vote count|tally|vc|voting (record|history)|vote history|[list of] ([all] votes|every vote)) [so far]`,
        "who [has] voted [for (whom|who)]|what (is|are) [current] (votes|vote count|tally)",
      ],
      who: "anyone",
      stakes: "report",
      isOpen: hasJoined,
      make: () => request({ type: "votes" }),
      help: ({ readsTable, hasPublicVotes }) => [
        readsTable && hasPublicVotes && ["votes", "lists every public vote so far"],
      ],
    },
  ],
  count: [
    {
      spellings: ["count"],
      wordings: [
        `(<send>|what is) [current|latest] count|(current|latest) count`,
        "(where|how) (do|does) (vote|votes|voting) stand|who (is (ahead|leading|winning vote)|has most votes)",
      ],
      who: "anyone",
      stakes: "report",
      isEveryday: true,
      isOpen: hasJoined,
      make: () => request({ type: "count" }),
      help: ({ readsTable, hasPublicVotes, phase }) => [
        readsTable && hasPublicVotes && phase === "day" && ["count", "shows the votes as they stand"],
      ],
    },
  ],
  digest: [
    {
      spellings: ["[turn] digest on|digest"],
      wordings: [
        `(turn on|switch on|enable|start|want|get|have|prefer|use|switch [me] to|put me on|<send>) ${DIGEST} [on]|[turn|switch] ${DIGEST} [on]`,
        `(too many|so many|[<send>|want|get|have] (fewer|less)) ${MAILS}|(bundle|batch|group|gather) [my] ${MAILS} [up|together]`,
      ],
      who: "anyone",
      stakes: "changeable",
      topic: "digest",
      isOpen: hasJoined,
      make: () => request({ type: "digest", on: true }),
      help: ({ isIn, hasDigest }) => [isIn && !hasDigest && ["digest on", "gathers the talk into a few mails a day"]],
    },
    {
      spellings: ["[turn] digest off"],
      wordings: [
        `(turn off|switch off|disable|stop [sending [me]]|cancel|end|no [more]|take me off|${NOT} want) [my] ${DIGEST} [anymore]|[turn|switch] [my] ${DIGEST} [back] off`,
        `[<send>|want|prefer|[go|switch] back to] ((individual|separate|single) ${MAILS}|(every|each) post [as it comes])`,
      ],
      who: "anyone",
      stakes: "changeable",
      topic: "digest",
      isOpen: hasJoined,
      make: () => request({ type: "digest", on: false }),
      help: ({ isIn, hasDigest }) => [isIn && hasDigest && ["digest off", "sends each post as it is written"]],
    },
  ],
  timezone: [
    {
      spellings: ["[set] [my] (timezone|time zone) [is|to] <zone>"],
      wordings: [
        "(change|switch|update|put) [my] (timezone|time zone|time) (to|as) <zone>",
        `(use|[i] am (in|on)|live in|(<send>|put) [my] (times|deadlines|them) in|(switch|set|put) me (to|on)) <zone> [time|timezone|time zone]`,
      ],
      who: "anyone",
      stakes: "changeable",
      topic: "timezone",
      make: ({ text = "UTC" }) => request({ type: "timezone", zone: text }),
      help: () => [["timezone Asia/Tokyo", "shows deadlines in your own time"]],
    },
  ],
  gm: [
    {
      spellings: [
        "[([a] (message|note|question) (to|for)|to|for|tell|ask) [the]|@] (gm|g . m [.]|game master|gamemaster) : <text>",
      ],
      wordings: ["@ (gm|game master) [,] <text>", "(mg|gn|gmm|ggm) : <text>"],
      loosely: [
        "[question|message|note] (tell|ask|to|for) (gm|game master|mod|moderator|host) [that|,] <text>",
        "(@ (mod|moderator|host) [,]|(gm|game master|mod|moderator|host) (,|:)) <text>",
      ],
      who: "anyone",
      stakes: "binding",
      secret: "for-gm",
      runsOn: "to the end",
      make: ({ text = "" }) => request({ type: "gm", text }),
      help: ({ isIn, isGm }) => [isIn && !isGm && ["gm: a question", "goes to the GM alone"]],
    },
  ],
  join: [
    {
      spellings: ["join [the game]", "join [the game] [,] as <name>"],
      wordings: [
        JOIN,
        answering("yes"),
        `[[i] am|(would|should) be] (happy|glad|delighted|keen|excited) to [${TAKE_PART}]|(would|should) be (happy|glad|delighted)|love to [${TAKE_PART}]|lets (do (this|it)|go)|can not wait`,
        `(${JOIN}|in) [,] [but] ${AS_NAME}`,
        "([you can] call|(everyone|people|friends) (call|calls)) me <name>|[my] (name|nickname) [(in|for) game] (is|(will|should|can) be|:) <name>|(go by|be called|be known as|use name|make my name) <name>|use <name> (as|for) my name|(put|list|sign) me [down|up] as <name>",
      ],
      hints: ["prefer <name>"],
      answers: ["yes|yeah|yep|yup|yea|y|aye|sure [thing]|ok|absolutely|definitely|certainly|in|why not|go on"],
      ...JOINING,
    },
    {
      spellings: [],
      answers: ["gladly|want to|[that] sounds (good|great|fun|like fun|lovely|brilliant)"],
      isCourtesy: true,
      ...JOINING,
    },
  ],
  decline: [
    {
      spellings: ["decline"],
      wordings: [
        `(decline|pass [on]|skip|[i] am out|(count|leave) me out|(bow|opt|drop|pull) out|withdraw) [of] [${GAME}|[your] (invitation|invite)]`,
        answering("no"),
        `sit [${GAME}] out [${GAME}]|give ${GAME} miss|(say|it is) no|(play|go|carry|have fun) [on|ahead] without me|take me off [list]|give my (seat|place|spot) (away|to someone [else])`,
        `(${NOT}|[i] am unable to) (${TAKE_PART}|(make|do|manage) ${GAME})|${NOT} (interested|available|free|around|for me|my (thing|cup of tea)|now|this (week|month|year|one))|[i] am too busy`,
      ],
      answers: ["no|nope|nah|out|[i] can not|[i] [am] afraid not|rather not|(next|another) time|regrets|too busy"],
      who: "anyone",
      stakes: "changeable",
      topic: "join",
      isOpen: mayDecline,
      isAsked: isInvited,
      make: () => request({ type: "decline" }),
    },
  ],
  allow: [
    {
      spellings: ["allow [<address>]"],
      who: "anyone",
      stakes: "binding",
      make: ({ text = null }) => request({ type: "allow", address: text }),
    },
  ],
  "post-it": [
    postingIt(`post (${KEPT} [anyway|as it (is|was)]|anyway)|send it (anyway|on)`),
    ...Object.entries(LISTS).map(([list, names]) => postingIt(`${SEND_ON} (to|at|on|in) [the] (${names})`, list)),
  ],
  "send-to-gm": [
    {
      spellings: [`${SEND_ON} to [the] (gm|game master|mod|moderator|host)`],
      who: "anyone",
      stakes: "binding",
      make: () => request({ type: "send-to-gm" }),
    },
  ],
  agree: [
    {
      spellings: ["agree|agreed"],
      wordings: ["approve|go ahead|[that is] (fine|ok) (by|with) me|no (objection|objections)"],
      answers: ["yes|yeah|ok|sure|fine"],
      who: "anyone",
      stakes: "binding",
      isOpen: ({ asked }) => asked === "agree",
      isAsked: ({ asked }) => asked === "agree",
      isTableTalk: true,
      make: (_, { game }, isSpelled) => request({ type: "agree", ...(!isSpelled && { seen: game.proposals }) }),
    },
  ],
  quit: [
    {
      spellings: ["quit [[the] game]"],
      wordings: [
        `${LEAVE} [this|the|your|our] [werewolf] (game|round)|quit|resign|(drop|pull|bow|sub|replace) out|withdraw|stop playing|want (to leave|out)|[i] am out`,
        `(replace|remove|sub) me [out] [from ${GAME}]|take me out [of ${GAME}]|(find|get|need) [me] (replacement|substitute|sub)|give up [my seat]|take me off [this|your] list`,
        "unsubscribe [me]|stop (emailing|mailing|writing to) me|leave me alone",
        `(${NOT}|[i] am unable to|can no longer) (play|continue|carry on|go on|keep (up|playing)|take part|(do|make|finish) ${GAME}) [anymore|any more|any longer]`,
      ],
      who: "anyone",
      stakes: "binding",
      isOpen: (vocabulary) => vocabulary.asked !== "quit" && !mayDecline(vocabulary) && vocabulary.writer.seat !== null,
      make: () => request({ type: "quit" }),
      help: ({ isIn, watches, phase }) => [
        isIn && !watches && phase !== "over" && ["quit", "leaves the game, once you confirm it"],
      ],
    },
  ],
  confirm: [
    {
      spellings: ["confirm quit|quit confirm|yes [,] quit"],
      wordings: [`confirm|confirmed|[i] am sure|${LEAVE} [${GAME}]`],
      answers: ["yes|yeah|yep|sure"],
      who: "anyone",
      stakes: "binding",
      topic: "quit",
      isOpen: ({ asked }) => asked === "quit",
      isAsked: ({ asked }) => asked === "quit",
      isTableTalk: true,
      make: () => request({ type: "confirm" }),
    },
    {
      spellings: ["yes|confirm"],
      who: "anyone",
      stakes: "binding",
      topic: "quit",
      make: (_, { asked, list }) => (asked === "quit" && !list ? request({ type: "confirm" }) : null),
    },
  ],
};
