import { Session } from 'shotbox';
import { expect, test } from 'vitest';
import { controlRoles, isInside } from '@shotbox/a11y/internal';
import { calculatorOptions } from '../support/cli.js';
import { inFull } from '../support/full.js';
import { systemPython } from '../support/scratch.js';

/** The snapshot, once it is known to have a ref for each control of the tree. */
async function checkedSnapshot(session: Session, window: string) {
  await session.wait.node('Close', { window, timeoutMs: 60_000 });
  await session.wait.idle();
  const nodes = await session.a11y.tree({ window });
  const controls = nodes.filter(({ role, states }) => controlRoles.has(role) || states.includes('editable'));
  const outermost = controls.filter((control) => !controls.some((other) => isInside(control, other)));
  const { text, entries } = await session.snapshot({ window });
  const withRefs = entries.filter(({ ref }) => ref).map(({ role, name, bounds }) => ({ role, name, bounds }));
  expect(outermost.length).toBeGreaterThan(5);
  expect(withRefs).toEqual(expect.arrayContaining(outermost.map(({ role, name, bounds }) => ({ role, name, bounds }))));
  expect(text.length).toBeLessThanOrEqual(700);
  return entries;
}

test('gnome-calculator fits in 700 characters, and is worked by its refs', async () => {
  await using session = await Session.start({ ...calculatorOptions, a11y: true });
  await session.spawn(['gnome-calculator']);
  const entries = await checkedSnapshot(session, 'Calculator');
  for (const key of '7×6=') await session.a11y.click(entries.find(({ name }) => name === key)!.ref!);
  const display = entries.find(({ states }) => states.includes('focused'))!.ref;
  await expect.poll(async () => (await session.snapshot({ find: '^42$' })).text).toContain(`text ${display} = "42"`);
});

test.each(inFull)('gnome-text-editor fits in 700 characters, and lint finds its unnamed text area', async () => {
  await using session = await Session.start({ a11y: true });
  await session.spawn(['gnome-text-editor']);
  const unnamed = await session.a11y.lint({ window: '.*Text Editor', timeoutMs: 60_000 });
  expect(unnamed).toContainEqual(
    expect.objectContaining({ role: 'text', states: expect.arrayContaining(['editable']) }),
  );
  await checkedSnapshot(session, 'Text Editor');
});

test("the Tab walk goes through GTK 3's combo boxes, and contrast leaves its switch out", async () => {
  await using session = await Session.start({ a11y: true });
  await session.spawn([systemPython, new URL('fixtures/choices.py', import.meta.url).pathname]);
  const options = { window: 'Choices', timeoutMs: 60_000 };
  expect(await session.a11y.contrast(options)).toEqual([]);
  const stops = await session.a11y.tabWalk(options);
  expect(stops.map(({ role, name }) => `${role} ${name}`)).toEqual([
    'combo box Size',
    'combo box Colour',
    'switch Power',
    'button First',
  ]);
});
