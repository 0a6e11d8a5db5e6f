import { Session } from 'shotbox';
import { afterAll, beforeAll, describe } from 'vitest';
import { root } from '../support/scratch.js';
import type { Kind } from './planted.js';
import { plantedSuite } from './planted-suite.js';

describe.each([
  { display: 'X11', options: {}, kinds: [] as Kind[] },
  { display: 'Wayland', options: { wayland: true }, kinds: ['gtk3', 'gtk4', 'web'] as Kind[] },
])('on $display', ({ options, kinds }) => {
  let session: Session;
  beforeAll(async () => void (session = await Session.start({ ...options, a11y: true })));
  afterAll(() => session.stop());

  describe('a current GTK 4', () => {
    plantedSuite(() => session, 'gtk4', `${root}.cache/gtk4/bin/python`);
  });
  describe.each(kinds)('%s', (kind) => {
    plantedSuite(() => session, kind);
  });
});
