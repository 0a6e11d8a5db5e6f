import { Session } from 'shotbox';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { inBrowser } from './axe.js';
import { plantedPage } from './fixtures/planted-page.js';
import { openPlanted, ratioOf, type Kind } from './planted.js';

let session: Session;
beforeAll(async () => void (session = await Session.start({ a11y: true })));
afterAll(() => session.stop());

const everything = { window: 'Planted', edges: 3, timeoutMs: 60_000 };
const near = (ratio: number) =>
  expect.toSatisfy((measured: number) => Math.abs(measured - ratio) <= 0.1, `within 0.1 of ${ratio}`);

describe.each<Kind>(['gtk3', 'gtk4', 'web'])('%s', (kind) => {
  test('each planted fault is found, and nothing else', async () => {
    await using _window = await openPlanted(session, kind, 'faults');
    const { findings, unmeasured, passed } = await session.a11y.audit(everything);
    expect(
      findings.map(({ rule, role, name, contrast }) => [rule, name || role, ...(contrast ? [contrast.ratio] : [])]),
    ).toEqual([
      ['unnamed-control', expect.stringMatching(/^(text|entry)$/)],
      ['unnamed-control', 'button'],
      // Only GTK 4 shows the icon in that button, and no name covers it.
      ...(kind === 'gtk4' ? [['unnamed-image', 'image']] : []),
      ['unnamed-image', expect.stringMatching(/^(icon|image)$/)],
      ['unnamed-focusable', expect.any(String)],
      ['text-contrast', 'Send', near(ratioOf('#ffffff', '#6fa8f0'))],
      ['text-contrast', 'Delivery takes three days', near(ratioOf('#999999', '#ffffff'))],
      ['text-contrast', 'Terms and conditions apply', near(ratioOf('#7a7a7a', '#ffffff'))],
      ['image-contrast', 'Status', near(ratioOf('#cccccc', '#ffffff'))],
      ['edge-contrast', 'Faint', near(ratioOf('#dddddd', '#ffffff'))],
      ['focus-invisible', 'Quiet'],
      // A GTK text view shows only a caret.
      ...(kind === 'web' ? [] : [['focus-invisible', 'Notes']]),
      ['focus-trap', 'Notes'],
    ]);
    expect([unmeasured, passed]).toEqual([[], false]);
  });

  test('the clean twin passes', async () => {
    await using _window = await openPlanted(session, kind, 'clean');
    const report = await session.a11y.audit(everything);
    expect(report).toMatchObject({ passed: true, findings: [], unmeasured: [] });
    expect(report.tabOrder.map(({ name }) => name)).toEqual([
      'Send',
      'Address',
      'Stop',
      'Sketch',
      'Faint',
      'Quiet',
      'Notes',
    ]);
  });
});

test('on the page, contrast agrees with axe-core', async () => {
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
