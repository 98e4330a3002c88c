import type { Word } from "./words.ts";

// A pattern is a phrase with gaps, such as "vote [for|to lynch] <player>". Round brackets hold alternatives, square
// brackets hold what may be left out, and angle brackets name a slot. Its words are written as `wordsIn` reads them.

type Node =
  | { readonly type: "word"; readonly key: string }
  | { readonly type: "slot"; readonly name: string }
  | { readonly type: "either"; readonly branches: readonly (readonly Node[])[] };

/** One way in which a slot can be filled from some place on. */
export interface Filling<V> {
  readonly to: number;
  readonly value: V;
}

/** One way in which a whole pattern fits, with what filled its slots. */
export interface Match<V> {
  readonly to: number;
  readonly values: readonly V[];
}

export interface Matching<V> {
  readonly words: readonly Word[];
  fill?(slot: string, at: number): readonly Filling<V>[];
  /** Whether the word at that place may stand between two parts of a pattern without being named in it. */
  skips?(at: number): boolean;
  /** What the word at that place may be taken for, beside itself. */
  formsAt?(at: number): readonly string[];
}

type Onward<V> = (to: number, values: readonly V[]) => void;

/** So many words may stand between two parts of a pattern. */
const MOST_SKIPPED = 3;

function parse(tokens: string[]): Node[][] {
  const branches: Node[][] = [[]];
  for (let token = tokens.shift(); token !== undefined && !")]".includes(token); token = tokens.shift()) {
    const branch = branches.at(-1) ?? [];
    if (token === "|") branches.push([]);
    else if (token === "(") branch.push({ type: "either", branches: parse(tokens) });
    else if (token === "[") branch.push({ type: "either", branches: [...parse(tokens), []] });
    else if (token.startsWith("<")) branch.push({ type: "slot", name: token.slice(1, -1) });
    else branch.push({ type: "word", key: token });
  }
  return branches;
}

const compiled = new Map<string, Node>();

function nodeOf(pattern: string): Node {
  const known = compiled.get(pattern);
  if (known) return known;
  const node: Node = { type: "either", branches: parse(pattern.match(/[()[\]|]|[^\s()[\]|]+/g) ?? []) };
  compiled.set(pattern, node);
  return node;
}

/** Adds the words and slots with which some nodes can begin. Returns whether they can also be empty. */
function addOpenings(nodes: readonly Node[], found: Set<string>): boolean {
  return nodes.every((node) => {
    if (node.type === "either") return node.branches.map((branch) => addOpenings(branch, found)).includes(true);
    found.add(node.type === "word" ? node.key : `<${node.name}>`);
    return false;
  });
}

/** The words with which a pattern can begin. A slot stands among them in its angle brackets. */
export function firstWordsOf(pattern: string): Set<string> {
  const found = new Set<string>();
  addOpenings([nodeOf(pattern)], found);
  return found;
}

/** Every way in which a pattern fits the words from `from` on, the longest first. */
export function matchesOf<V>(pattern: string, from: number, matching: Matching<V>): Match<V>[] {
  const { words, fill, skips, formsAt } = matching;

  /** Goes through some nodes from the one at `index` on, and tells `then` of each way to their end. */
  function follow(nodes: readonly Node[], index: number, to: number, values: readonly V[], then: Onward<V>): void {
    const node = nodes[index];
    if (!node) {
      then(to, values);
      return;
    }
    if (node.type === "either") {
      const onward: Onward<V> = (end, filled) => follow(nodes, index + 1, end, filled, then);
      for (const branch of node.branches) follow(branch, 0, to, values, onward);
      return;
    }
    // A slot for free text is also filled by nothing, at the end of the words.
    for (let at = to; at <= words.length; at++) {
      if (node.type === "slot")
        for (const filling of fill?.(node.name, at) ?? [])
          follow(nodes, index + 1, filling.to, [...values, filling.value], then);
      else if (words[at]?.key === node.key || formsAt?.(at).includes(node.key))
        follow(nodes, index + 1, at + 1, values, then);
      if (at === from || at - to >= MOST_SKIPPED || !skips?.(at)) return;
    }
  }

  const matches: Match<V>[] = [];
  follow([nodeOf(pattern)], 0, from, [], (to, values) => {
    if (to > from) matches.push({ to, values });
  });
  return matches.sort((a, b) => b.to - a.to);
}

/** Where the longest fit of a pattern without slots ends, or null. */
export const endOfMatch = (pattern: string, from: number, words: readonly Word[]): number | null =>
  matchesOf(pattern, from, { words })[0]?.to ?? null;
