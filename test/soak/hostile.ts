import fc from 'fast-check';
import { describePlayed, Desk, type Played } from '../hostile/desk.js';
import { toolkits, type Toolkit } from '../hostile/programs.js';
import { applies, backends, situations, type Backend, type Situation } from '../hostile/situations.js';
import type { Part, Trial } from './part.js';

interface Round {
  situation: Situation;
  text: string;
  briefMs: number;
}

const seed = Number(process.env.SHOTBOX_TEST_SEED ?? 1);

/** A situation that starts its program anew costs as much as ten others, so it comes less often. */
function weightOf({ scale, scene }: Situation): number {
  return scale || scene === 'crashing' ? 1 : 3;
}

function roundsFor(toolkit: Toolkit, backend: Backend, count: number): Round[] {
  const choices = situations
    .filter((situation) => applies(situation, toolkit, backend))
    .map((situation) => ({ arbitrary: fc.constant(situation), weight: weightOf(situation) }));
  const round = fc.record({
    situation: fc.oneof(...choices),
    text: fc.string({
      unit: fc.constantFrom(...Array.from('abcqwyzAQYZ 0179/_@-.éßЖ日')),
      minLength: 6,
      maxLength: 16,
    }),
    briefMs: fc.integer({ min: 200, max: 2000 }),
  });
  const pair = backends.indexOf(backend) * toolkits.length + toolkits.indexOf(toolkit);
  return fc.sample(round, { seed: seed * 100 + pair, numRuns: count, unbiased: true });
}

class Tally {
  readonly faults: string[] = [];
  readonly #counts = {
    actions: 0,
    succeeded: 0,
    refused: 0,
    failed: 0,
    'false success': 0,
    'false `sent: false`': 0,
    needless: 0,
  };

  add(where: string, { possible }: Situation, played: Played): void {
    const errors = played.replies.filter(({ verdict }) => verdict !== 'succeeded').length;
    this.#counts.actions += played.replies.length;
    for (const { verdict } of played.replies) this.#counts[verdict]++;
    if (played.lie) this.#counts[played.lie]++;
    if (possible) this.#counts.needless += errors;
    const fault = played.lie ?? (played.leaked.length > 0 && 'the program behind got input');
    if (fault) this.faults.push(`${where}: ${fault}\n${describePlayed(played)}`);
    else if (possible && errors > 0) console.error(`${where}: a needless error\n${describePlayed(played)}`);
  }

  toString(): string {
    const { actions, succeeded, refused, failed, needless, ...lies } = this.#counts;
    return (
      `seed ${seed}, ${actions} actions: ${succeeded} successes, ${refused} \`sent: false\`, ${failed} \`sent: true\`, ` +
      `${lies['false success']} false successes, ${lies['false `sent: false`']} false \`sent: false\`, ` +
      `${needless} needless errors`
    );
  }
}

async function work(toolkit: Toolkit, backend: Backend, count: number, tally: Tally): Promise<void> {
  await using desk = new Desk(toolkit, backend);
  let left = count;
  for (const [index, { situation, text, briefMs }] of roundsFor(toolkit, backend, count).entries()) {
    if (left <= 0) return;
    const where = `${toolkit}, round ${index + 1}, ${situation.name}`;
    try {
      for (const played of await desk.play(situation, text, briefMs)) {
        left -= played.replies.length;
        tally.add(where, situation, played);
      }
    } catch (error) {
      tally.faults.push(`${where}: it could not be played\n${String(error)}`);
    }
  }
}

function trialOn(backend: Backend, count: number): Trial {
  return {
    row: `Hostile programs, ${backend}`,
    async run() {
      const tally = new Tally();
      // Side by side, since a refusal is mostly waiting.
      await Promise.all(toolkits.map((toolkit) => work(toolkit, backend, Math.ceil(count / toolkits.length), tally)));
      if (tally.faults.length > 0) throw new Error([String(tally), ...tally.faults].join('\n\n'));
      return String(tally);
    },
  };
}

/** The situations of test/hostile in a random order, with each reply held against what the programs received. */
export const hostile: Part = {
  counts: 'random actions on awkward programs, at least',
  count: 2000,
  loaded: true,
  trials: (count) => backends.map((backend) => trialOn(backend, count / backends.length)),
};
