/** For an index that the state itself supplied. */
export function nth<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export function indexesWhere<T>(items: readonly T[], test: (item: T, index: number) => boolean): number[] {
  const found: number[] = [];
  items.forEach((item, index) => {
    if (test(item, index)) found.push(index);
  });
  return found;
}

/** Those of the items that are there, for a list in which some have a condition. */
export const present = <T>(...items: readonly (T | false | null | undefined)[]): T[] =>
  items.filter((item): item is T => Boolean(item));
