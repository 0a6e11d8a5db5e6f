// In a program that never rests, an action waits for what it stirred up and for nothing else.
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { chromiumOn } from '../support/accessible-desktop.js';
import { fullOnly } from '../support/full.js';
import { systemPython } from '../support/scratch.js';

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const observed = { observe: 'changes' } as const;

test.each([{ wayland: false }, ...fullOnly({ wayland: true })])('busy bars and a dial, with %o', async (options) => {
  await using session = await Session.start({ a11y: true, ...options });
  await session.spawn([systemPython, fixture('restless.py')]);
  await session.getByRole('button', { name: 'Load' }).waitFor();
  for (const round of [1, 2]) {
    const checked = await session.getByRole('check box').click(observed);
    expect(checked.observation).toMatch(/^changed check box "Wrap"/m);
    expect(checked.observation).not.toContain('Did not settle');
    const loaded = await session.getByRole('button', { name: 'Load' }).click(observed);
    expect(loaded.observation).toContain(`"Loaded ${round}"`);
    expect(loaded.observation).not.toContain('Did not settle');
  }
  await expect(session.wait.stable({ timeoutMs: 1000 })).rejects.toThrow('did not hold still');
});

test('a page with a spinner, whose browser holds its events back', async () => {
  await using session = await Session.start({ a11y: true, network: false });
  await session.spawn(chromiumOn(fixture('late.html')));
  const count = session.getByRole('button', { name: 'Count' });
  await count.waitFor();
  // The first may find the browser still starting.
  expect((await count.click(observed)).observation).toContain('"Click 1"');
  for (const round of [2, 3]) {
    const { observation } = await count.click(observed);
    expect(observation).toContain(`"Click ${round}"`);
    expect(observation).not.toContain('Did not settle');
  }
});
