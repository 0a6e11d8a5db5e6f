import type { Session } from 'shotbox';
import { expect, test } from 'vitest';
import { openPlanted, ratioOf, type Kind } from './planted.js';

export const everything = { window: 'Planted', edges: 3, timeoutMs: 60_000 };
export const near = (ratio: number) =>
  expect.toSatisfy((measured: number) => Math.abs(measured - ratio) <= 0.1, `within 0.1 of ${ratio}`);

export function plantedSuite(session: () => Session, kind: Kind, python?: string) {
  test('each planted fault is found, and nothing else', async () => {
    await using _window = await openPlanted(session(), kind, 'faults', python);
    const { findings, unmeasured, passed } = await session().a11y.audit(everything);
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
    await using _window = await openPlanted(session(), kind, 'clean', python);
    const report = await session().a11y.audit(everything);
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
}
