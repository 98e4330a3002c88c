import { describe, expect, it } from "vitest";
import { mask, maskWords } from "../../../domain/language/mask.ts";
import { readPost } from "../../../domain/language/post.ts";
import { Scenario } from "../../support/scenario.ts";
import { gist, NAMES, wordsOf } from "./table.ts";

/** "held", the steps that act, "told" if the writer hears that something did not count, or "talk". Cat writes, by day. */
function fate(marked, variant = "classic") {
  const roles = variant === "classic" ? "werewolf seer bodyguard" : "werewolf seer robber drunk";
  const game = dayWith(variant, roles.split(" "));
  const refusal = game.table("Cat", marked);
  const finds = readPost(wordsOf(marked), game.vocabulary("Cat", "table"));
  const acts = finds.filter(({ as, traits }) => as === "sure" && traits.list === "table");
  if (/held back/.test(refusal)) return "held";
  if (acts.length > 0) return acts.map(({ meaning }) => gist(meaning)).join(" | ");
  return refusal ? "told" : "talk";
}

function dayWith(variant, roles) {
  const names = variant === "classic" ? NAMES : ["Cat", "Bob", "Rob", "太郎"];
  const cards = [...roles, ...Array(20).fill("villager")];
  const places = variant === "classic" ? names : [...names, "A", "B", "C"];
  return new Scenario(
    variant,
    places.map((name, place) => [name, cards[place]]),
  ).endPhase();
}

describe("a post at the table", () => {
  it.each([
    ["Fine: *I vote to lynch Mary Jane*, sadly.", "vote to lynch Mary Jane"],
    ["*Nominate Bob.* Also *vote Bob*", "nominate Bob | vote to lynch Bob"],
    ["*nominate Bob*\n*vote Bob*", "nominate Bob | vote to lynch Bob"],
    ["*vote* *Lynch*", "vote to lynch Lynch"],
    ["He lied. *Second*.", "second whoever"],
    ["I *second*!", "second whoever"],
    ["*Seconded.*", "second whoever"],
    ["*vote no* because he bakes", "vote to spare whoever"],
    ["Sorry Bob, I do not buy it, *vote Bob*", "vote to lynch Bob"],
    ["He lied, so I am going to have to *vote Bob*. Who is with me?", "vote to lynch Bob"],
    ["*##vote @Bob*", "vote to lynch Bob"],
    ["*Unvote Bob*", "withdraw your vote"],
    ["*Defence:* I bake.", "make your defense, with no words"],
  ])("acts on %j", (text, meant) => expect(fate(text)).toBe(meant));

  it.each([
    "*Second:*\nBob lied",

    "*I second* your doubts",
    "*I vote* that we wait",
    "*Vote!*",
    "*vote Bob?*",
    "Should I really *vote Bob* today?",
    "So, *vote Bob*!?",
    "*spare me*",
    "*If Bob dies, we lose*",
    "I would *never second Ann*",
    "I protected Bob",
    "I suspect Bob",
    "See you tomorrow",
    "See Bob's post",
    "Kill the wolves!",
    "PROTECT YOURSELVES",
    "Mark my words",
    "Mark and Bob",
    "Mark, Bob, Ann",
    "Will Bob",
    "Deal: you spare me",
    "I agree",
    "GM, when is dusk",
  ])("relays %j as talk", (text) => expect(fate(text)).toBe("talk"));

  it.each([
    "second Ann",
    "Hi all, I vote Bob",
    "*Second*, Bob lied",
    "*Second, vote Bob*",
    "Dan said *vote Bob*",
    "To vote, type: *vote Bob*",
    "One more joke and I *vote Bob*",
    "Everyone, *vote Bob*",
    "I will never\n*vote Bob*",
    "*vote Bob* tomorrow",
    "*vote Bob*\nActually, scratch that",
    "I will not *vote Bob*",
    "*I vote to lynch* Bob",
    "*vote* Bob",
    "*vote Bbo*",
    "*vote 花子*",
    "*nomniate Bob*",
    "*Voting Bob* (2): Cat, Dan",
    "*unvot*",
    "*spare*",
    "*I will vote Bob if he lies*",
  ])("relays %j, and tells its writer that it did not count", (text) => expect(fate(text)).toBe("told"));

  it.each([
    "Morning.\nprotect Bob\nBye",
    "Hi! Please protect Bob tonight, thanks",
    "protect Bob. Thanks, Cat",
    "- see Bob :D",
    "Night action: kill Bob",
    "protcet Bob",
    "Morning all. I'll check Bob tonight",
    "guarding Bob",
    "kil guss",
    "*protect* Guss",
    "see *Bob*",
    "protect Robert",
    "mark Bob and Zed",
    "Well, *see 太郎* then",
    "Hello all\nGM: am I really the Seer?",
    "Hi GM: I am the Seer",
    "*gm*; I am the Seer",
    "mg: I am the Seer",
    "So: *If Bob is nominated, vote Bob*",
    "So: *If Bbo is nominated, vote Bob*",
    "Status, please",
  ])("holds back %j", (text) => expect(fate(text)).toBe("held"));

  it.each([
    ["vote Bob", "held"],
    ["Hi all,\n\n*vote Bob*\n\nThanks,\nCat", "held"],
    ["vote 太郎\nこんにちは", "held"],
    ["He lied.\nvote Bob", "told"],
    ["see A B", "held"],
    ["I robbed Bob", "talk"],
    ["Rob ran", "talk"],
    ["Take a card", "talk"],
    ["*nominate Bob*", "talk"],
  ])("finds that %j in One Night is %s", (text, meant) => expect(fate(text, "one-night")).toBe(meant));
});

describe("masking", () => {
  const ID = "k3vq7zpa2mxw4bnd";
  const SECRET = `${ID}abtacq2w3e4r5t6y7uiop`;

  it.each([
    ["Write to ann.lee+x@mail.example.com.", "Write to #."],
    ["<mailto:ann%40example.com>", "<#>"],
    ["zoë@exämple.org and 太郎＠example.jp", "# and #"],
    [`play+${SECRET}@howlpost.test`, "#"],
    [`play%2B${SECRET.toUpperCase()}`, "play%#"],
    [`it began ${SECRET.slice(0, 20)}`, "it began #"],
    ["@Bob, meet @ 5. Unquestionably!", "@Bob, meet @ 5. Unquestionably!"],
  ])("turns %j into %j", (text, shown) => expect(mask(text, ID).replaceAll("[address hidden]", "#")).toBe(shown));

  it("hides an address that is partly bold, and keeps the bold beside it", () => {
    expect(maskWords(wordsOf("At an*n@exa*mple.com, *vote Bob*"), ID)).toEqual(
      wordsOf("At [address hidden], *vote Bob*"),
    );
  });
});
