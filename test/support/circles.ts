export type Edge = readonly [from: string, to: string];

/** The edges that lie on a circle, each once, as "from -> to". */
export function onCircles(edges: readonly Edge[]): string[] {
  const next = new Map<string, Set<string>>();
  for (const [from, to] of edges) if (from !== to) next.set(from, (next.get(from) ?? new Set()).add(to));
  const reachedFrom = (start: string): Set<string> => {
    const reached = new Set([start]);
    for (const node of reached) for (const to of next.get(node) ?? []) reached.add(to);
    return reached;
  };
  return [...next]
    .flatMap(([from, tos]) => [...tos].filter((to) => reachedFrom(to).has(from)).map((to) => `${from} -> ${to}`))
    .sort();
}
