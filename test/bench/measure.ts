export interface Row {
  figure: string;
  /** Whether the target is met, if the row has one. */
  holds?: boolean;
  details: string[];
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A tenth of the time of ten runs. One short run alone would often end before its garbage is collected. */
function timedTenfold(work: () => unknown) {
  const start = performance.now();
  for (let run = 0; run < 10; run++) work();
  return (performance.now() - start) / 10;
}

/** The two sides take turns at going first, so that the machine's other load falls on both alike. */
export async function interleaved<T>(rounds: number, ours: () => T | Promise<T>, theirs: () => T | Promise<T>) {
  const pairs: [T, T][] = [];
  for (let round = 0; round < rounds; round++) {
    const first = round % 2 === 0 ? await ours() : undefined;
    const other = await theirs();
    pairs.push([first ?? (await ours()), other]);
  }
  return pairs;
}

/** Each side's median, and the median of the rounds' ratios. */
export function compared<T>(pairs: [T, T][], of: (sample: T) => number = Number) {
  return {
    ours: median(pairs.map(([ours]) => of(ours))),
    theirs: median(pairs.map(([, theirs]) => of(theirs))),
    ratio: median(pairs.map(([ours, theirs]) => of(ours) / of(theirs))),
  };
}

/** A piece of work at its full size, and at a tenth of that. */
export interface Scaled {
  name: string;
  long(): unknown;
  short(): unknown;
}

const FIRST_ROUNDS = 5;
const ALL_ROUNDS = 21;

/** The worst of many noisy figures is too high, so whichever case is the worst gets more rounds, until it has had them all. */
export async function growthOf(cases: Scaled[]) {
  const all = cases.map((each) => ({ ...each, pairs: [] as [number, number][] }));
  async function measure({ long, short, pairs }: (typeof all)[number], rounds: number) {
    pairs.push(
      ...(await interleaved(
        rounds - pairs.length,
        () => timed(long),
        () => timedTenfold(short),
      )),
    );
  }
  const worst = () =>
    all.reduce((one, other) => (compared(other.pairs).ratio > compared(one.pairs).ratio ? other : one));
  for (const each of all) await measure(each, FIRST_ROUNDS);
  while (worst().pairs.length < ALL_ROUNDS) await measure(worst(), ALL_ROUNDS);
  return all.map(({ name, pairs }) => ({ name, ...compared(pairs) }));
}

export const figure = (value: number, decimals = 0) =>
  value.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

export const times = (ratio: number) => `${figure(ratio, 2)} times`;

export const against = ({ ours, theirs }, unit: string, decimals = 0) =>
  `${figure(ours, decimals)} ${unit} against ${figure(theirs, decimals)}`;
