import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { actsOf } from "../../../domain/game/command.ts";
import { MAX_TEXT_LENGTH, textOf } from "../../../domain/game/words.ts";
import { maskWords } from "../../../domain/language/mask.ts";
import { readPost } from "../../../domain/language/post.ts";
import { readPrivateMail } from "../../../domain/language/private-mail.ts";
import { readDeskMail } from "../../../domain/language/setup/desk.ts";
import { heldBack } from "../../../domain/table/held-back.ts";
import { DESK_SPEAKER, GAMES } from "../../../domain/variants.ts";
import { CLASSIC, GM, letter, NAMES, ONE_NIGHT, wordsOf } from "./table.ts";

const RUNS = { seed: 20_270_105, numRuns: 200 };
const ID = "k3vq7zpa2mxw4bnd";

const PIECES = (
  "see|swap|protect|vote|second|defense:|If|is nominated|and then|unless|please|Thanks,|gm:|say|invite|replace|with|" +
  "deadline|Friday|20:00|31/02|extend|12h|timezone|join as|players:|roles:|deal:|intro:|seats:|x2|seer|=|Email|A|" +
  'constructor|__proto__|a@x.org|<b@x.org>|mailto:|@|<|"|,|;|.|?|*|\t|\n|\n\n|\u00a0|\u202e|\ud83d'
).split("|");

const mangled = fc
  .array(
    fc.tuple(
      fc.oneof(
        { weight: 6, arbitrary: fc.constantFrom(...PIECES, ...NAMES) },
        fc.string({ unit: "binary", maxLength: 3 }),
      ),
      fc.constantFrom(" ", " ", "", "\n"),
    ),
    { maxLength: 30, size: "max" },
  )
  .map((pieces) => pieces.flat().join(""));
const AT_THE_TABLE = { ...CLASSIC, list: "table" };
const vocabularies = fc.constantFrom(CLASSIC, ONE_NIGHT, GM);

const atDesk = (text, sheets = [] as string[]) =>
  readDeskMail(
    { games: GAMES, gameId: ID, gm: { name: "Max", address: "max@x.org" }, text, sheets, isOurs: () => false },
    "new classic",
  );

describe("mangled text", () => {
  it("comes to commands about real seats, or to refusals that say why", () => {
    fc.assert(
      fc.property(mangled, vocabularies, (text, vocabulary) => {
        const lines = readPrivateMail(text, vocabulary).items.flatMap(
          (line) => line.command ?? (line.problem ? line : []),
        );
        for (const parsed of [
          ...lines,
          ...readPost(wordsOf(text), { ...vocabulary, list: "table" }).map((find) => find.meaning),
        ]) {
          if ("problem" in parsed) expect(DESK_SPEAKER.reason(parsed.problem)).toMatch(/[.?]$/);
          for (const act of actsOf(parsed)) if ("target" in act) expect(NAMES[act.target ?? 0]).toBeDefined();
        }
      }),
      RUNS,
    );
  });

  it("never carries a night choice on a line of its own to the table", () => {
    fc.assert(
      fc.property(mangled, mangled, fc.constantFrom(...NAMES), (above, below, name) => {
        const words = wordsOf(`${above}\nprotect ${name}\n${below}`);
        expect(heldBack(readPost(words, AT_THE_TABLE), null, AT_THE_TABLE)).not.toEqual([]);
      }),
      RUNS,
    );
  });

  it("never shows an address or a secret", () => {
    fc.assert(
      fc.property(mangled, mangled, (before, after) => {
        const masked = textOf(maskWords(wordsOf(`${before} zed@exam*ple.com ${ID}*abt ${after}`), ID));
        expect(masked).not.toMatch(/zed|ple\.com|k3vq/);
      }),
      RUNS,
    );
  });

  it("gives a set-up that invites nobody twice, or a list of problems", () => {
    fc.assert(
      fc.property(mangled, fc.array(mangled, { maxLength: 1 }), (text, sheets) => {
        const request = atDesk(text, sheets);
        if (request.type === "bad-setup") expect(request.problems).not.toEqual([]);
        const invited = request.type === "new" ? request.setup.players.map(({ address }) => address) : [];
        expect(invited).toEqual([...new Set(invited)]);
      }),
      RUNS,
    );
  });

  it.each([" ", ".", "\n", "@", "a,", "if a,\n", "and\n", "*a* ", '"'])(
    "of %j over and over hides no command",
    (piece) => {
      const filler = piece.repeat(MAX_TEXT_LENGTH / piece.length);
      const text = `see Bob\n\nx ${filler} x`;
      expect(letter(text, CLASSIC)).toMatch(/^see Bob/);
      expect(readPost(wordsOf(text), AT_THE_TABLE)[0]?.typed).toBe("see Bob");
      expect(atDesk(`nigt: 1h\nplayers: ${filler} x`)).toMatchObject({ type: "bad-setup" });
    },
  );
});
