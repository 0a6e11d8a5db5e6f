/** One line of the table. A `NAME.bench.ts` exports, as its default, an async generator of these, or `Parts`. */
export interface Row {
  work: string;
  peer: string;
  ours: string;
  theirs: string;
  result: string;
  goal: string;
  met: boolean;
}

/** Rows that can be run alone, as `NAME:PART`. */
export type Parts = Record<string, () => Promise<Row>>;

export interface Contest {
  work: string;
  peer: string;
  rounds: number;
  /** How many times faster than the peer we mean to be. Under 1, how much slower we may be. */
  goal: number;
  /** Runs, untimed, before each turn of either side. */
  before?: () => Promise<unknown>;
  ours: () => Promise<unknown>;
  theirs: () => Promise<unknown>;
}

let maxRounds = Infinity;

export function limitRounds(max: number): void {
  maxRounds = max;
}

/** How often to repeat: `wanted`, unless `--rounds` asks for fewer. */
export function roundsOf(wanted: number): number {
  return Math.min(wanted, maxRounds);
}

/** A row with no peer. */
export function fact(work: string, ours: string, goal = '', met = true): Row {
  return { work, peer: '', ours, theirs: '', result: '', goal, met };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function milliseconds(ms: number): string {
  return `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

function speed(ratio: number): string {
  if (ratio === 1) return 'no slower';
  return ratio > 1 ? `${ratio.toFixed(1)}× faster` : `${(1 / ratio).toFixed(2)}× as long`;
}

/** Times both sides in turns, so that whatever else the machine does weighs on both, and compares their medians. */
export async function contest({ work, peer, rounds, goal, before, ...sides }: Contest): Promise<Row> {
  const times = { ours: [] as number[], theirs: [] as number[] };
  for (let round = 0; round < roundsOf(rounds); round++) {
    for (const side of round % 2 ? (['ours', 'theirs'] as const) : (['theirs', 'ours'] as const)) {
      await before?.();
      const startedMs = performance.now();
      await sides[side]();
      times[side].push(performance.now() - startedMs);
    }
  }
  const [ours, theirs] = [median(times.ours), median(times.theirs)];
  const ratio = theirs / ours;
  return {
    work,
    peer,
    ours: milliseconds(ours),
    theirs: milliseconds(theirs),
    result: speed(ratio),
    goal: speed(goal),
    met: ratio >= goal,
  };
}
