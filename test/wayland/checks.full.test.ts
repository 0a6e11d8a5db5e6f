import { Session, type SessionOptions } from 'shotbox';
import { expect, test } from 'vitest';
import { openPlanted, type Kind } from '../audit/planted.js';
import { both, patiently } from './displays.js';

async function findings(options: SessionOptions, kind: Kind) {
  await using session = await Session.start({ ...options, a11y: true });
  await using _window = await openPlanted(session, kind, 'faults');
  const report = await session.a11y.audit({ window: 'Planted', edges: 3, ...patiently });
  return report.findings.map(({ rule, role, name, contrast }) => [rule, role, name, contrast?.ratio.toFixed(1)]);
}

const kinds: Kind[] = ['gtk3', 'gtk4', 'web'];

test.each(kinds)('an audit of %s finds what it finds on X11', async (kind) => {
  const expected = await findings({}, kind);
  expect(expected.length).toBeGreaterThan(10);
  for (const { name, options } of both) expect(await findings(options, kind), name).toEqual(expected);
});
