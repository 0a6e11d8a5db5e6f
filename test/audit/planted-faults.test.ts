import { Session } from 'shotbox';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fullOnly, inFull } from '../support/full.js';
import { inBrowser } from './axe.js';
import { plantedPage } from './fixtures/planted-page.js';
import { openPlanted, type Kind } from './planted.js';
import { everything, near, plantedSuite } from './planted-suite.js';

let session: Session;
beforeAll(async () => void (session = await Session.start({ a11y: true })));
afterAll(() => session.stop());

describe.each<Kind>(['gtk3', ...fullOnly('gtk4', 'web')])('%s', (kind) => {
  plantedSuite(() => session, kind);
});

test.each(inFull)('on the page, contrast agrees with axe-core', async () => {
  await using _window = await openPlanted(session, 'web', 'faults');
  // With a bar that nothing reaches, every measurement is a finding.
  const ours = (await session.a11y.audit({ ...everything, checks: ['contrast'], text: 21 })).findings;
  const { violations, passes } = await inBrowser((page) => page.setContent(plantedPage(true)));
  const texts = (results: typeof passes) =>
    (results.find(({ id }) => id === 'color-contrast')?.nodes ?? [])
      .map(({ html, any }) => ({ name: />([^<]+)</.exec(html)?.[1], ratio: any[0]!.data.contrastRatio as number }))
      .filter(({ name, ratio }) => name && ratio < 21);
  const measured = ours
    .filter(({ rule }) => rule === 'text-contrast')
    .map(({ name, contrast }) => ({ name, ratio: contrast!.ratio }));
  expect(texts(violations)).toHaveLength(3);
  expect(measured).toEqual(
    [...texts(violations), ...texts(passes)].map(({ name, ratio }) => ({ name, ratio: near(ratio) })),
  );
});
