import type { Notice } from "../../domain/notice.ts";
import type { Ending } from "../../domain/record/ending.ts";
import type { Chapter } from "../../domain/record/story.ts";
import type { View } from "../../domain/view.ts";
import { htmlSize } from "./html/blocks.ts";
import { type Attachment, type Block, heading, type Outcome, small, text, title } from "./letter/letter.ts";
import { blocksText } from "./letter/text.ts";
import { postBlocks } from "./parts.ts";
import { PAGE_BYTES, pastBlocks } from "./recap.ts";

/** In base 64 this stays under the 10 MB that SES takes. */
const LONGEST_TRANSCRIPT = 6_000_000;

function outcomeOf(
  { name, firstHolder, dealt, role, alive, won, why }: Ending["fates"][number],
  cancelled: boolean,
): Outcome {
  const card = dealt === role ? role : `Dealt ${dealt}, ended as ${role}`;
  const seat = firstHolder === null ? "" : ` Took over from ${firstHolder}.`;
  return {
    name,
    won: won && !cancelled,
    badge: cancelled ? "" : won ? "won" : "lost",
    lines: [`${card}. ${alive ? "Lived" : "Died"}.${seat}`, ...(cancelled ? [] : [why])],
  };
}

const chapterBlocks = ({ title: name, lines, numbered, trails }: Chapter): Block[] => [
  heading(name),
  ...(lines.length > 0 ? [{ type: "list", items: lines, numbered } as const] : []),
  ...(trails ? [{ type: "trails", trails } as const] : []),
];

/** The chapters come first, and the den's talk takes the room that they leave. */
function storyBlocks(chapters: readonly Chapter[], transcript: readonly Notice[], view: View, room: number): Block[] {
  let left = room;
  const fits = (blocks: readonly Block[]): boolean => {
    left -= left < 0 ? 0 : htmlSize(blocks);
    return left >= 0;
  };
  const told = chapters.filter((chapter) => fits(chapterBlocks(chapter)));
  const blocks = told.flatMap((chapter) => {
    const den = transcript.flatMap(({ channel, round, news }) =>
      channel === "den" && round === chapter.den && news.type === "post" ? [news] : [],
    );
    const talk = den
      .map((post) => postBlocks({ ...post, name: `${post.name}, in the den`, counted: [], uncounted: [] }, view))
      .filter(fits);
    const [head, ...rest] = chapterBlocks(chapter);
    return [...(head ? [head] : []), ...talk.flat(), ...rest];
  });
  return left < 0
    ? [...blocks, small("There is more than one mail can show. The rest is in the attached transcript.")]
    : blocks;
}

export function resultBlocks(ending: Ending, seat: number | null, transcript: readonly Notice[], view: View): Block[] {
  const own = ending.cancelled ? undefined : ending.fates[seat ?? -1];
  const outcomes: Block[] =
    ending.fates.length > 0
      ? [
          heading("Who was who"),
          { type: "outcomes", outcomes: ending.fates.map((fate) => outcomeOf(fate, ending.cancelled)) },
        ]
      : [];
  const proof = `The seed of the deal was ${ending.seed}. “howlpost verify game.json” repeats the deal and the verdict, and should show the hash from the opening mail: ${view.commitment}`;
  return [
    title(ending.headline),
    ...(own
      ? [{ type: "card", lead: [`You ${own.won ? "won" : "lost"}, as ${own.role}.`], lines: [own.why] } as const]
      : []),
    ...(ending.cancelled ? [text("Nobody wins, and nobody loses.")] : []),
    ...outcomes,
    ...storyBlocks(ending.chapters, transcript, view, PAGE_BYTES + 20_000 - htmlSize(outcomes)),
    text("The game is over, and you may talk about it freely. The transcript and the record are attached."),
    ...(ending.seed ? [small(proof)] : []),
  ];
}

export function transcriptOf(ending: Ending, transcript: readonly Notice[], view: View): Attachment {
  const blocks = [
    title(`${view.title}: the transcript`),
    small(`Times are in ${view.reader.zone}.`),
    ...transcript.flatMap((notice) => pastBlocks(notice, view)),
  ];
  const story = blocksText([title(ending.headline), ...ending.chapters.flatMap(chapterBlocks)]);
  const whole = Buffer.from(blocksText(blocks));
  const talk =
    whole.length > LONGEST_TRANSCRIPT
      ? `${whole.toString("utf8", 0, LONGEST_TRANSCRIPT)}\n\n[The rest of the talk is too long for a mail.]`
      : whole.toString();
  return { filename: "transcript.txt", contentType: "text/plain; charset=utf-8", content: `${talk}\n\n${story}\n` };
}
