import { join } from 'node:path';
import { Session } from 'shotbox';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { Probe } from '../support/probe.js';
import { systemPython } from '../support/scratch.js';

/** In `xwayland` the programs use X. In `mixed` they use Wayland, but for those that are opened `inX`. */
export type Place = 'x11' | 'wayland' | 'xwayland' | 'mixed';

let opened = 0;

/** One session for the tests of the enclosing `describe`, and a way to open programs that end with the test. */
export function sharedSession(place: Place) {
  let session: Session;
  beforeAll(async () => {
    const backend = { x11: {}, wayland: { wayland: true }, xwayland: { xwayland: true }, mixed: { xwayland: true } };
    session = await Session.start({ screen: '800x600', ...backend[place] });
  });
  afterAll(() => session?.stop());

  async function open(command: (title: string) => string[], { inX = place === 'xwayland', managed = true } = {}) {
    const title = `Field ${++opened}`;
    const probe = new Probe(title, await session.spawn(command(title), { env: inX ? { GDK_BACKEND: 'x11' } : {} }));
    onTestFinished(() => probe[Symbol.asyncDispose]());
    await probe.waitFor(() => probe.last('ready'));
    if (managed) await session.wait.window(title);
    await session.wait.idle();
    return probe;
  }

  const python = (name: string) => [systemPython, '-B', join(import.meta.dirname, 'fixtures', name)];
  return {
    session: () => session,
    open,
    bareWindow: () => open((title) => [...python('bare_xlib.py'), title]),
    /** `how` is one of the ways that fixtures/field.py has to misbehave. */
    field: (how = '', inX?: boolean) =>
      open((title) => [...python('field.py'), title, how], { inX, managed: how !== 'overlay' }),
  };
}
