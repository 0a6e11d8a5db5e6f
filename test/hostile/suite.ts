import { afterAll, describe, expect, test } from 'vitest';
import { isFull } from '../support/full.js';
import { describePlayed, Desk } from './desk.js';
import { toolkits, type Toolkit } from './programs.js';
import { applies, backends, situations, type Backend, type Situation } from './situations.js';

/** With capitals, a space, keys that layouts move, and characters that no layout here has. */
const text = 'lazy Quiz/7_@éЖ';

const pairs = Array.from({ length: toolkits.length * backends.length }, (_, index) => ({
  toolkit: toolkits[index % toolkits.length]!,
  backend: backends[index % backends.length]!,
}));

/** CI deals the situations out among the pairs, and `--full` gives each to all. */
function isRun(situation: Situation, toolkit: Toolkit, backend: Backend): boolean {
  const able = pairs.filter((pair) => applies(situation, pair.toolkit, pair.backend));
  const chosen = isFull ? able : [able[situations.indexOf(situation) % able.length]!];
  return chosen.some((pair) => pair.toolkit === toolkit && pair.backend === backend);
}

export function testSituationsOn(backend: Backend): void {
  describe.each(toolkits)(`${backend} %s`, (toolkit) => {
    const desk = new Desk(toolkit, backend);
    afterAll(() => desk[Symbol.asyncDispose]());

    const rows = situations.filter((situation) => isRun(situation, toolkit, backend));

    test.each(rows.map((situation) => [situation.name, situation] as const))('%s', async (_, situation) => {
      for (const played of await desk.play(situation, text)) {
        const story = describePlayed(played);
        const needlessErrors = played.replies.filter(({ verdict }) => situation.possible && verdict !== 'succeeded');
        expect(played.lie, story).toBeUndefined();
        expect(played.leaked, story).toEqual([]);
        expect(needlessErrors, story).toEqual([]);
      }
    });
  });
}
